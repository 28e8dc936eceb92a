import fc from 'fast-check';
import { expect, test } from 'vitest';
import { annotatedDesign, edits } from '../../fixtures/edits';
import { scene } from '../../fixtures/scene';
import { toDesign, toLevel } from '../level/design';
import { cellOf, isFloor } from '../level/level';
import { maze } from '../rules/maze/maze';
import { diagnose } from '../solver/diagnose';
import { solve } from '../solver/solve';
import { copyArea, moveArea, pasteClip } from './clip';
import { clipText, readClip } from './clip-text';
import { beginGesture, extendGesture } from './gesture';
import { historyOf, record, redo, sameDesign, undo, versionOf } from './history';
import { mended, moveEnd, paintShape } from './paint';
import { blankDesign, resized } from './resize';
import { block, line, region } from './shapes';

const drawn = (drawing, settings) => toDesign(scene(drawing, settings), '');
const LETTERS = { refill: 'R', heal: 'H', trap: 'T', portal: 'P' };

function picture(design) {
  const cells = [...design.walls].map((wall) => (wall ? '#' : '.'));
  for (const item of design.items) cells[cellOf(design, item)] = LETTERS[item.effect];
  cells[cellOf(design, design.start)] = 'S';
  cells[cellOf(design, design.exit)] = 'E';
  return cells
    .join('')
    .match(new RegExp(`.{${design.width}}`, 'g'))
    .join(' ');
}

function drag(design, tool, paint, points, selection = null) {
  const [from, ...path] = points.map(([x, y]) => ({ x, y }));
  return path.reduce(extendGesture, beginGesture({ design, selection, tool, paint }, from));
}

const ROOM = drawn('S.... ..R.. ..... ....E');

test.each([
  ['brush', 'wall', '0,1 3,1 3,3', 'S.... ####. ...#. ...#E'],
  ['brush', 'floor', '0,1 4,1', 'S.... ..R.. ..... ....E'],
  ['brush', 'eraser', '0,1 4,1', 'S.... ..... ..... ....E'],
  ['line', 'wall', '0,0 2,1 0,3', 'S.... #.R.. #.... #...E'],
  ['line', 'wall', '0,3 2,2', 'S.... ..R.. .##.. ##..E'],
  ['rectangle', 'wall', '4,3 0,0', 'S#### #.R.# #...# ####E'],
  ['block', 'heal', '1,1 2,2', 'S.... .HH.. .HH.. ....E'],
  ['fill', 'wall', '1,1', 'S#### ##### ##### ####E'],
  ['brush', 'start', '1,1 2,1 3,1', '..... ..RS. ..... ....E'],
  ['fill', 'exit', '0,0', 'E.... ..R.. ..... ....S'],
])('the %s with %s through %s', (tool, paint, path, expected) => {
  const points = path.split(' ').map((point) => point.split(',').map(Number));
  expect(picture(drag(ROOM, tool, paint, points).design)).toBe(expected);
});

test('a fill stops at walls, and does not wrap round the edge', () => {
  expect(picture(paintShape(drawn('S#. .#. .#E'), region({ x: 2, y: 0 }), 'trap'))).toBe('S#T .#T .#E');
});

test('an edit that changes nothing is no step of undo', () => {
  const history = historyOf(ROOM);
  expect(record(history, paintShape(ROOM, line({ x: 2, y: 1 }, { x: 2, y: 1 }), 'refill'))).toBe(history);
});

test('dragging a selection moves its walls, sweets and ends, and stops at the edge', () => {
  const design = drawn('S#... R#... ....T ....E');
  const { selection } = drag(design, 'select', 'wall', [
    [0, 0],
    [1, 1],
  ]);
  const moved = drag(
    design,
    'select',
    'wall',
    [
      [0, 0],
      [4, 1],
    ],
    selection,
  );
  expect(picture(moved.design)).toBe('..... ...S# ...R# ....E');
  expect(moved.selection).toEqual({ x: 3, y: 1, width: 2, height: 2 });
});

test("a moved sweet or end keeps its name, its picture, its notes and its row's place", () => {
  const design = annotatedDesign();
  const moved = moveEnd(moveArea(design, { x: 3, y: 5, width: 1, height: 1 }, { x: 5, y: 5 }), 'exit', {
    x: 2,
    y: 1,
  });
  expect(moved.items).toEqual(design.items.with(1, { ...design.items[1], x: 5 }));
  expect(moved.exit).toEqual({ ...design.exit, x: 2, y: 1 });
});

test('a paste grows the level, spares its ends and brings its extra columns', () => {
  const clip = copyArea(annotatedDesign(), { x: 6, y: 0, width: 3, height: 2 });
  const pasted = pasteClip(drawn('SRE'), clip, { x: 2, y: 0 });
  expect(picture(pasted)).toBe('SRE## ..#P.');
  expect(pasted.extraColumns).toEqual(['note']);
  expect(pasted.items.map(({ url, extra }) => [url, ...extra])).toEqual([
    ['', ''],
    ['own-3.png', '=note 3'],
  ]);
});

test('resizing can take the outer wall and its door along', () => {
  const design = drawn('##### #S.R# #...E #####');
  expect(picture(resized(design, { width: 6, height: 5 }, true))).toBe('###### #S.R.# #....E #....# ######');
  expect(picture(resized(design, { width: 4, height: 4 }, true))).toBe('#### #S.# #..E ####');
  expect(picture(resized(design, { width: 4, height: 3 }, false))).toBe('#### #S.R #..E');
});

const clipOf = (text, wall) => readClip({ text, html: '' }, wall);

test('cells go to a spreadsheet as x and o, and come back in any of its symbols', async () => {
  expect(clipText(drawn('S# #E'))).toBe('o\tx\nx\to\n');
  const pasted = async (text, wall) => picture(pasteClip(ROOM, await clipOf(text, wall), { x: 1, y: 1 }));
  expect(await pasted('\t X \r\n#\t\r\n')).toBe('S.... ..#.. .#... ....E');
  expect(await pasted('x\r\n\r\nx\r\n')).toBe('S.... .#R.. ..... .#..E');
  expect(await pasted('start\twall\tE')).toBe('..... .S#E. ..... .....');
  expect(await clipOf('1\t0')).toBe('which-digit');
  expect(await pasted('1\t0', '0')).toBe('S.... ..#.. ..... ....E');
});

test.each([
  ['dark among pale', 'black: #ffffcc: navy: :', '#.#.'],
  ['one pale colour', 'yellow: : yellow: :', '#.#.'],
  ['a lone green and red', 'lime: black: red: :', 'S#E.'],
  ['a red wall', 'red: red: : :S', '##.S'],
  ['the fill of the typed walls', 'yellow:x yellow: black: :', '##..'],
  ['the fill of the typed floor', 'gray:o gray: :x gray:E', '..#E'],
])('pasted fills: %s', async (_, cells, expected) => {
  const html = `<table><tr>${cells.replace(/(\S*):/g, '<td bgcolor="$1">')}</table>`;
  const { walls, start, exit } = await readClip({ text: '\t\t\t', html });
  const tiles = Array.from(walls, (wall, x) => (x === start?.x ? 'S' : x === exit?.x ? 'E' : '.#'[wall]));
  expect(tiles.join('')).toBe(expected);
});

test('what cannot be done is refused with its cause', async () => {
  await expect(clipOf('x\to\nx\tcake')).rejects.toThrow('"cake", in row 2 and column 2');
  await expect(clipOf('s\ts')).rejects.toThrow('a second start');
  await expect(clipOf('')).rejects.toThrow('no cells');
  await expect(clipOf('x\t'.repeat(3000))).rejects.toThrow('2001 × 2001');
  const wide = await clipOf('x\t'.repeat(2000));
  expect(() => pasteClip(ROOM, wide, { x: 4, y: 0 })).toThrow('2001 × 2001');
  const large = blankDesign({ width: 400, height: 400 });
  expect(() => paintShape(large, region(large.start), 'heal')).toThrow('100,000 items');
});

test('any pasted text gives a clip or a refusal', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'xo01s\t\n\r",;=é\0\uFEFF'), maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(text, async (cells) => {
      try {
        expectPlayable(pasteClip(ROOM, await clipOf(cells, '1'), { x: 0, y: 0 }));
      } catch (error) {
        expect(error.constructor.name).toBe('EditRefused');
      }
    }),
    { numRuns: 1000 },
  );
});

test('each mend makes its level winnable', () => {
  const design = drawn('S......E', { stamina: 4 });
  const { mends } = diagnose(toLevel(design), {});
  expect(mends.map((mend) => solve(maze.start(toLevel(mended(design, mend))), {}).verdict)).toEqual([
    'winnable',
    'winnable',
  ]);
});

function expectPlayable(design) {
  const pieces = [design.start, design.exit, ...design.items];
  expect(design.walls.length).toBe(design.width * design.height);
  expect(pieces.every((piece) => isFloor(design, piece))).toBe(true);
  expect(new Set(pieces.map((piece) => cellOf(design, piece))).size).toBe(pieces.length);
}

test('any edits leave a playable level, and undo and redo pass through every one of them exactly', () => {
  const property = fc.property(edits, (steps) => {
    let history = historyOf(annotatedDesign());
    const seen = [[structuredClone(history.design), versionOf(history)]];
    const expectAt = ([design, version]) => {
      expect(JSON.stringify(history.design.items)).toBe(JSON.stringify(design.items));
      expect(sameDesign(history.design, design)).toBe(true);
      expect(versionOf(history)).toBe(version);
    };
    for (const step of steps) {
      const before = history;
      history = record(history, step(history.design));
      expectPlayable(history.design);
      if (history !== before) seen.push([structuredClone(history.design), versionOf(history)]);
    }
    for (const state of seen.toReversed()) {
      expectAt(state);
      history = undo(history);
    }
    for (const state of seen) {
      expectAt(state);
      history = redo(history);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test('designs that differ in anything are told apart', () => {
  const design = annotatedDesign();
  const others = [
    { title: 'Other' },
    { walls: design.walls.with(0, 0) },
    { exit: { ...design.exit, url: '' } },
    { items: design.items.with(0, { ...design.items[0], extra: [''] }) },
    { settings: { ...design.settings, range: 1 } },
  ];
  expect(others.filter((other) => sameDesign(design, { ...design, ...other }))).toEqual([]);
  expect(sameDesign(design, annotatedDesign())).toBe(true);
});

test('in the largest level, a step of undo holds 8 bytes for a tile and a megabyte for all of them', () => {
  const design = blankDesign({ width: 2001, height: 2001 });
  const cost = (shape) =>
    versionOf(record(historyOf(design), paintShape(design, shape, 'wall'))).flips.byteLength;
  expect(cost(block({ x: 9, y: 9, width: 1, height: 1 }))).toBe(8);
  expect(cost(region(design.start))).toBeLessThan(2 ** 20);
});
