import type { Design } from '../../core/sheets/design';

export async function printLevel(_design: Design, _title: string): Promise<void> {}
