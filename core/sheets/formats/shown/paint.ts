import { areTooNear, cssColour, PALETTE, WHITE } from '../parsing/colours';
import { type Value, valueIn } from './formula';

/** What a cell's own format, or a colour rule, says of its colours. */
export interface CellColours {
  readonly fill?: string;
  /** The font's colour. Without one, it is the book's automatic one. */
  readonly ink?: string;
  /** What a number format puts in place of the ink for a positive number, a negative one, zero and a text. */
  readonly inks?: readonly (string | undefined)[];
}

/** The ink of a text that isn't drawn. */
const NO_INK = 'none';
/** As in Excel. */
const LONGEST_CODE = 255;
/** These have colours of their own. */
const EMOJI = /\p{Emoji_Presentation}|\uFE0F/u;

/** The `inks` of a number format such as `0;[Red]-0;;@`, if it has any. Its conditions are not worked out. */
export function inksOf(code?: string): CellColours['inks'] {
  if (!code) return undefined;
  const plain = code
    .slice(0, LONGEST_CODE)
    .replace(/"\s*"|[_\\] |_.|("[^"]*"|\\.)/g, (_, text) => (text ? 'x' : ' '));
  if (/\[[<>=]/.test(plain)) return undefined;
  const sections = plain.split(';');
  const inks = sections.map((section) => {
    if (section.replace(/\[[^\]]{3,}\]/g, '').trim() === '') return NO_INK;
    const [, number, name = ''] = /\[(?:color ?(\d+)|(#?\w{3,}))\]/i.exec(section) ?? [];
    return number ? PALETTE[Number(number) + 7] : cssColour(name);
  });
  const forText = sections.length > 3 || sections.at(-1)?.includes('@') ? inks.pop() : undefined;
  const all = [...[0, 1, 2].map((at) => inks[at < inks.length ? at : 0]), forText];
  return all.some(Boolean) ? all : undefined;
}

function sectionOf(value: Value): number {
  if (typeof value !== 'number') return 3;
  return value === 0 ? 2 : Number(value < 0);
}

/** All that `hides` asks of a text, as a key that no cell's text equals. */
export function kindOfText(text: string): string {
  return text && `\uFFFE${sectionOf(valueIn(text))}${EMOJI.test(text)}`;
}

/** Whether a text can't be seen. Without any ink, the program picks one that can be. */
export function hides({ fill = WHITE, ink, inks }: CellColours, text: string): boolean {
  const shown = inks?.[sectionOf(valueIn(text))] ?? ink;
  if (shown === undefined || text === '') return false;
  return shown === NO_INK || (areTooNear(shown, fill) && !EMOJI.test(text));
}
