import type { PrintCalls } from '../../core/bridge/print-calls';
import type { Handlers } from './handler';

export const handlers: Handlers<PrintCalls> = {};
