import type { EditorCalls } from '../../core/bridge/editor-calls';
import type { Handlers } from './handler';

export const handlers: Handlers<EditorCalls> = {};
