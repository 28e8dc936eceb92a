import { describe, expect, test } from 'vitest';
import { bruteForce, TIMES } from '../../fixtures/brute-force';
import { diceFor, smallLevels } from '../../fixtures/random-levels';
import { scene } from '../../fixtures/scene';
import { cellOf, type Level, pointOf, withStamina } from '../level/level';
import { maze } from '../rules/maze/maze';
import { diagnose, type UnwinnableDiagnosis } from './diagnose';
import { without } from './obstacles';
import { reasonSentences } from './wording';

const applyMend = (level, mend) =>
  mend.kind === 'stamina'
    ? withStamina(level, mend.stamina)
    : { ...level, items: new Map(level.items).set(cellOf(level, mend), mend.effect) };

const canWin = (level: Level) => bruteForce(maze.start(level)).moves !== null;

describe('against brute force', () => {
  const dice = diceFor('hopeless levels');
  const levels = smallLevels(dice, 700 * TIMES).filter((level) => !canWin(level));
  const failures = levels.map((level) => ({ level, ...(diagnose(level, {}) as UnwinnableDiagnosis) }));
  const tired = failures.filter(({ cause }) => cause === 'stamina');
  // Brute force must try every mend there is, which takes long.
  const someTired = tired.filter((_, index) => index % 3 === 0);

  test('the cause is walls just when stamina off does not help', () => {
    expect(Math.min(tired.length, failures.length - tired.length)).toBeGreaterThan(30);
    for (const { level, cause, causeProven } of failures) {
      expect([cause, causeProven]).toEqual([canWin(withStamina(level, null)) ? 'stamina' : 'walls', true]);
    }
  });

  test('the reach is every cell that Doug can enter', () => {
    for (const { level, reach, reachExact } of failures) {
      expect([reach.join(''), reachExact]).toEqual([bruteForce(maze.start(level)).reach.join(''), true]);
    }
  });

  test('the stamina offered wins, and no smaller amount does', () => {
    for (const { level, mends } of someTired) {
      const mend = mends.find((offered) => offered.kind === 'stamina');
      const most = Math.max(45, mend?.stamina ?? 0);
      let least = 1;
      while (least <= most && !canWin(withStamina(level, least))) least++;
      expect(mend).toEqual(least > most ? undefined : { kind: 'stamina', stamina: least, least: true });
    }
  });

  test('a sweet is offered just when some cell would do', () => {
    for (const { level, mends } of someTired) {
      const taken = [cellOf(level, level.start), cellOf(level, level.exit), ...level.items.keys()];
      const working = [...level.walls.keys()]
        .filter((cell) => !level.walls[cell] && !taken.includes(cell))
        .map((cell) => ({ kind: 'sweet', effect: 'refill', ...pointOf(level, cell) }) as const)
        .filter((mend) => canWin(applyMend(level, mend)));
      const offered = mends.find((mend) => mend.kind === 'sweet');
      if (offered) expect(working).toContainEqual(offered);
      else expect(working).toEqual([]);
    }
  });

  test('the level is won without the tiles that are blamed, and a key is where it is said to be', () => {
    const said = new Set();
    for (const { level: drawn, cause, obstacles = [] } of failures) {
      const level = cause === 'walls' ? withStamina(drawn, null) : drawn;
      const eachAlone = obstacles.every((obstacle) => canWin(without(level, [obstacle])));
      const winsWith = (spared) =>
        canWin(
          without(
            level,
            obstacles.filter((other) => other !== spared),
          ),
        );
      expect(eachAlone || (canWin(without(level, obstacles)) && !obstacles.some(winsWith))).toBe(true);
      for (const obstacle of obstacles) {
        said.add(obstacle.kind === 'gate' ? obstacle.key : obstacle.kind);
        if (obstacle.kind !== 'gate') continue;
        const keys = [...level.items.keys()].filter(
          (cell) => level.items.get(cell) === `${obstacle.colour}-key`,
        );
        const fetches = (gone) => {
          const { reach } = bruteForce(maze.start(without(withStamina(level, null), gone)), 'whole reach');
          return keys.some((cell) => reach[cell]);
        };
        expect([keys.length === 0, fetches([])]).toEqual([
          obstacle.key === 'missing',
          obstacle.key === 'within reach',
        ]);
        if (obstacle.behind) expect(fetches([{ kind: 'gate', colour: obstacle.behind }])).toBe(true);
      }
    }
    expect(said.size).toBe(7);
  });

  test('a short budget claims less, and nothing false', () => {
    let cutShort = 0;
    for (const { level, ...whole } of failures) {
      const part = diagnose(level, { nodes: dice.between(50, 1500) });
      if (part.verdict === 'undecided') continue;
      const { reach, reachExact, cause, causeProven, mends } = part as UnwinnableDiagnosis;
      if (!reachExact) cutShort++;
      expect(
        reach.every((marked, cell) =>
          reachExact ? marked === whole.reach[cell] : marked <= whole.reach[cell],
        ),
      ).toBe(true);
      if (causeProven) expect(cause).toBe(whole.cause);
      for (const mend of mends) {
        expect(canWin(applyMend(level, mend))).toBe(true);
        if (mend.kind === 'stamina' && mend.least) expect(mend).toEqual(whole.mends[0]);
      }
    }
    expect(cutShort).toBeGreaterThan(30);
  });
});

const TIRED = 'There is a way to the door, but Doug runs out of stamina first.';
const TOO_FAR = "The red gate is in the way, and Doug can't both fetch its key and get to the door.";
const ARROWS = 'The arrows bar a way that Doug needs.';

test.each([
  ['S3bE', 30, ['The blue key lies behind the blue gate.']],
  ['S1.E', 30, ['The red gate is in the way, and there is no red key.']],
  ['g#S2E', 30, ["The green gate is in the way, and Doug can't get to the green key."]],
  ['r<S1E', 30, [TOO_FAR, ARROWS]],
  ['r3S1bE', 30, ['The red key lies behind the blue gate.', 'The blue key lies behind the red gate.']],
  ['S1<E', 30, ['The red gate is in the way, and there is no red key.', ARROWS]],
  ['S__. ##E#', 30, ['The ice slides Doug past a place where he needs to stop.']],
  ['S~~E', 5, [TIRED, 'The toffee costs too much stamina.']],
  ['r..S1E', 5, [TIRED, TOO_FAR]],
  ['S<E ...', 3, [TIRED, ARROWS]],
  ['S_1#E', 30, ['Walls cut Doug off from the door, however much stamina he has.']],
])('the reasons for %s at stamina %i', (drawing, stamina, sentences) => {
  expect(reasonSentences(diagnose(scene(drawing, { stamina }), {}))).toEqual(sentences);
});

test.each([
  ['another key', '##g## ##1## b2S3E', { key: 'locked in', behind: 'green' }],
  ['a Pop Rocks', 'b#P1S3E', { key: 'cut off' }],
])('a key is not said to lie behind a gate that only hides %s', (_, drawing, place) => {
  const { obstacles } = diagnose(scene(drawing, { range: 2 }), {}) as UnwinnableDiagnosis;
  expect(obstacles).toContainEqual({ kind: 'gate', colour: 'blue', ...place });
});

test('a budget that ends at any point blames no tile that is not in the way', () => {
  const level = scene('S~_>1.2E');
  const blamed = Array.from(
    { length: 300 },
    (_, nodes) => diagnose(level, { nodes }) as UnwinnableDiagnosis,
  ).map(({ obstacles = [] }) =>
    obstacles.map((obstacle) => ('colour' in obstacle ? obstacle.colour : obstacle.kind)).join(),
  );
  expect(new Set(blamed)).toEqual(new Set(['', 'red,green']));
});

test('a key is left lying where its gate must stop a slide', () => {
  expect(diagnose(scene('Sr__1 ###E#'), {})).toMatchObject({ verdict: 'unwinnable' });
  expect(diagnose(scene('Sr.__1 ...#E#'), {})).toMatchObject({ moves: 6, optimal: true });
});

test('no amount of stamina is offered where a trap takes it all', () => {
  expect(diagnose(scene('S.T....E', { trap: 3 }), {})).toMatchObject({
    cause: 'stamina',
    mends: [{ kind: 'sweet', x: 5, y: 0 }],
  });
});

test('in a maze of cell borders, a sweet is offered in a room and never between two', () => {
  const level = scene('########### #S.......E# ###########', { stamina: 5 });
  const sweetAt = (borders) =>
    (diagnose(level, {}, { borders }) as UnwinnableDiagnosis).mends.find(({ kind }) => kind === 'sweet');
  expect([sweetAt(false), sweetAt(true)]).toMatchObject([{ x: 6 }, { x: 5 }]);
});

test('a portal that makes a level trivial gets a warning, and one that is needed or saves little does not', () => {
  const warnings = (drawing: string) => reasonSentences(diagnose(scene(drawing), {}));
  expect(warnings('SP.... #####. E.....')).toEqual([expect.stringContaining('12 moves')]);
  expect(warnings('SP.... ###### E.....')).toEqual([]);
  expect(warnings('SP......E')).toEqual([]);
});
