export type PrintCalls = Record<never, never>;
