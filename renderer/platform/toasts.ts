import { signal } from '@preact/signals';
import { messageOf } from './host';

interface Toast {
  readonly message: string;
  readonly tone: 'news' | 'warning';
}

const MOST_TOASTS = 3;
const READING_MS = { news: 3500, warning: 9000 };
const MS_PER_LETTER = 40;

export const toasts = signal<readonly Toast[]>([]);

/** A passing message. What needs an answer belongs in a dialog. Returns the way to end it early. */
export function toast(message: string, { tone = 'news' }: Partial<Pick<Toast, 'tone'>> = {}): () => void {
  const shown = { message, tone };
  toasts.value = [...toasts.value.filter((other) => other.message !== message), shown].slice(-MOST_TOASTS);
  const end = (): void => {
    toasts.value = toasts.value.filter((other) => other !== shown);
  };
  setTimeout(end, READING_MS[tone] + message.length * MS_PER_LETTER);
  return end;
}

/** Runs work whose failure should be told, not thrown. */
export async function reportFailure(work: () => Promise<unknown>, lead = ''): Promise<void> {
  try {
    await work();
  } catch (error) {
    toast(`${lead} ${messageOf(error)}`.trim(), { tone: 'warning' });
  }
}
