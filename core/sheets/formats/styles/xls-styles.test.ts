import { expect, test } from 'vitest';
import { XlsRecords } from '../parsing/xls-records';
import { XlsStyles } from './xls-styles';

const record = (type: number, ...shorts: number[]): number[] => [type, 2 * shorts.length, ...shorts];
const zeros = (count: number): number[] => Array(count).fill(0);

test.each([
  ['its own colour', [2, 0, 0xeeff, 0xffdd], true, '#ffeedd'],
  ['a lighter theme colour', [3, 13_106, 4, 0], true, '#95b3d7'],
  ['a darker theme colour', [3, -16_384, 0, 0], true, '#7f7f7f'],
  ['the palette, once a program has dropped the true colour', [2, 0, 0xeeff, 0xffdd], false, '#ff0000'],
])('an .xls fill takes %s', async (_, colour, hasTrueColours, fill) => {
  const [solid, red] = [1 << 10, 10];
  const stream = Uint16Array.from([
    ...record(0x809),
    ...record(0xe0, ...zeros(8), solid | (Number(hasTrueColours) << 9), red),
    ...record(0x87d, ...zeros(9), 1, 4, 20, ...colour, ...zeros(4)),
    ...record(0x0a),
  ]);
  const [records, styles] = [new XlsRecords(new Uint8Array(stream.buffer), 0), new XlsStyles()];
  for (let type = records.next(); type !== undefined; type = records.next()) styles.take(type, records);
  expect((await styles.formats())[0].style.fill).toBe(fill);
});
