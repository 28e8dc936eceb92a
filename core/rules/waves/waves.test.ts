import { expect, test } from 'vitest';
import { HALF_TURN } from '../chase/arena';
import { AIM_TICKS, asleepAt } from './enemies';
import { Room, tileAt } from './room';
import { PAUSE_TICKS, STREAK, type WavesState, waves } from './waves';

const START = waves.start({ seed: 'fudge', difficulty: 'normal' });
const SHELF = { column: 6, row: 3, width: 1, height: 3 };
const FAR_SWEET = { ...tileAt(15, 8), id: 0 };

const doug = (column, row, heading = 0) => ({ ...tileAt(column, row), heading, diagonalGrace: 0 });
const awake = (kind, column, row, id = 0) => ({
  ...asleepAt(tileAt(column, row), id, kind, 0),
  mood: 'roaming',
});

/** An empty room, with Doug at the left of its middle row. */
function scene({ furniture = [], ...parts }): WavesState {
  const layout = { ...START.layout, room: new Room(furniture) };
  return { ...START, layout, enemies: [], sweets: [FAR_SWEET], powerSweets: [], ...parts };
}

function play(from, input, ticks) {
  let state: WavesState = from;
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    const step = waves.step(state, input);
    state = step.state;
    events.push(...step.events);
  }
  return { ...state, events, types: events.map(({ type }) => type) };
}

test('a streak raises what sweets are worth, and ends after a wait', () => {
  const trail = [1, 2, 3, 4, 5, 6, 7].map((column) => ({ ...tileAt(column, 4), id: 0 }));
  const eaten = play(scene({ sweets: [...trail, FAR_SWEET] }), 'd', 100);
  expect(eaten).toMatchObject({ streak: 7, score: 5 * 10 + 2 * 20 });
  expect(eaten.types.filter((type) => type === 'multiplied')).toHaveLength(1);
  expect(play(eaten, '.', STREAK.ticks).streak).toBe(0);
});

test('the door opens with the last sweet, pays double for a clean wave, and leads to the next', () => {
  expect(play(scene({}), 'd', 230).phase).toBe('playing');
  const last = scene({ sweets: [{ ...tileAt(1, 4), id: 0 }] });
  const left = play(last, 'd', 210);
  expect(left).toMatchObject({ phase: 'leaving', score: 210, types: ['began', 'ate', 'opened', 'cleared'] });
  expect(play({ ...last, unscathed: false }, 'd', 210).score).toBe(110);
  expect(play(left, '.', PAUSE_TICKS.leaving)).toMatchObject({
    wave: 2,
    lives: 3,
    score: 210,
    player: START.player,
  });
});

test('a catch costs a life but no sweets, and the third ends the game', () => {
  const ambush = scene({ enemies: [awake('mouse', 1, 4)] });
  const revived = play(ambush, '.', 20 + PAUSE_TICKS.caught);
  expect(revived).toMatchObject({ lives: 2, phase: 'playing', sweets: [FAR_SWEET], caughtBy: 'mouse' });
  const lost = play({ ...ambush, lives: 1 }, '.', 20);
  expect(waves.status(lost)).toBe('lost');
  expect(waves.step(lost, 'd').skipped).toBe(true);
});

test('power makes each enemy worth twice the last, and wears off with a warning', () => {
  const enemies = [asleepAt(tileAt(2, 4), 0, 'mouse', 99), asleepAt(tileAt(3, 4), 1, 'bull', 99)];
  const fed = play(scene({ enemies, powerSweets: [tileAt(1, 4)] }), 'd', 45);
  expect(fed.events.flatMap(({ points }) => points ?? [])).toEqual([200, 400]);
  expect(fed.enemies).toMatchObject(
    START.layout.posts.map((post) => ({ ...post, mood: 'asleep', scared: false })),
  );

  const scared = play(scene({ enemies: [awake('mouse', 3, 4)], powerSweets: [tileAt(0, 4)] }), '.', 100);
  expect(scared.enemies[0].x).toBeGreaterThan(5000);
  const after = play(scared, '.', START.plan.powerTicks - 99);
  expect(after).toMatchObject({ power: 0, types: ['fading'], enemies: [{ scared: false }] });
});

test('nothing wakes on top of Doug', () => {
  const state = play(scene({ enemies: [asleepAt(tileAt(0, 4), 0, 'mouse', 1)] }), '.', 100);
  expect(state).toMatchObject({ lives: 3, enemies: [{ mood: 'asleep' }] });
});

test('a mouse finds its way round a shelf, and a humbug marches past', () => {
  const room = { furniture: [SHELF], player: doug(5, 4) };
  expect(play(scene({ ...room, enemies: [awake('mouse', 7, 4)] }), '.', 170).lives).toBe(2);
  const passed = play(scene({ ...room, enemies: [awake('humbug', 7, 2)] }), '.', 170);
  expect(passed).toMatchObject({ lives: 3, enemies: [{ y: 2500, heading: HALF_TURN }] });
});

test('a bull’s-eye gives warning, charges to the end of the aisle, and cannot see through a shelf', () => {
  const facing = { player: doug(3, 4), enemies: [awake('bull', 10, 4)] };
  const aiming = play(scene(facing), '.', AIM_TICKS);
  expect(aiming.enemies).toMatchObject([{ ...tileAt(10, 4), mood: 'aiming', to: tileAt(0, 4) }]);
  expect(play(aiming, '.', 70).lives).toBe(2);
  expect(play(aiming, 'w', 100)).toMatchObject({ lives: 3, enemies: [{ ...tileAt(0, 4), mood: 'dazed' }] });
  expect(play(scene({ ...facing, furniture: [SHELF] }), '.', 30).types).not.toContain('aimed');
});

test('a saucer marks a place ahead of Doug, and flies there over the furniture', () => {
  const aimed = play(scene({ furniture: [SHELF], enemies: [awake('saucer', 9, 4)] }), 'd', 1);
  const mark = { x: aimed.player.x + 3000, y: 4500 };
  expect(aimed.enemies[0].to).toEqual(mark);
  expect(play(aimed, '.', 140).enemies[0]).toMatchObject(mark);
});

test('a mallow moves only while Doug faces away', () => {
  const enemies = [awake('mallow', 8, 4)];
  expect(play(scene({ enemies }), '.', 300).enemies).toMatchObject([{ ...tileAt(8, 4), mood: 'hiding' }]);
  expect(play(scene({ enemies, player: doug(0, 4, HALF_TURN) }), '.', 180).lives).toBe(2);
});
