import { columnNumber } from '../address';
import { commonest } from '../counting';
import { numberIn, tidy } from '../sheet';

const IN_STEP = 0.75;

/** The number in `7`, `R7`, `7,0`, `0,7` or the hexadecimal `0A`, or that of a column's letters. */
function positionOf(label: string): number {
  if (/^\d[a-f]$/i.test(label)) return Number.parseInt(label, 16);
  const parts =
    numberIn(label) === undefined || label.includes(',') ? label.match(/\d+/g) : [numberIn(label)];
  if (parts) return parts.map(Number).reduce((one, other) => one + other);
  return /^[a-z]{1,2}$/i.test(label) ? columnNumber(label.toUpperCase()) : Number.NaN;
}

/** Whether most texts count along, as `0 1 2`, `15 10 5`, `R1 R2 R3` or `A B C` do. */
export function countsAlong(texts: readonly (string | undefined)[]): boolean {
  const labels = texts.map(tidy);
  // Excel numbers a table's equal headings, as in `x x2 x3`.
  if (labels[1] === `${labels[0]}2` || new Set(labels).size < IN_STEP * labels.length) return false;
  const positions = labels.map(positionOf);
  const steps = positions.slice(1).map((position, at) => Math.round(1000 * (position - positions[at])));
  const step = commonest(steps);
  const inStep = steps.filter((one) => one === step).length;
  // The first may be a corner's label.
  const isShort = labels.length < 3 || /^[a-z]+$/i.test(labels[1]);
  return (
    Boolean(step) &&
    (!isShort || (step === 1000 && (labels.length > 2 || positions[0] <= 1))) &&
    inStep >= Math.min(IN_STEP * steps.length, Math.max(2, steps.length - 1))
  );
}
