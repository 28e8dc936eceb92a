export async function importRuns(): Promise<void> {}
