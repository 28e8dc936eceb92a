interface OpenMatch {
  readonly session: { readonly started: boolean; readonly status: string };
}

/** Every match on the stack of screens, shown or not. */
export const openMatches = new Set<OpenMatch>();

/** Whether going home would throw a run away. */
export function isRunInProgress(): boolean {
  return [...openMatches].some(({ session }) => session.started && session.status === 'playing');
}
