export async function saveTemplate(_format: 'workbook' | 'csv'): Promise<void> {}
