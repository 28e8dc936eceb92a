import type { ClassCalls } from '../../core/bridge/class-calls';
import type { Handlers } from './handler';

export const handlers: Handlers<ClassCalls> = {};
