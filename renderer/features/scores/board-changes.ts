import { signal } from '@preact/signals';

/** Goes up whenever a board changes, so that what shows one reads it again. */
export const boardsVersion = signal(0);

export function boardsChanged(): void {
  boardsVersion.value++;
}
