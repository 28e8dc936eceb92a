export type EditorCalls = Record<never, never>;
export type EditorPushes = Record<never, never>;
