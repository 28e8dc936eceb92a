import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scene } from '../../../fixtures/scene';
import { cellOf, pointOf, samePoint } from '../../level/level';
import { Session } from '../session';
import { isLeg, isSlide } from './legs';
import { maze } from './maze';
import { culpritOf, drawnOn, PLANNING_REACH, planOf, WalkPlanner } from './plan';
import { WalkFinder } from './walk-finder';

const planner = (...drawn) => new WalkPlanner(maze.start(scene(...drawn)));
const walk = (x, y, ...drawn) =>
  planner(...drawn)
    .walkTo({ x, y })
    ?.inputs.join('');

describe('a walk', () => {
  it('goes round what was not pointed at, and eats what was', () => {
    expect(walk(2, 0, 'ST.E ....')).toBe('sddw');
    expect(walk(1, 0, 'ST.E ....')).toBe('d');
  });

  it('goes through an item where there is no way round, or none that Doug survives', () => {
    expect(walk(2, 0, 'SH.E')).toBe('dd');
    expect(walk(2, 0, 'SH.E ....', { stamina: 3 })).toBe('dd');
  });

  it('never passes through the door, a wall or a portal', () => {
    expect(walk(2, 0, 'SE. ...')).toBe('sddw');
    expect(walk(2, 0, 'SE.')).toBeUndefined();
    expect(walk(3, 0, 'SP#E')).toBeUndefined();
  });

  it('goes round toffee only where that costs less stamina', () => {
    expect(walk(3, 0, 'S~~.E .....')).toBe('sdddw');
    expect(walk(2, 0, 'S~.E ....')).toBe('dd');
    expect(walk(3, 0, 'S~~.E .....', { stamina: null })).toBe('ddd');
  });

  it('stops on ice if it can, and otherwise slides over it', () => {
    expect(walk(1, 0, 'S_.E ..##')).toBe('sdw');
    expect(planner('S__.E').walkTo({ x: 1, y: 0 })).toMatchObject({ inputs: ['d'], end: { x: 3 } });
  });

  it('obeys arrows', () => {
    expect(walk(2, 0, 'S<.E ....')).toBe('sddw');
  });

  it('ends with its first slide, or with its first run of arrows', () => {
    expect([4, 5].map((x) => walk(x, 0, 'S.__.E'))).toEqual(['dd', undefined]);
    expect([4, 5].map((x) => walk(x, 0, 'S.>>.E'))).toEqual(['dddd', undefined]);
  });

  it('goes on through a tile that it can slide to, by walking there', () => {
    expect([3, 4].map((x) => walk(x, 0, 'S__.E ....#'))).toEqual(['d', 'sddwdd']);
  });

  it('may start on an arrow', () => {
    const { state } = maze.step(maze.start(scene('S>..E')), 'd');
    expect(new WalkPlanner(state).walkTo({ x: 4, y: 0 }).inputs).toEqual(['d', 'd', 'd']);
  });

  it('uses a key that lies on its way, and fetches no other', () => {
    expect(walk(3, 0, 'Sr1E')).toBe('ddd');
    expect(walk(3, 0, 'rS1E')).toBeUndefined();
  });

  it('shows where Doug drops, and the rest of the way', () => {
    const plan = planner('S....E', { stamina: 2 }).walkTo({ x: 5, y: 0 });
    expect(plan).toMatchObject({ walked: 2, end: { x: 2, status: 'lost' }, tip: { x: 5 } });
    expect(plan.legs).toHaveLength(5);
  });

  it('is looked for only within reach', () => {
    const corridor = `S${'.'.repeat(PLANNING_REACH)}E`;
    expect(walk(PLANNING_REACH, 0, corridor)).toHaveLength(PLANNING_REACH);
    expect(walk(PLANNING_REACH + 1, 0, corridor)).toBeUndefined();
  });
});

it('draws a path that fills gaps, rubs out backwards and ignores a stray over a wall', () => {
  const start = planOf(maze.start(scene('S...E .##.# ....#')), []);
  const draw = (...cells) => cells.reduce((plan, [x, y]) => drawnOn(plan, { x, y }), start).inputs.join('');
  expect(draw([2, 0], [3, 1])).toBe('ddds');
  expect(draw([2, 0], [1, 0])).toBe('d');
  expect(draw([1, 0], [1, 1], [1, 2])).toBe('d');
});

it('draws a slide once, however the pen follows it', () => {
  const start = planOf(maze.start(scene('S___..E')), []);
  expect([1, 2, 3, 4, 5].reduce((plan, x) => drawnOn(plan, { x, y: 0 }), start).inputs).toEqual(['d', 'd']);
});

it.each([
  ['S.TE', 6, 'trap'],
  ['S.~E', 4, 'toffee'],
  ['S..E', 2, undefined],
  ['S.PE', 2, undefined],
])('blames the loss in %s at stamina %i on %s', (drawing, stamina, culprit) => {
  const { beforeEnd, end } = planOf(maze.start(scene(drawing, { stamina })), ['d', 'd']);
  expect([end.status, culpritOf(beforeEnd, end)]).toEqual(['lost', culprit]);
});

describe('in any position', () => {
  const [WIDTH, CELLS] = [7, 42];
  const cell = fc.nat(CELLS - 1).map((index) => pointOf({ width: WIDTH }, index));
  const positionWith = (symbols) =>
    fc
      .record({
        tiles: fc.array(fc.constantFrom(...symbols), { minLength: CELLS - 2, maxLength: CELLS - 2 }),
        door: fc.nat(CELLS - 2),
        stamina: fc.option(fc.integer({ min: 1, max: 14 })),
        played: fc.array(fc.constantFrom(...'wasdsd'), { maxLength: 8 }),
      })
      .map(({ tiles, door, stamina, played }) => {
        const drawing = ['S', ...tiles.slice(0, door), 'E', ...tiles.slice(door)].join('');
        const session = new Session(maze, scene(drawing.replace(/.{7}/g, '$& '), { stamina, trap: 4 }));
        session.sendTurn(played);
        return session;
      });
  const position = fc.oneof(
    positionWith('.......##RHTPP'),
    positionWith('.........#RHTPPPP~~____^v<>rgb123'),
  );
  const check = (property) => fc.assert(property, { seed: 14, numRuns: 1000 });

  const ways = {
    walk: (state, [target]) => new WalkPlanner(state).walkTo(target),
    jump: (state, [target]) => new WalkPlanner(state).jumpTo(target),
    'drawn path': (state, cells) => cells.reduce(drawnOn, planOf(state, [])),
  };
  it.each(Object.keys(ways))(
    'the preview of a %s is what then happens, and one undo takes it back',
    (way) => {
      let tried = 0;
      check(
        fc.property(position, fc.array(cell, { minLength: 1 }), (session, cells) => {
          const before = session.state;
          const plan = ways[way](before, cells);
          if (!plan?.inputs.length) return;
          tried++;
          const events = session.sendTurn(plan.inputs);
          expect(session.state).toEqual(plan.end);
          expect(events.filter(isLeg)).toEqual(plan.legs.slice(0, plan.walked));
          expect(events.filter(({ type }) => type === 'ate')).toEqual(plan.meals);
          expect(plan.legs.some(({ type }) => type === 'jumped')).toBe(way === 'jump');
          if (session.undo()) expect(session.state).toBe(before);
        }),
      );
      expect(tried).toBeGreaterThan(50);
    },
  );

  const priceOf = (state, steps) => {
    const events = steps.flatMap(({ events }) => events);
    const toffee = state.stamina === null ? [] : events.filter(({ effect }) => effect === 'toffee');
    const meals = events.filter(({ type }) => type === 'ate');
    return 1e6 * meals.length + 1e3 * (steps.length + 2 * toffee.length) + steps.length;
  };

  /** The least price of each cell: by items eaten, stamina and steps. It relaxes until nothing changes. */
  function cheapest(state) {
    const { level } = state;
    const start = cellOf(level, state);
    const [costs, onward] = [new Map([[start, 0]]), new Map([[start, 0]])];
    const isArrow = (cell) => level.items.get(cell)?.startsWith('arrow');
    for (let changed = true; changed; ) {
      changed = false;
      for (const [from, cost] of onward) {
        if (samePoint(pointOf(level, from), level.exit)) continue;
        for (const input of 'wasd') {
          const step = maze.step({ ...state, ...pointOf(level, from), stamina: null }, input);
          const next = cost + priceOf(state, [step]);
          if (step.skipped) continue;
          const to = cellOf(level, step.state);
          costs.set(to, Math.min(next, costs.get(to) ?? next));
          const isOver = isSlide(step.events[0]) || (from !== start && isArrow(from) && !isArrow(to));
          if (isOver || onward.get(to) <= next) continue;
          onward.set(to, next);
          changed = true;
        }
      }
    }
    return costs;
  }

  it('a walk eats the fewest items, then tires least, then takes the fewest steps, whatever was pointed at before', () => {
    fc.assert(
      fc.property(positionWith('........##RHTP~~~___^v<>1'), fc.array(cell), ({ state }, targets) => {
        fc.pre(state.status === 'playing');
        const shared = new WalkFinder(state, PLANNING_REACH, true);
        const costs = cheapest(state);
        for (const target of targets) {
          const inputs = shared.walkTo(target);
          let end = { ...state, stamina: null };
          const steps = inputs?.map((input) => {
            const step = maze.step(end, input);
            end = step.state;
            return step;
          });
          expect(steps && priceOf(state, steps)).toBe(costs.get(cellOf(state.level, target)));
          if (inputs) expect(end).toMatchObject(target);
        }
      }),
      { seed: 14, numRuns: 200 },
    );
  });
});
