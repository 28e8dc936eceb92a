import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIFFICULTIES } from '../game';
import { Dice, seedRandom } from '../random';
import { ARENA, FULL_TURN, HIT_RADIUS, moved, PLAYER_SPEED, SPRITE_RADIUS, TUNING } from './arena';
import { chase } from './chase';
import { wander } from './enemy';
import { SCHEMES } from './setup';

const setups = fc.record({
  seed: fc.string(),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  goal: fc.constant('escape'),
  scheme: fc.constantFrom(...SCHEMES),
});

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const circles = ({ player, exit, enemies, sweets }) =>
  Object.entries({ player: [player], exit: [exit], enemy: enemies, sweet: sweets }).flatMap(
    ([kind, things]) => things.map(({ x, y }) => ({ x, y, radius: SPRITE_RADIUS[kind] })),
  );
const isInside = ({ x, y, radius }) =>
  Number.isInteger(x) && Number.isInteger(y) && Math.min(x, y, ARENA.width - x, ARENA.height - y) >= radius;

it('has a heading table that agrees with trigonometry', () => {
  for (let heading = 0; heading < FULL_TURN; heading++) {
    const angle = (2 * Math.PI * heading) / FULL_TURN;
    const exact = { x: 10_000 * Math.cos(angle), y: 10_000 * Math.sin(angle) };
    expect(distance(moved({ x: 0, y: 0 }, heading, 10_000), exact)).toBeLessThan(0.71);
  }
});

it('lays out the same arena for a word under either goal, and another for another word', () => {
  const start = (seed, goal) => chase.start({ seed, goal, difficulty: 'normal', scheme: 'direct' });
  const { sweets, enemies } = start('fudge', 'escape');
  expect(start('Fudge ', 'collect')).toMatchObject({ sweets, enemies, exit: null });
  expect(start('toffee', 'escape').sweets).not.toEqual(sweets);
});

it('starts with everything inside and nothing overlapping', () => {
  fc.assert(
    fc.property(setups, (setup) => {
      const all = circles(chase.start(setup));
      const overlaps = (one) =>
        all.some((other) => other !== one && distance(one, other) <= one.radius + other.radius);
      expect(all).toHaveLength(2 + TUNING[setup.difficulty].enemies + TUNING[setup.difficulty].sweets);
      expect(all.filter((one) => !isInside(one) || overlaps(one))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

it('keeps every enemy beyond anywhere that the player could get to in the first second', () => {
  const strides = Array.from({ length: FULL_TURN }, (_, heading) =>
    moved({ x: 0, y: 0 }, heading, PLAYER_SPEED),
  );
  const longestStride = Math.max(...strides.map(({ x, y }) => Math.hypot(x, y)));
  fc.assert(
    fc.property(setups, (setup) => {
      let state = chase.start(setup);
      for (let tick = 1; tick <= 60; tick++) {
        state = chase.step(state, '.').state;
        const nearest = Math.min(...state.enemies.map((enemy) => distance(enemy, state.player)));
        expect(nearest - tick * longestStride).toBeGreaterThan(HIT_RADIUS.player + HIT_RADIUS.enemy);
      }
    }),
    { numRuns: 300 },
  );
});

it('lets nobody leave the arena', () => {
  const holds = fc.array(fc.tuple(fc.constantFrom('w', 'a', 's', 'd', 'wd', 'as', 'wa', 'sd'), fc.nat(200)), {
    minLength: 5,
  });
  fc.assert(
    fc.property(setups, holds, (setup, holds) => {
      let state = chase.start(setup);
      return holds
        .flatMap(([input, ticks]) => Array(ticks).fill(input))
        .every((input) => {
          // A catch is waved away, so that every run gets to the walls.
          state = chase.step({ ...state, status: 'playing' }, input).state;
          return circles(state).every(isInside);
        });
    }),
    { numRuns: 40 },
  );
});

it.each(DIFFICULTIES)(
  'has %s enemies travel each leg to its end, and none longer than the limit',
  (difficulty) => {
    const tuning = TUNING[difficulty];
    const dice = new Dice(seedRandom('legs'));
    let enemy = { id: 0, x: 8000, y: 4500, heading: 0, legLeft: 0 };
    const legs = Array.from({ length: 200 }, () => {
      let ticks = 0;
      do {
        enemy = wander(enemy, tuning.enemySpeed, dice, tuning);
        ticks++;
      } while (enemy.legLeft > 0);
      return { length: (ticks - 1) * tuning.enemySpeed, heading: enemy.heading };
    });
    const longest = Math.max(...legs.map(({ length }) => length));
    expect(longest).toBeLessThan(tuning.longestLeg);
    expect(longest).toBeGreaterThan(0.9 * tuning.longestLeg);
    expect(new Set(legs.map(({ heading }) => heading)).size).toBeGreaterThan(FULL_TURN / 2);
  },
);

it('bounces an enemy off a wall as light would', () => {
  const atWall = { id: 0, x: ARENA.width - SPRITE_RADIUS.enemy, y: 4500, heading: 5, legLeft: 1000 };
  expect(wander(atWall, 40, new Dice(seedRandom('')), TUNING.hard)).toMatchObject({
    heading: 35,
    legLeft: 960,
  });
});
