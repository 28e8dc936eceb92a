import type { Page } from 'playwright';
import { button } from './play';

export const allMarked = (page: Page) => button(page, 'Add later work').waitFor({ timeout: 90_000 });

/** Only a platform's download is known for a class without asking. */
export async function sayItIsAClass(page: Page) {
  const next = button(page, /^Mark it( as a class)?$/);
  if ((await next.textContent()) !== 'Mark it') await next.click();
}

/** Marks the download that has just been given as a new assignment. */
export async function markClass(page: Page, className?: string) {
  await sayItIsAClass(page);
  if (className) await page.getByRole('combobox', { name: 'Class' }).fill(className);
  await button(page, 'Mark it').click();
  await allMarked(page);
}
