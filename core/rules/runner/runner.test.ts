import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyInputs } from '../replay';
import { pushedBack, runner } from './runner';
import { FIELD_COLUMNS } from './terrain';

const play = (heights, keys) => applyInputs(runner, runner.start({ heights }), keys);
const wait = (ticks) => '.'.repeat(ticks);
const flat = (length, height = 0) => Array(length).fill(height);
const afterEachKey = (heights, keys) => [...keys].map((_, index) => play(heights, keys.slice(0, index + 1)));
const altitudes = (heights, keys) => afterEachKey(heights, keys).map(({ altitude }) => altitude);
const lastEvents = (heights, keys) => runner.step(play(heights, keys.slice(0, -1)), keys.at(-1)).events;

describe('speed and score', () => {
  it.each([
    ['B', -1, 5, 150],
    ['.', 0, 10, 100],
    ['F', 1, 15, 50],
    ['FF', 2, 20, 30],
    ['FFFF', 2, 20, 30],
    ['BBB', -1, 5, 150],
    ['FFFB', 1, 15, 50],
  ])(
    '%s gives speed %i, which scores %i in that very tick and makes ticks of %i ms',
    (keys, speed, points, ms) => {
      const state = play([2], keys);
      expect(state.speed).toBe(speed);
      expect(runner.score(state) - play([2], keys.slice(0, -1)).score).toBe(points);
      expect(runner.tickMs(state)).toBe(ms);
    },
  );

  it('takes one key a tick, and skips any other word', () => {
    const start = runner.start({ heights: [0] });
    for (const word of ['FJ', 'f', '', 'x']) {
      expect(runner.step(start, word)).toEqual({ state: start, events: [], skipped: true });
    }
  });
});

describe('ground', () => {
  it('starts on the first height, 20 columns from the edge, and repeats the last', () => {
    const start = runner.start({ heights: [4, 5] });
    expect(start).toMatchObject({ column: 20, altitude: 4, speed: 0, score: 0 });
    expect(play([4, 5], wait(200)).terrain.heights).toEqual(flat(FIELD_COLUMNS, 5));
  });

  it('climbs steps of one, and walks down them without leaving the ground', () => {
    const states = afterEachKey([0, 1, 2, 1, 0], wait(4));
    expect(states.map(({ altitude }) => altitude)).toEqual([1, 2, 1, 0]);
    expect(states.every((state) => state.grounded && pushedBack(state) === 0)).toBe(true);
  });

  it('falls one a tick over lower ground', () => {
    expect(altitudes([3, 0], wait(4))).toEqual([2, 1, 0, 0]);
  });

  it('pushes back one column a tick at a step of two, at full score and pace', () => {
    const state = play([0, 2], 'F....');
    expect([pushedBack(state), state.score, runner.tickMs(state)]).toEqual([5, 75, 50]);
  });

  it('survives in the leftmost column, loses when pushed off it, and scores nothing for that tick', () => {
    expect(play([0, 2], wait(20))).toMatchObject({ status: 'playing', column: 0, score: 200 });
    const lost = play([0, 2], wait(21));
    expect(lost).toMatchObject({ status: 'lost', ticks: 21, score: 200 });
    expect(runner.step(lost, 'J')).toEqual({ state: lost, events: [], skipped: true });
  });
});

describe('jumps', () => {
  it('rise 3 and come down, whatever is pressed in the air', () => {
    expect(altitudes([0], 'J......')).toEqual([2, 3, 3, 2, 1, 0, 0]);
    expect(altitudes([0], 'JJJJJJJ')).toEqual([2, 3, 3, 2, 1, 0, 2]);
  });

  it('cannot start in a fall', () => {
    expect(altitudes([5, 0], '.JJ')).toEqual([4, 3, 2]);
  });

  it.each([1, 2, 3, 4, 5])('clear a step of 3 that is %i ahead with no push', (ahead) => {
    expect(play([...flat(ahead), 3], `J${wait(9)}`)).toMatchObject({ column: 20, altitude: 3 });
  });

  it('clear a step of 3 when pressed against it, even at the very edge', () => {
    expect(play([0, 3], `${wait(20)}J...`)).toMatchObject({ status: 'playing', column: 0, altitude: 3 });
  });

  it('never clear a step of 4', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom('J', '.'), { minLength: 40 }),
        fc.integer({ min: 1, max: 12 }),
        (keys, ahead) => {
          expect(play([...flat(ahead), 4], keys).status).toBe('lost');
        },
      ),
    );
  });
});

describe('winning columns back', () => {
  const behindBy3 = '...J';

  it.each([
    ['B', 3],
    ['.', 3],
    [`F${wait(8)}`, 3],
    [`F${wait(9)}`, 2],
    [`FF${wait(9)}`, 1],
    [`FF${wait(99)}`, 0],
    [wait(99), 3],
    [`B${wait(99)}`, 3],
  ])('after %s the player is %i behind', (keys, behind) => {
    expect(pushedBack(play([0, 3], behindBy3 + keys))).toBe(behind);
  });

  it('saves nothing up before the push', () => {
    expect(pushedBack(play([...flat(31), 3], `F${wait(29)}.J...`))).toBe(1);
  });
});

it('tells a view what happened', () => {
  expect(lastEvents([0], 'J')).toEqual([{ type: 'jumped' }]);
  expect(lastEvents([0], 'J.....')).toEqual([{ type: 'landed' }]);
  expect(lastEvents([0, 1], '.')).toEqual([{ type: 'climbed' }]);
  expect(lastEvents([0, 2], '.')).toEqual([{ type: 'pushed' }]);
  expect(lastEvents([0, 2], wait(21))).toEqual([{ type: 'pushed' }, { type: 'lost' }]);
  expect(lastEvents([0], 'B')).toEqual([{ type: 'speed', speed: -1, change: -1 }]);
  expect(lastEvents([0], 'BB')).toEqual([]);
});

it('on any terrain, moves it one column a tick and keeps the player out of the ground', () => {
  const heights = fc.array(fc.nat(5), { minLength: 1, maxLength: 100, size: 'max' });
  const keys = fc.array(fc.constantFrom('J', 'J', 'F', 'B', '.'), { maxLength: 120, size: 'max' });
  fc.assert(
    fc.property(heights, keys, (heights, keys) => {
      let before = runner.start({ heights });
      for (const key of keys) {
        const { state } = runner.step(before, key);
        if (state.status === 'lost') return;
        expect(state.terrain.heights.slice(0, -1).join()).toBe(before.terrain.heights.slice(1).join());
        expect(state.altitude).toBeGreaterThanOrEqual(state.terrain.heights[state.column]);
        expect(pushedBack(state)).toBeGreaterThanOrEqual(0);
        before = state;
      }
    }),
  );
});
