import { expect, test } from 'vitest';
import { gridCsv, textFile } from '../../../fixtures/sheet-files';
import { readAnswered } from './read-level';

const KNOWN = {
  wall: '1',
  start: { x: 0, y: 0 },
  exit: { x: 3, y: 2 },
  effects: { Sponge: 'heal' },
} as const;

function read(drawing: string, items = 'Snickers,1,1') {
  return readAnswered(
    [textFile('maze.csv', gridCsv(drawing)), textFile('items.csv', `name,x,y\n${items}`)],
    KNOWN,
  );
}

test('each answer settles the question that an earlier one uncovers', async () => {
  const { reading, isAnswered } = await read('01010 10001 01001', 'Sponge,1,1');
  expect(isAnswered).toBe(true);
  expect(reading).toMatchObject({
    design: { start: KNOWN.start, exit: KNOWN.exit, items: [{ effect: 'heal' }] },
  });
});

test('what the sheet has come to say beats an old answer', async () => {
  const marked = await read('01010 10s01 01001');
  expect(marked.reading).toMatchObject({ design: { start: { x: 2, y: 1 }, exit: KNOWN.exit } });
  const redrawn = await read('00000 01se0 00000');
  expect(redrawn.isAnswered).toBe(false);
  expect(redrawn.reading).toMatchObject({ ok: true, warnings: [] });
});

test('an answer that no longer fits is asked for again', async () => {
  const { reading } = await read('01010 10001 01010');
  expect(reading).toMatchObject({ questions: [{ about: 'ends', missing: ['exit'] }] });
});

test('an item named like a part of every object is still a question', async () => {
  const { reading } = await read('xxxxx xosex xxxxx', 'constructor,1,1');
  expect(reading).toMatchObject({ questions: [{ about: 'effect', name: 'constructor' }] });
});
