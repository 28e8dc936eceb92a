import { howMany, sum } from '../../counting';
import { areAlike, distance, isDark, lightnessOf } from '../../find/colours';
import { isGround } from '../../find/meanings';
import type { Role } from '../../reading';
import { type Candidate, type Counted, groupsWith, isBare, isLineArt } from '../candidates/candidate';
import { type CellKind, isMixed } from '../candidates/drawing';
import type { Terms } from './weights';

const MOST_LOOKS = 12;
/** With more colours than this in its walls, a maze is painted in any colour that came to hand. */
const RAINBOW = 3;
const BLACK_TO_WHITE = distance('#000000', '');
const { log1p, min, max } = Math;

/** From a third for one cell, to 1 for eight or more. */
const presence = ([, cells]: Counted): number => min(1, log1p(cells) / log1p(8));
const total = (counts: readonly Counted[]): number => sum(counts, ([, cells]) => cells);

/** The commonest look of the walls, and of the floor, needs no explaining. These are the others that nothing explains. */
function othersOf({ chosen }: Candidate, counts: readonly Counted[], role: Role): Counted[] {
  const others = counts
    .slice(1)
    .filter(([group]) => chosen[group.index].source === 'evidence' && !isMixed(group));
  const makesWalls = ([{ index, kinds, text }]: Counted): boolean =>
    chosen[index].role === 'wall' &&
    kinds.some((kind) => chosen[(text ? kind.fill : kind.text).index].role !== 'wall');
  return role === 'wall' ? others.filter(makesWalls) : others.slice(0, MOST_LOOKS);
}

/** Scores what is typed in the walls and the floor. */
export function scoreTexts(terms: Terms, candidate: Candidate): void {
  const { drawing, chosen, roles } = candidate;
  const [walls, floors] = [groupsWith(candidate, 'wall', 'text'), groupsWith(candidate, 'floor', 'text')];
  const shareOf = (counts: readonly Counted[], test: (kind: CellKind, at: number) => unknown): number =>
    sum(drawing.kinds.entries(), ([at, kind]) =>
      roles[at] === (counts === walls ? 'wall' : 'floor') && test(kind, at) ? kind.count : 0,
    ) / max(1, total(counts));
  const strange = othersOf(candidate, walls, 'wall').filter(
    (one) => one[0].text?.meanings[0]?.subject !== 'wall' && !(isLineArt(one) && isLineArt(walls[0])),
  );

  terms.usualWalls = shareOf(walls, ({ shown }) => shown.role === 'wall');
  terms.usualFloor = shareOf(floors, ({ shown }) => shown.role === 'floor');
  terms.oneIsWall =
    shareOf(walls, ({ shown }) => shown.key === '1') - shareOf(walls, ({ shown }) => shown.key === '0');
  terms.bareWalls = shareOf(walls, (_, at) => isBare(candidate, at));
  terms.halfBare = Number(terms.bareWalls > 0 && terms.bareWalls < 1);
  // A floor that was typed everywhere, and painted over in places, is hardly against its symbol.
  const against = (counts: readonly Counted[], usual: Role, power: number): number =>
    sum(counts, ([{ text, count, index }, cells]) =>
      text?.role === usual && chosen[index].source !== 'key' ? (cells / count) ** power : 0,
    );
  terms.againstUsual = against(floors, 'wall', 1) + against(walls, 'floor', 2);
  terms.splitText = howMany(
    floors,
    ([group, cells]) => group.text?.key && !group.text.role && !isMixed(group) && cells * 5 < group.count,
  );
  terms.mixedText =
    total(floors.slice(1).filter(([group]) => !isMixed(group) || group.text?.kind !== 'number')) /
    max(1, total(floors));
  terms.floorTexts = sum(othersOf(candidate, floors, 'floor'), presence);
  terms.wallTexts = log1p(sum(strange.slice(0, MOST_LOOKS), presence));
  terms.wallSpecks += howMany(strange, ([, cells]) => cells <= max(2, total(walls) / 30));
  terms.words = log1p(
    howMany(
      floors,
      ([{ text, count, index }]) => text?.kind === 'word' && count < 4 && chosen[index].source !== 'answer',
    ) + howMany(walls, ([{ text, count }]) => text?.kind === 'word' && text.role === 'wall' && count < 3),
  );
  const isBuried = ({ shown, fill }: CellKind): boolean =>
    chosen[fill.index].role === 'wall' && shown.kind === 'sign' && !isGround(shown);
  terms.buried = terms.usualWalls > 0.5 ? min(2, howMany(drawing.kinds, isBuried)) : 0;
  const keyed = chosen.filter(
    ({ source, role, line }) =>
      source === 'key' || (role === 'wall' && line?.label.meanings[0]?.subject === role),
  );
  // A key that names the walls is no support for walls of mostly another look.
  const heeded = keyed.some(({ role }) => role === 'wall')
    ? shareOf(
        walls,
        ({ text, fill }) => keyed.includes(chosen[text.index]) || keyed.includes(chosen[fill.index]),
      )
    : 1;
  terms.keyed = heeded > 0.5 ? log1p(keyed.length) : 0;
}

/** Scores the colours of the walls and the floor. */
export function scoreFills(terms: Terms, candidate: Candidate): void {
  const [walls, floors] = [groupsWith(candidate, 'wall', 'fill'), groupsWith(candidate, 'floor', 'fill')];
  const [wallFill, floorFill] = [walls, floors].map(([first]) => first?.[0].fill ?? '');
  const lightness = (counts: readonly Counted[]): number =>
    counts.length === 0 ? 1 : sum(counts, ([{ fill }, cells]) => lightnessOf(fill) * cells) / total(counts);
  terms.darker = walls.length > 0 ? lightness(floors) - lightness(walls) : 0;

  const wallPaint = walls
    .slice(0, MOST_LOOKS)
    .map(([{ fill }]) => fill)
    .filter((fill) => fill !== floorFill);
  /** From -1 for the floor's colour to 1 for that of some walls. */
  const solidity = (fill: string, others: readonly string[]): number => {
    const toWall = min(BLACK_TO_WHITE, ...others.map((other) => distance(fill, other)));
    return (distance(fill, floorFill) - toWall) / (distance(fill, floorFill) + toWall || 1);
  };
  const inWalls = othersOf(candidate, walls, 'wall');
  const unlike = inWalls.filter(([{ fill }]) => !areAlike(fill, wallFill));
  terms.wallColours = log1p(unlike.length);
  terms.paleWalls = sum(inWalls.slice(0, MOST_LOOKS), ([{ fill }]) =>
    max(
      0,
      -solidity(
        fill,
        wallPaint.filter((other) => other !== fill),
      ),
    ),
  );
  const specks = unlike.filter(([, cells]) => cells <= max(2, total(walls) / 30));
  // Among many colours none is out of place, and among painted walls nor is black, unless it cuts the floor.
  const isOdd = ([{ fill }]: Counted): boolean =>
    !wallFill || terms.parts > 0 || !terms.joined || !areAlike(fill, '#000000');
  if (walls.length <= 2 * RAINBOW && walls.length - specks.length <= RAINBOW)
    terms.wallSpecks += howMany(specks, isOdd);

  // Where the walls are empty cells, all paint is floor.
  if (terms.bareWalls === 1 || floors.length === 0) return;
  const onFloor = othersOf(candidate, floors, 'floor');
  const solid = [...wallPaint, '#000000'];
  terms.mixedPaint = 1 - floors[0][1] / total(floors);
  terms.floorColours = sum(onFloor, presence);
  terms.darkFloor = sum(onFloor, (one) => max(0, solidity(one[0].fill, solid)) * presence(one) ** 2);
  // Black is a wall's colour in any maze, and so is all dark paint in a typed maze whose walls are coloured too.
  const isWallShade = (fill: string): boolean =>
    areAlike(fill, wallFill) ||
    areAlike(fill, '#000000') ||
    (wallFill !== '' && terms.usualWalls * terms.usualFloor > 0.5);
  terms.wallShade = howMany(
    onFloor,
    ([{ fill }]) => isDark(fill) && !areAlike(fill, floorFill) && wallFill !== floorFill && isWallShade(fill),
  );
  terms.rainbow =
    wallPaint.length > RAINBOW ? howMany(onFloor, ([{ fill }]) => fill && solidity(fill, solid) > 0) : 0;
}
