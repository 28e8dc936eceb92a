import { expect, test } from 'vitest';
import { parseFormula } from './formula';

const ROWS = [['Wall', '2', '', '#N/A']];
const parsed = (source: string) => parseFormula(source, { row: 0, column: 0 });

test.each([
  ['1+2*3-(4-2)/-2', 8],
  ['A1="WALL"', true],
  ['A1>99', true],
  ['B1="2"', true],
  ['AND(C1=0,C1="",B1<>"")', true],
  ['0=""', false],
  ['D1=1', Number.NaN],
  ['A1+1', Number.NaN],
  ['IF(ISERROR(D1),"a ""b""",D1)&B1', 'a "b"2'],
  ['NOT(ISERROR(SEARCH(("AL"),(A1))))', true],
  ['SEARCH("a?l",A1)', 2],
  ['SEARCH("w*l",A1)+SEARCH("*",A1)', 2],
  ['SEARCH("~*","a*")+SEARCH(".","ab.")', 5],
  ['ISERROR(SEARCH("*",C1))', true],
  ['FIND("w",A1)', Number.NaN],
  ['RIGHT(A1,9)&LEFT(A1)', 'WallW'],
  ['LEN(TRIM(" a  b "))', 3],
  ['MOD(-1,2)', 1],
])('%s gives %s', (source, value) => {
  expect(parsed(source)?.valueAt((row, column) => ROWS[row]?.[column] ?? '', 0, 0)).toBe(value);
});

test.each(['', 'A1=', '(A1', 'A1 B1', 'SUM(A1)', 'A1:B1', 'Other!A1', 'walls', 'ROW(A1)', '('.repeat(900)])(
  '%j is not known',
  (source) => {
    expect(parsed(source)).toBeUndefined();
  },
);
