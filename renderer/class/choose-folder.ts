export async function chooseClassFolder(): Promise<void> {}
