import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Gallery } from '../../../core/sheets/read/messages/sheet-pictures';
import { cellsOf, tabWith } from '../../../fixtures/drawn-sheets';
import { gridCsv, readTexts } from '../../../fixtures/sheet-files';
import { sheetPart } from './sheet-part';

test('a faulty cell is shown under its own address, wherever it lies', async () => {
  const inside = fc.integer({ min: 1, max: 158 });
  await fc.assert(
    fc.asyncProperty(inside, inside, async (row, column) => {
      const lines = Array(160).fill(`x${'o'.repeat(158)}x`);
      lines[row] = `${lines[row].slice(0, column)}?${lines[row].slice(column + 1)}`;
      const reading = await readTexts({ maze: gridCsv(lines.join(' ')) });
      if (reading.ok || !reading.pictures) throw new Error('The stray sign went unnoticed.');
      const { corner, rows } = sheetPart(reading.pictures[0], reading.problems[0].marks?.[0]);
      expect(rows[row - corner.row][column - corner.column]).toBe('?');
      expect(rows.flat()).toHaveLength(2000);
    }),
    { numRuns: 25 },
  );
});

test('a picture has what its author sees: no unseen text, and its fills, lines and hidden rows', () => {
  const unseen = { text: 'x', fill: '#000000', top: 'faint', hidesText: true } as const;
  const sheet = { ...tabWith([[0, 0, cellsOf('Su oE', { u: unseen })]]), hiddenRows: [1] };
  const gallery = new Gallery();
  gallery.illustrate({ file: sheet.file, message: '' }, sheet, 'maze-layout');
  expect(gallery.pictures[0]).toMatchObject({
    rows: [
      ['S', ''],
      ['o', 'E'],
    ],
    styles: [
      [{ top: 'none' }, { fill: '#000000', top: 'faint' }],
      [{}, {}],
    ],
    hiddenRows: [1],
  });
});
