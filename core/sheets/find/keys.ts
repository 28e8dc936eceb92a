import { type CellPlace, rangeBetween } from '../address';
import type { Look } from '../reading';
import { fillNamed } from './colours';
import type { CellLook, LookGrid } from './looks';
import { coloursNamed, DIGIT_ENDS, finder, isEnd, isGround, listed, type Text, textOf } from './meanings';
import { FIRST_LETTERS, KEY_HEADINGS } from './words';

/** One line of a key, such as `B` `Snickers`, or a black cell and `wall`. */
export interface KeyLine {
  readonly look: Look;
  readonly label: Text;
  /** The label's cell, and the cell that shows the look. They may be one. */
  readonly place: CellPlace;
  readonly sample: CellPlace;
}

const LONGEST_SYMBOL = 3;
const MOST_LABELS = 300;
/** A word that stands in more cells is a tile, not a label. Merged cells repeat a label. */
const MOST_REPEATS = 12;
const JOINER = /^[=:：\-–—→]$/;
/** Such as `B = Snickers`, `B - Snickers`, `B is a Snickers` or `Red: start`. */
const IN_ONE_CELL =
  /^(\S{1,10}?)(?: squares?| cells?)?(?:\s*[=:：＝]\s*|\s+(?:[-–—→]|is|are|means)\s+)(.+)$/iu;
const LONGEST_LINE = 300;
/** Where a key's samples may stand: before their labels, after them, or over them. */
const STEPS = [
  [0, -1],
  [0, 1],
  [-1, 0],
] as const;

const headingsIn = finder({ key: KEY_HEADINGS });

function canMean(symbol: Text, label: Text): boolean {
  if (symbol.kind === 'blank' || (symbol.kind !== 'sign' && symbol.key.length > LONGEST_SYMBOL)) return false;
  if (label.meanings.length === 0) return symbol.kind === 'sign' || DIGIT_ENDS.has(symbol.key);
  // `x` beside `Start` is a wall beside the start.
  return !(symbol.role && isGround(symbol) && isEnd(label.role));
}

function linesInCell({ typed }: Text, place: CellPlace, fills: readonly string[]): KeyLine[] {
  const text = typed
    .slice(0, LONGEST_LINE)
    .replace(/^(\p{L}+)\s*[:：](?=.*[=:])/u, (all, word) => (headingsIn(word).length > 0 ? '' : all));
  return text.split(/[,;，、\n]|\s{2,}/).flatMap((line): KeyLine[] => {
    const [, symbol, meaning] = IN_ONE_CELL.exec(line.trim()) ?? [];
    if (!symbol) return [];
    const [sample, label] = [textOf(symbol), textOf(meaning)];
    // `Red is my favourite` is only a sentence.
    if (label.meanings.length === 0 && !/[=:]/.test(line)) return [];
    // So is `E is past the traps`.
    if (listed(FIRST_LETTERS).includes(sample.key) && !label.role && /^\s*\S is /.test(line)) return [];
    const [colour] = sample.kind === 'sign' && /\p{So}/u.test(symbol) ? [] : coloursNamed(symbol);
    const fill = colour && fillNamed(colour, fills);
    if (fill !== undefined) return [{ look: { fill }, label, place, sample: place }];
    const isLine =
      label.kind === 'word' &&
      (canMean(sample, label) || (label.role && (sample.kind === 'sign' || sample.meanings.length === 0)));
    return isLine ? [{ look: { text: sample.key }, label, place, sample: place }] : [];
  });
}

type Step = (typeof STEPS)[number];

/** The cell that is some steps from a label toward its sample, and some lines along the key. */
const moved = ({ row, column }: CellPlace, [down, across]: Step, steps: number, lines = 0): CellPlace => ({
  row: row + steps * down + lines * across,
  column: column + steps * across + lines * down,
});

/** A sample is next to its label, or past a sign such as `=`. */
function stepsToSample(looks: LookGrid, place: CellPlace, step: Step): number {
  const [next, beyond, past] = [1, 2, 3].map((steps) => looks.at(moved(place, step, steps)));
  const isOnOtherLine = [-1, 1].some((lines) => looks.at(moved(place, step, 1, lines)) === next);
  // A dash that paves the maze beside the key is a sample itself, unless the other lines have one too.
  const isSample =
    [next, beyond].every((look) => looks.countOf(look) > MOST_REPEATS) && past.id > 0 && !isOnOtherLine;
  return JOINER.test(next.text.key) && beyond.id > 0 && !isSample ? 2 : 1;
}

/** Between two other colours that have no labels, a cell is a piece of a striped wall, and no swatch. */
function isInStripes(looks: LookGrid, place: CellPlace, step: Step, steps: number): boolean {
  const [before, after] = [-1, 1].map((lines) => {
    const [paint, writing] = [steps, 0].map((far) => looks.at(moved(place, step, far, lines)));
    return paint.text.key || writing.text.key || paint.fill === looks.at(place).fill ? '' : paint.fill;
  });
  return before !== '' && after !== '' && before !== after;
}

function lineBeside(looks: LookGrid, place: CellPlace, step: Step): KeyLine[] {
  const steps = stepsToSample(looks, place, step);
  const sample = moved(place, step, steps);
  const [{ text: label, fill: background }, { text, fill }] = [looks.at(place), looks.at(sample)];
  const isSwatch =
    text.kind === 'blank' && fill !== '' && fill !== background && !isInStripes(looks, place, step, steps);
  if (!isSwatch && !canMean(text, label)) return [];
  return [{ look: isSwatch ? { fill } : { text: text.key }, label, place, sample }];
}

/** Lines under each other that explain several looks, the wall among them, are a key wherever they stand. */
function plainKeys(lines: readonly KeyLine[]): KeyLine[] {
  const under = ({ place }: KeyLine, by: number): KeyLine | undefined =>
    lines.find((other) => other.place.column === place.column && other.place.row === place.row + by);
  return lines.flatMap((wall) => {
    const run = wall.label.role === 'wall' ? [wall] : [];
    for (const by of run.length > 0 ? [-1, 1] : [])
      for (let next = under(wall, by); next; next = under(next, by)) run.push(next);
    const kinds = new Set(run.filter(({ label }) => label.role).map(({ look }) => JSON.stringify(look)));
    const least = run.some(({ label }) => label.role === 'floor') ? 2 : 3;
    return kinds.size >= least && new Set(run.map(({ label }) => label)).size === run.length ? run : [];
  });
}

/** Takes a plain key off the sheet. What it returns gives the lines of any key, passing over the cells of drawings. */
export function keyFinder(looks: LookGrid): (isDrawn: (place: CellPlace) => boolean) => KeyLine[] {
  const fills = ['', ...new Set(looks.all.map(({ fill }) => fill))];
  const isLabel = (look: CellLook, isUnderstood: boolean): boolean =>
    (look.text.kind === 'word' || /\p{sc=Han}/u.test(look.text.key)) &&
    look.text.meanings.length > 0 === isUnderstood &&
    looks.countOf(look) <= MOST_REPEATS;
  const labels = [true, false]
    .flatMap((isUnderstood) => looks.find((look) => isLabel(look, isUnderstood), MOST_LABELS))
    .map((place) => {
      const { text, fill } = looks.at(place);
      // A label may be written on its own colour, unless that is a background or a heading's.
      const isSwatch =
        fill &&
        (text.role ?? text.meanings[0]?.subject === 'wall') &&
        looks.at({ ...place, column: place.column + 1 }).fill !== fill;
      return {
        place,
        inCell: linesInCell(text, place, fills),
        beside: STEPS.map((step) => lineBeside(looks, place, step)),
        onItself: isSwatch ? [{ look: { fill }, label: text, place, sample: place }] : [],
      };
    });
  const plain = new Set([0, 1].flatMap((step) => plainKeys(labels.flatMap(({ beside }) => beside[step]))));
  for (const { place, sample } of plain) {
    looks.erase(rangeBetween(place, sample));
    for (const above of [place, sample].map(({ row, column }) => ({ row: row - 1, column })))
      if (headingsIn(looks.at(above).text.key).length > 0) looks.erase(rangeBetween(above, above));
  }
  return (isDrawn) => {
    const free = labels.filter(
      ({ place, beside }) => !isDrawn(place) || beside.flat().some((line) => plain.has(line)),
    );
    const linesBy = (step: number): KeyLine[][] =>
      free.map(({ beside }) => beside[step].filter((line) => plain.has(line) || !isDrawn(line.sample)));
    const understood = (lines: KeyLine[][]): number => lines.flat().filter(({ label }) => label.role).length;
    const beside = STEPS.map((_, step) => linesBy(step)).reduce((best, one, step) =>
      understood(one) > Math.max(understood(best), step - 1) ? one : best,
    );
    return free.flatMap(
      ({ inCell, onItself }, at) => [inCell, beside[at], onItself].find(({ length }) => length) ?? [],
    );
  };
}
