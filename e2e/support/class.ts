import type { Page } from 'playwright';
import { button } from './play';

export const allMarked = (page: Page) => button(page, 'Add later work').waitFor({ timeout: 90_000 });

/** Marks the download that has just been given as a new assignment. */
export async function markClass(page: Page, className?: string) {
  if (className) await page.getByRole('combobox', { name: 'Class' }).fill(className);
  await button(page, 'Mark it').click();
  await allMarked(page);
}
