import { describe, expect, test } from 'vitest';
import { readBuiltIn } from '../../fixtures/built-in-levels';
import {
  crowDistance,
  fewestMoves,
  headingForTheDoor,
  headingForTheNearestSweet,
  type Move,
} from '../../fixtures/limited-players';
import first from '../../fixtures/stored/campaign-boards.json';
import second from '../../fixtures/stored/campaign-boards-2.json';
import { toLevel } from '../level/design';
import { type Effect, ITEMS } from '../level/items';
import { cellOf, type Level, samePoint, withoutItems } from '../level/level';
import { itemAt, maze } from '../rules/maze/maze';
import { WalkPlanner } from '../rules/maze/plan';
import { analyse } from '../solver/analysis';
import { distancesFrom, stepsTo } from '../solver/generator/walks';
import { solve } from '../solver/solve';
import { CAMPAIGN, CAMPAIGN_BOARDS } from './campaign';

const removing = (effect: Effect, level: Level) => withoutItems(level, (one) => one === effect);
const without = (effect: Effect) => (level: Level) => fewestMoves(removing(effect, level));
const banning = (isBanned: (move: Move) => boolean) => (level: Level) => fewestMoves(level, { isBanned });
const onlyOnce = (once: (tile: Effect) => boolean) => (level: Level) => fewestMoves(level, { once });

const isA = (family: string) => (effect?: Effect) => !!effect && ITEMS[effect].family === family;
const [isArrow, isKey, isGate] = ['Arrows', 'Keys', 'Gates'].map(isA);
const isAway = ({ before, after }: Move) =>
  crowDistance(after, after.level.exit) > crowDistance(before, after.level.exit);

/** Bans eating a sweet after another that lies at least four steps further from the start. */
function neverTurningBack(level: Level) {
  const fromStart = distancesFrom(level, [cellOf(level, level.start)]);
  const onFoot = [...level.items.keys()].filter((cell) => fromStart.has(cell));
  return banning(({ before, after, onto }) => {
    const further = stepsTo(fromStart, cellOf(level, after)) + 4;
    return !!onto && onFoot.some((cell) => !itemAt(before, cell) && stepsTo(fromStart, cell) >= further);
  })(level);
}

/** For each idea, how a player fares who does without it. */
const DOING_WITHOUT = {
  snickers: without('refill'),
  cane: without('heal'),
  twizzler: without('trap'),
  popRocks: without('portal'),
  stepOnTwizzler: banning(({ onto }) => onto === 'trap'),
  lastPoint: banning(({ after }) => after.stamina === 0),
  wayBack: neverTurningBack,

  savePortal: banning(
    ({ before, jumped, onto }) => before.portals > 0 && !jumped && !!onto && onto !== 'portal',
  ),
  chainPortals: banning(({ jumped, onto }) => jumped && onto === 'portal'),
  holdTwoPortals: banning(({ after }) => after.portals > 1),
  jumpAway: banning((move) => move.jumped && isAway(move)),
  jumpOntoKey: banning(({ jumped, onto }) => jumped && isKey(onto)),
  jumpOntoToffee: banning(({ jumped, onto }) => jumped && onto === 'toffee'),
  jumpOntoIce: banning(({ jumped, onto }) => jumped && onto === 'ice'),
  jumpOffArrow: banning(
    ({ jumped, before }) => jumped && isArrow(itemAt(before, cellOf(before.level, before))),
  ),

  stepOnToffee: banning(({ onto }) => onto === 'toffee'),
  longWayRound: headingForTheDoor,
  sameToffeeTwice: onlyOnce((tile) => tile === 'toffee'),

  slide: banning(({ slid }) => slid),
  slideAway: banning((move) => move.slid && isAway(move)),
  nudge: banning((move) => move.slid && samePoint(move.first, move.after)),
  slideOntoKey: banning(({ slid, onto }) => slid && isKey(onto)),
  cheapSlide: without('ice'),
  slideOntoToffee: banning(({ slid, onto }) => slid && onto === 'toffee'),
  slideOntoTwizzler: banning(({ slid, onto }) => slid && onto === 'trap'),
  slideOntoArrow: banning(({ slid, onto }) => slid && isArrow(onto)),
  slideOntoGate: banning(({ slid, onto }) => slid && isGate(onto)),

  stepOnArrow: banning(({ onto }) => isArrow(onto)),
  arrowFromTheSide: banning(({ after, onto }) => isArrow(onto) && onto !== `arrow-${after.facing}`),
  sameArrowTwice: onlyOnce(isArrow),
  arrowAsWall: banning(({ stoppedBy }) => isArrow(stoppedBy)),

  key: banning(({ onto }) => isKey(onto)),
  twoKeys: banning(({ after }) => after.keys.length > 1),
  threeKeys: banning(({ after }) => after.keys.length > 2),
  sameGateTwice: onlyOnce(isGate),
  gateAsWall: banning(({ stoppedBy }) => isGate(stoppedBy)),
  leaveRedKey: (level: Level) => fewestMoves(level, { keys: ['red-key'] }),
};

/** By folder, without its number. The three levels that are missing come first, and need no more than walking. */
const NEEDS: Record<string, (keyof typeof DOING_WITHOUT)[]> = {
  'sweet-tooth': ['snickers'],
  'by-hook-or-by-crook': ['cane'],
  'cherry-on-top': ['cane'],
  'over-the-counter': ['popRocks'],
  'scrape-the-bowl': ['lastPoint', 'cane', 'stepOnToffee'],
  'fudge-squares': ['stepOnToffee', 'snickers'],
  'knickerbocker-glory': ['nudge', 'slideAway'],
  'grin-and-bear-it': ['stepOnTwizzler', 'cane'],
  'the-missing-link': ['twizzler', 'stepOnTwizzler'],
  'two-evils': ['stepOnTwizzler', 'stepOnToffee'],
  'hundreds-and-thousands': ['chainPortals'],
  'two-for-the-road': ['holdTwoPortals'],
  'soft-landing': ['jumpOntoToffee', 'cane'],
  'locked-in': ['key', 'twoKeys'],
  'spare-key': ['key', 'snickers', 'stepOnToffee'],
  'frozen-assets': ['slideOntoKey', 'twoKeys'],
  'snack-break': ['snickers'],
  'raising-cane': ['cane'],
  'pop-goes-the-wall': ['popRocks'],
  'sticky-feet': ['stepOnToffee', 'longWayRound'],
  'the-last-crumb': ['lastPoint', 'cane'],
  'treacle-tart': ['stepOnToffee', 'cane'],
  'pick-and-mix': ['cane'],
  'save-some-for-later': ['wayBack', 'popRocks', 'snickers'],
  'toffee-apple': ['sameToffeeTwice', 'snickers'],
  'thin-ice': ['slide', 'slideAway'],
  'lemon-sorbet': ['slideAway'],
  doughnut: ['cane', 'snickers'],
  'two-scoops': ['cheapSlide', 'cane'],
  sweetheart: ['cane', 'snickers'],
  'toffee-ripple': ['slideOntoToffee', 'cane'],
  'bite-the-bullet': ['stepOnTwizzler', 'cane'],
  'lucky-seven': ['stepOnTwizzler', 'twizzler'],
  'liquorice-wheel': ['stepOnTwizzler', 'cane', 'snickers'],
  allsorts: ['stepOnTwizzler', 'cane', 'snickers'],
  bootlaces: ['stepOnTwizzler', 'cane', 'lastPoint'],
  pretzel: ['stepOnTwizzler', 'cane', 'snickers', 'wayBack'],
  'this-way-up': ['stepOnArrow'],
  'sorting-table': ['arrowFromTheSide'],
  lollipop: ['cane', 'snickers'],
  'ribbon-and-bow': ['sameArrowTwice', 'stepOnTwizzler', 'snickers'],
  'chocolate-bar': ['stepOnTwizzler', 'cane', 'snickers', 'lastPoint'],
  'return-to-sender': ['arrowAsWall'],
  'hold-your-fizz': ['savePortal', 'popRocks', 'snickers'],
  'stepping-stones': ['chainPortals', 'popRocks'],
  'double-bubble': ['holdTwoPortals', 'snickers'],
  'sherbet-fountain': ['savePortal', 'cane', 'snickers'],
  'gumball-machine': ['savePortal', 'cane', 'snickers'],
  backfire: ['jumpAway', 'snickers'],
  'under-lock-and-key': ['key', 'twoKeys'],
  gobstopper: ['savePortal', 'chainPortals', 'snickers'],
  stocktaking: ['threeKeys', 'cane', 'snickers'],
  'gingerbread-man': ['popRocks', 'stepOnTwizzler', 'cane', 'snickers'],
  'top-shelf': ['holdTwoPortals', 'wayBack', 'cane', 'snickers'],
  'inside-job': ['jumpOntoKey', 'threeKeys'],
  'ice-lolly': ['jumpOntoIce'],
  'toffee-twist': ['stepOnTwizzler', 'savePortal', 'cane', 'snickers'],
  pinball: ['slideOntoArrow'],
  honeycomb: ['stepOnTwizzler', 'popRocks', 'cane', 'snickers'],
  'ninety-nine': ['savePortal', 'stepOnTwizzler', 'cane', 'snickers'],
  'black-ice': ['slideOntoTwizzler', 'snickers'],
  sugarloaf: ['gateAsWall', 'slideOntoGate'],
  cupcake: ['stepOnTwizzler', 'popRocks', 'wayBack', 'cane', 'snickers'],
  'three-wishes': ['sameGateTwice', 'snickers', 'slide'],
  'butterfly-cake': ['holdTwoPortals', 'wayBack', 'cane', 'snickers'],
  'layer-cake': ['savePortal', 'stepOnTwizzler', 'cane', 'snickers'],
  'red-herring': ['leaveRedKey', 'gateAsWall'],
  'rolling-pin': ['jumpOffArrow', 'snickers'],
  'peppermint-swirl': ['stepOnTwizzler', 'savePortal', 'lastPoint', 'cane', 'snickers'],
  'written-in-sugar': ['stepOnTwizzler', 'popRocks', 'wayBack', 'cane', 'snickers'],
  'royal-icing': ['threeKeys', 'gateAsWall', 'slideOntoGate'],
  'closing-time': ['holdTwoPortals', 'wayBack', 'cane', 'snickers'],
  'the-front-door': ['threeKeys', 'slide', 'stepOnToffee', 'stepOnArrow', 'snickers'],
};

const nameOf = (folder: string) => folder.replace(/^\d+-/, '');
const needsOf = ({ folder }: { folder: string }) => NEEDS[nameOf(folder)] ?? [];

async function load(name: string) {
  const entry = CAMPAIGN.find(({ folder }) => nameOf(folder) === name);
  return toLevel((await readBuiltIn('campaign', entry.folder)).design);
}

function pointingAtTheDoor(level: Level) {
  let state = maze.start(level);
  for (let clicks = 0; clicks < 50; clicks++) {
    const planner = new WalkPlanner(state);
    state = (planner.walkTo(level.exit) ?? planner.jumpTo(level.exit))?.end ?? state;
  }
  return state.status;
}

describe.each(CAMPAIGN)('$folder', async (entry) => {
  const level = await load(nameOf(entry.folder));

  test('is won at its par when nothing is banned', () => {
    expect(fewestMoves(level)).toBe(entry.par);
  });

  test.each(needsOf(entry))("can't be won without the idea %s", (idea) => {
    expect(DOING_WITHOUT[idea](level)).toBeNull();
  });

  const headings = () => [headingForTheDoor(level), headingForTheNearestSweet(level)];
  if (entry.chapter.optional) {
    test('is on the side path because heading for the door, or for the nearest sweet, wins it', () => {
      expect(headings()).not.toEqual([null, null]);
    });
  } else if (entry !== CAMPAIGN[0]) {
    test("can't be won by heading for the door, or for the nearest sweet", () => {
      expect(headings()).toEqual([null, null]);
    });

    test('is won by pointing at the door only if its lesson is to walk round something', () => {
      expect(pointingAtTheDoor(level) === 'won').toBe(['In a Twist', 'Sticky Feet'].includes(entry.title));
    });
  }

  // A released level can't be changed.
  if (![...first, ...second].includes(CAMPAIGN_BOARDS[CAMPAIGN.indexOf(entry)])) {
    test('needs every kind of item that it holds', () => {
      expect(analyse(level, solve(maze.start(level), {}), {}).unneeded).toEqual([]);
    });
  }
});

test('something new arrives at least every six levels', () => {
  const main = CAMPAIGN.filter(({ chapter }) => !chapter.optional);
  const isNew = main.map((entry, index) =>
    needsOf(entry).some((idea) => !main.slice(0, index).flatMap(needsOf).includes(idea)),
  );
  expect(isNew.map((arrives) => (arrives ? 'N' : '.')).join('')).not.toContain('......');
});

test('the simple players do win a level that asks no more of them', async () => {
  expect(headingForTheDoor(await load('first-steps'))).toBe(13);
  expect(pointingAtTheDoor(await load('first-steps'))).toBe('won');
  expect(headingForTheNearestSweet(await load('under-lock-and-key'))).toBe(25);
});

test('in red-herring, the red key is one slide away, and the door needs it', async () => {
  const level = await load('red-herring');
  expect(maze.step(maze.start(level), 'd').state.keys).toEqual(['red-key']);
  expect(fewestMoves(removing('red-key', level))).toBeNull();
});

test('in sugar-low, stamina rules out the way over the top', async () => {
  const level = await load('sugar-low');
  const overTheTop = banning(({ after }) => after.y === 5);
  expect(overTheTop(level)).toBeNull();
  expect(overTheTop({ ...level, settings: { ...level.settings, stamina: null } })).toBe(18);
});

test('in in-a-twist, the Twizzlers spoil the straight way and can all be avoided', async () => {
  const level = await load('in-a-twist');
  expect([DOING_WITHOUT.twizzler(level), fewestMoves(level), DOING_WITHOUT.stepOnTwizzler(level)]).toEqual([
    13, 17, 17,
  ]);
});
