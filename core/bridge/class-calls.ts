export type ClassCalls = Record<never, never>;
