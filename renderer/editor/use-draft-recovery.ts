export function useDraftRecovery(): void {}
