const LONGEST_QUOTE = 40;

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** What a terminal or a page obeys instead of showing: control characters, line breaks and changes of direction. */
export const OBEYED = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Any text on one line, and unable to turn round or hide what stands beside it. */
export function plainText(text: string): string {
  return text.replace(OBEYED, (sign) => (/\s/.test(sign) ? ' ' : ''));
}

/** A cell's text within a message: short, on one line, and with no quotation mark to hide where it ends. */
export function quote(text: string): string {
  return `"${shorten(text, LONGEST_QUOTE).replace(/\s/g, ' ').replaceAll('"', '”')}"`;
}

/** Written out here because the first use of `Intl` takes longer than reading a level. */
export function withCommas(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export const inKilobytes = (bytes: number): string => `${withCommas(Math.ceil(bytes / 1000))} kB`;

export function count(number: number, noun: string): string {
  return `${withCommas(number)} ${noun}${number === 1 ? '' : 's'}`;
}

export function listOf(words: readonly string[], last: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

export function pointName({ x, y }: { x: number; y: number }): string {
  return `x ${x}, y ${y}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** As one word of a command. Double quotes suit every shell, but most expand some signs within them. */
export function forShell(word: string): string {
  if (/^[\w:=,.-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** Two of these together stay well within a file name's 255 bytes. */
const LONGEST_IN_NAME = 28;

/** A title or a player's name, as part of a file's name on any system. */
export function asFileName(text: string): string {
  const start = [...text].slice(0, LONGEST_IN_NAME).join('');
  return start.replace(/[<>:"/\\|?*.\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
}
