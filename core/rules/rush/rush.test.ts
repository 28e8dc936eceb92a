import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { CASUAL, FLAWLESS, playAs, searchCourse } from '../../../fixtures/rush/players';
import { CourseSearch } from '../../../fixtures/rush/search';
import VERSION_1 from '../../../fixtures/rush/version-1.json';
import { DIFFICULTIES } from '../game';
import { Dice, seedRandom } from '../random';
import { applyInputs, unpackInputs } from '../replay';
import { gearAt, placeAt, TICK_MS } from './motion';
import { RUSH_VERSIONS, rush, speedOf } from './rush';

/** An easy start, with only these on the course. Doug goes 170 a tick. */
function scene(stretches = [], pickups = []) {
  const start = rush.start({ seed: 'fudge', difficulty: 'easy' });
  return { ...start, course: { ...start.course, stretches, pickups, laidTo: 1e6 } };
}
const wait = (ticks) => '.'.repeat(ticks);
const play = (state, keys) => applyInputs(rush, state, keys);

it('a jump lasts 32 ticks, and scores only the metres run', () => {
  expect(play(scene(), `J${wait(15)}`).y).toBe(2560);
  const landed = play(scene(), `J${wait(31)}`);
  expect([landed.y, landed.flight, rush.score(landed)]).toEqual([0, 0, 5]);
});

it.each([
  [26, 0],
  [27, 1],
  [32, 1],
])('a second press on tick %i of a jump leaves Doug %i ticks into another on tick 33', (tick, flown) => {
  expect(play(scene(), `J${wait(tick - 2)}J${wait(33 - tick)}`).flown).toBe(flown);
});

it.each([
  ['spikes', 'spikes', null],
  ['crystals', 'crystals', null],
  ['vat', 'vat', null],
  ['whisk', null, 'whisk'],
])('%s: a runner is caught by %s, and a jumper by %s', (kind, running, jumping) => {
  const start = scene([{ kind, from: 2000, to: 3000 }]);
  expect([play(start, wait(40)).caughtBy, play(start, `J${wait(39)}`).caughtBy]).toEqual([running, jumping]);
});

it('a jelly throws Doug over the rest of its vat, and forgets an early press', () => {
  const start = scene([
    { kind: 'vat', from: 500, to: 12_000 },
    { kind: 'jelly', from: 5000, to: 5600 },
  ]);
  expect(play(start, `J${wait(29)}J${wait(46)}`)).toMatchObject({ caughtBy: null, flight: 0 });
  expect(play(start, `.J${wait(80)}`).caughtBy).toBe('vat');
});

it('stars in a row are worth more up to five times, and a missed one starts again', () => {
  const heights = [0, 0, 0, 0, 0, 0, 4000, 0];
  const stars = heights.map((y, index) => ({ kind: 'star', x: 2000 * (index + 1), y }));
  const missedSweet = { kind: 'sweet', x: 3000, y: 4000 };
  const end = play(scene([], [...stars, missedSweet, { kind: 'sweet', x: 5000, y: 0 }]), wait(100));
  expect(end).toMatchObject({ stars: 7, streak: 1, treatPoints: 20 + 40 + 60 + 80 + 100 + 100 + 20 + 5 });
});

it('takes no input after the loss', () => {
  const lost = play(rush.start({ seed: 'fudge', difficulty: 'normal' }), wait(200));
  expect(rush.status(lost)).toBe('lost');
  expect(rush.step(lost, 'J')).toEqual({ state: lost, events: [], skipped: true });
});

it('speed rises a step in each room, and then holds', () => {
  const { track } = scene();
  const speedAt = (ticks) => placeAt(track, ticks + 1) - placeAt(track, ticks);
  expect([0, 1249, 1250, 9999, 10_000, 90_000].map(speedAt)).toEqual([170, 170, 186, 282, 298, 298]);
});

it('a wafer carries Doug over a pit, and a popper throws him with no press', () => {
  const span = { from: 500, to: 5000 };
  expect(
    play(
      scene([
        { kind: 'vat', ...span },
        { kind: 'wafer', ...span },
      ]),
      wait(40),
    ).caughtBy,
  ).toBe(null);
  expect(play(scene([{ kind: 'popper', from: 500, to: 900 }]), wait(25)).y).toBe(4840);
});

it('fizz gives one more jump, from the height that Doug has', () => {
  const start = scene([{ kind: 'fizz', from: 2000, to: 9000 }]);
  expect(play(start, `J${wait(15)}J${wait(15)}`).y).toBe(2560 + 1280);
  expect(play(start, `J${wait(15)}J${wait(9)}J${wait(21)}`).flight).toBe(0);
  expect(play(start, `J${wait(4)}J${wait(26)}`).flight).toBe(0);
});

it('a lace holds Doug at the top of a jump until he presses again, or it ends', () => {
  const start = scene([{ kind: 'lace', from: 2000, to: 17_000 }]);
  const heights = [wait(80), `${wait(64)}J${wait(15)}`, wait(115)].map((keys) => play(start, `J${keys}`).y);
  expect(heights).toEqual([2560, 0, 0]);
});

describe('a shield', () => {
  const stars = (count) =>
    Array.from({ length: count }, (_, index) => ({ kind: 'star', x: 1000 * index + 1000, y: 0 }));
  const spikesAt = (section) => ({ kind: 'spikes', from: 170 * section, to: 170 * section + 500, section });
  const hazards = [60, 90, 150].map(spikesAt);

  it.each([
    [2, 59],
    [3, 149],
    [7, 149],
  ])('with %i stars, a Doug who never jumps is caught on tick %i', (count, ticks) => {
    expect(play(scene(hazards, stars(count)), wait(200))).toMatchObject({ caughtBy: 'spikes', ticks });
  });

  it.each(DIFFICULTIES)(
    'leaves Doug running before the next section, wherever it bursts on %s',
    (difficulty) => {
      const dice = new Dice(seedRandom('hands'));
      const bursts = new Set();
      for (let state = rush.start({ seed: 'fudge', difficulty }); state.ticks < 11_000; ) {
        const step = rush.step({ ...state, charge: 3 }, dice.between(0, 30) ? '.' : 'J');
        state = step.state;
        if (!step.events.some(({ type }) => type === 'saved')) continue;
        bursts.add(speedOf(state));
        const next = state.course.stretches[0]?.section ?? state.course.laidTo;
        expect(play(state, wait(next - state.ticks))).toMatchObject({ caughtBy: null, flight: 0 });
      }
      expect(bursts.size).toBe(9);
    },
  );
});

describe.each(DIFFICULTIES)('a search over the rules on %s', (difficulty) => {
  const LEAST_MS = { easy: 240, normal: 180, hard: 140 }[difficulty];
  const start = rush.start({ seed: difficulty === 'normal' ? '2026-03-14' : 'fudge', difficulty });

  it('finds a way through every room with time for each press, and to every star', () => {
    const search = new CourseSearch(start, 11_000, LEAST_MS / TICK_MS);
    expect(search.isFair()).toBe(true);
    const met = start.track.rooms.map(() => new Set());
    const events = new Set();
    let state = start;
    for (const input of playAs(FLAWLESS, search).inputs) {
      const step = rush.step(state, input);
      state = step.state;
      for (const { type } of step.events) events.add(type);
      for (const { kind, section } of state.course.stretches) met[gearAt(state.track, section)].add(kind);
    }
    expect([...events].sort()).toEqual(['bounced', 'faster', 'jumped', 'landed', 'shielded', 'took']);
    const news = met.map((kinds, room) =>
      [...kinds].filter((kind) => !met.slice(0, room).some((before) => before.has(kind))).join(' '),
    );
    expect(news).toEqual([
      'spikes whisk',
      'vat wafer',
      'gumball bouncer',
      'custard jelly',
      'popper tub lamp',
      'icicle crystals',
      'soda fizz',
      'cogs lace shears',
      'chimney gull',
    ]);
  });

  it('finds none for a player who needs half a second for each press', () => {
    expect(new CourseSearch(start, 300, 25).isFair()).toBe(false);
  });
});

it('a casual player scores half as much again by chasing stars', () => {
  const searches = ['nougat', 'mint', 'toffee'].map((seed) =>
    searchCourse({ seed, difficulty: 'hard' }, 5000),
  );
  const total = (daring) =>
    searches
      .flatMap((search, index) =>
        [...'abcdefghijkl'].map((hands) => playAs({ ...CASUAL, daring }, search, hands + index)),
      )
      .reduce((sum, { score }) => sum + score, 0);
  expect(total(100) / total(0)).toBeGreaterThan(1.5);
});

// Recorded by the release that had only version 1.
it.each(VERSION_1)('version 1 is the same at every tick of $setup.seed on $setup.difficulty', (golden) => {
  const [rules] = RUSH_VERSIONS;
  const hash = createHash('sha256');
  let state = rules.start(golden.setup);
  for (const input of unpackInputs(golden.inputs)) {
    const step = rules.step(state, input);
    state = step.state;
    const stretches = state.course.stretches.map(({ kind, from, to }) => [kind, from, to]);
    const pickups = state.course.pickups.map(({ kind, x, y }) => [kind, x, y]);
    const events = step.events.map(({ type }) => type);
    hash.update(
      JSON.stringify([state.x, state.y, rules.score(state), state.streak, events, stretches, pickups]),
    );
  }
  expect([rules.score(state), state.caughtBy, hash.digest('hex').slice(0, 16)]).toEqual([
    golden.score,
    golden.caughtBy,
    golden.everyTick,
  ]);
});
