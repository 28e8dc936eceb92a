import { describe, expect, it } from 'vitest';
import { playChase } from '../../../fixtures/chase-player';
import { DIFFICULTIES } from '../game';
import { applyInputs } from '../replay';
import { HIT_RADIUS, PLAYER_SPEED, SPRITE_RADIUS, TUNING } from './arena';
import { chase } from './chase';
import { heldInput } from './player';
import { GOALS } from './setup';

const SETUP = { seed: 'fudge', difficulty: 'hard', goal: 'collect', scheme: 'direct' };
const { x, y } = chase.start(SETUP).player;
const FAR_SWEET = { id: 9, x: 500, y: 500 };

/** An arena that holds only what a test puts in it. */
function arena(things = {}, setup = {}) {
  const sweets = things.sweets ?? [FAR_SWEET];
  return {
    ...chase.start({ ...SETUP, ...setup }),
    enemies: [],
    ticks: 60,
    needed: sweets.length,
    ...things,
    sweets,
  };
}

const hold = (state, input, ticks) => applyInputs(chase, state, Array(ticks).fill(input));
const enemyAt = (x, y, heading) => ({ id: 0, x, y, heading, legLeft: 9000 });

function headings(inputs) {
  let state = arena();
  return inputs.split(' ').map((input) => {
    state = chase.step(state, input).state;
    return state.player.heading;
  });
}

it('writes held keys as one word, in whatever order they were pressed', () => {
  expect(heldInput(new Set())).toBe('.');
  expect(heldInput(new Set(['right', 'up']))).toBe('wd');
  expect(['.', 'w', 'wasd', 'as'].every(chase.isInput)).toBe(true);
  expect(['', 'dw', 'ww', 'x', '.w', 'w\n'].some(chase.isInput)).toBe(false);
});

describe('direct controls', () => {
  it.each([
    ['d', 1, 0, 0],
    ['sd', 1, 1, 10],
    ['s', 0, 1, 20],
    ['as', -1, 1, 30],
    ['a', -1, 0, 40],
    ['wa', -1, -1, 50],
    ['w', 0, -1, 60],
    ['wd', 1, -1, 70],
    ['wad', 0, -1, 60],
  ])('%s faces and moves that way, at the one speed', (input, right, down, heading) => {
    const { player } = hold(arena(), input, 1);
    expect([Math.sign(player.x - x), Math.sign(player.y - y), player.heading]).toEqual([
      right,
      down,
      heading,
    ]);
    expect(Math.hypot(player.x - x, player.y - y)).toBeCloseTo(PLAYER_SPEED, 0);
  });

  it.each(['ad', 'ws', 'wasd', '.'])('%s stands still', (input) => {
    expect(hold(arena(), input, 5).player).toEqual(arena().player);
  });

  it('keeps a diagonal when its keys are let go a few ticks apart', () => {
    expect(new Set(headings('wd wd wd d d . .'))).toEqual(new Set([70]));
    expect(new Set(headings('wd w w w .'))).toEqual(new Set([70]));
  });

  it('turns when one key is really kept, and at once for a new key', () => {
    expect(headings('wd d d d d d d')).toEqual([70, 70, 70, 70, 70, 0, 0]);
    expect(headings('wd a')).toEqual([70, 40]);
    expect(headings('wd . d')).toEqual([70, 70, 0]);
  });

  it('moves the way pressed even while the facing lingers', () => {
    const diagonal = hold(arena(), 'wd', 1);
    expect(hold(diagonal, 'd', 1).player.y).toBe(diagonal.player.y);
  });
});

describe('steering', () => {
  const start = arena({}, { scheme: 'steering' });

  it('turns on the spot', () => {
    expect(hold(start, 'd', 20).player).toMatchObject({ x, y, heading: 20 });
    expect(hold(start, 'a', 20).player).toMatchObject({ x, y, heading: 60 });
  });

  it('goes forward and back along the heading', () => {
    const facingDown = hold(start, 'd', 20);
    expect(hold(facingDown, 'w', 1).player).toMatchObject({ x, y: y + PLAYER_SPEED, heading: 20 });
    expect(hold(facingDown, 's', 1).player).toMatchObject({ x, y: y - PLAYER_SPEED, heading: 20 });
    expect(hold(facingDown, 'wasd', 1).player).toEqual(facingDown.player);
  });
});

describe('goals', () => {
  const sweet = { id: 3, x: x + 100, y };

  it('counts a sweet once, and needs every one', () => {
    const { state, events } = chase.step(arena({ sweets: [sweet, FAR_SWEET] }), '.');
    expect(events).toEqual([{ type: 'ate', id: 3, at: { x: x + 100, y } }]);
    expect(hold(state, '.', 3)).toMatchObject({ status: 'playing', points: 1, sweets: [FAR_SWEET] });
  });

  it('wins Collect with the last sweet, even if caught in that tick, and then stands still', () => {
    const { state, events } = chase.step(arena({ sweets: [sweet], enemies: [enemyAt(x, y, 0)] }), '.');
    expect(events.map(({ type }) => type)).toEqual(['ate', 'won']);
    expect(chase.step(state, 'd')).toEqual({ state, events: [], skipped: true });
  });

  it('opens the exit with the last sweet, once, and wins Escape on reaching it', () => {
    const exit = { x: x + 2000, y };
    const { state, events } = chase.step(arena({ sweets: [sweet], exit }, { goal: 'escape' }), '.');
    expect(events.at(-1)).toEqual({ type: 'opened', at: exit });
    expect(chase.step(state, '.')).toMatchObject({
      state: { status: 'playing', exitOpen: true },
      events: [],
    });
    expect(hold(state, 'd', 30).status).toBe('won');
  });

  it('ignores a closed exit', () => {
    expect(hold(arena({ exit: { x, y } }, { goal: 'escape' }), '.', 1).status).toBe('playing');
  });

  it.each(GOALS)('%s is won by a scripted player, whose inputs replay to the same end', (goal) => {
    const setup = { ...SETUP, difficulty: 'easy', goal };
    const { state, inputs } = playChase(setup);
    expect([state.status, chase.score(state)]).toEqual(['won', TUNING.easy.sweets]);
    expect(applyInputs(chase, chase.start(setup), inputs)).toEqual(state);
  });
});

describe('enemies', () => {
  const touching = HIT_RADIUS.player + HIT_RADIUS.enemy;

  it('lose the game at a touch', () => {
    expect(chase.step(arena({ enemies: [enemyAt(x, y, 0)] }), '.').events).toEqual([
      { type: 'lost', enemy: 0 },
    ]);
  });

  it('may brush the sprite without a touch', () => {
    for (const [thing, radius] of Object.entries(HIT_RADIUS))
      expect(radius).toBeLessThan(SPRITE_RADIUS[thing]);
    expect(hold(arena({ enemies: [enemyAt(x + 2000, y + touching + 1, 40)] }), 'd', 40).status).toBe(
      'playing',
    );
  });

  it('never tunnel head-on at top speed, even in a graze', () => {
    for (let ahead = 0; ahead < PLAYER_SPEED + TUNING.hard.enemySpeed; ahead++) {
      const enemies = [enemyAt(x + 1000 + ahead, y + touching - 4, 40)];
      expect(hold(arena({ enemies }), 'd', 20).status).toBe('lost');
    }
  });
});

it.each(['enemySpeed', 'longestLeg', 'enemies', 'sweets'])('each difficulty raises %s', (measure) => {
  const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => TUNING[difficulty][measure]);
  expect(normal).toBeGreaterThan(easy);
  expect(hard).toBeGreaterThan(normal);
});
