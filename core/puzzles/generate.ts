import { toDesign } from '../level/design';
import type { Effect } from '../level/items';
import { type Level, pointOf } from '../level/level';
import type { Input } from '../rules/game';
import { DIRECTIONS, jumpInput, STEP_INPUTS } from '../rules/maze/moves';
import type { Dice } from '../rules/random';
import { type Generated, titleOf } from '../solver/generator/generate';
import { GRADES, IDEAS, type Idea } from './ideas';
import { type Appraisal, type Brief, judge } from './judge';
import { diceFor, ideaOf, type PuzzleRequest } from './request';
import { JUMP, type Move, type PuzzleRoom, search } from './routes';
import { changed, firstSketch, lopsidedCells, type RoomSketch, roomOf } from './sketch';

export interface Puzzle extends Generated {
  readonly par: number;
  readonly tip: string;
  /** Gives the idea away. */
  readonly clue: string;
}

/** How far the score may drop in one change, at first. It lets a room out of a rut. */
const FIRST_SLACK = 30;
const LOPSIDED_CELL_COST = 2;
/** A room that still has so many flaws half way is given up. */
const HOPELESS = 4;

/** Changes a random room bit by bit, keeping what makes it better. Gives the best flawless room that it met. */
function attempt(brief: Brief, dice: Dice): PuzzleRoom | undefined {
  const { sizes, changes } = brief.grade;
  const size = dice.pick(sizes);
  let sketch: RoomSketch | undefined;
  let now: Appraisal | undefined;
  let best: Appraisal | undefined;
  for (let left = changes; left > 0; left--) {
    if (left === changes / 2 && !best && (!now || now.flaws >= HOPELESS)) break;
    const next: RoomSketch =
      sketch && now ? changed(sketch, now, dice) : firstSketch(size, brief.kinds, dice);
    const room = roomOf(next);
    const slack = dice.between(0, Math.floor((FIRST_SLACK * left) / changes));
    const handicap = LOPSIDED_CELL_COST * lopsidedCells(next);
    const appraisal: Appraisal | undefined =
      room && judge(room, brief, handicap, now ? now.score - slack : -Infinity);
    if (!appraisal) continue;
    [sketch, now] = [next, appraisal];
    if (now.flaws === 0 && now.score > (best?.score ?? -Infinity)) best = now;
  }
  return best?.room;
}

function levelOf(room: PuzzleRoom): Level {
  const { width, tiles, start, exit, settings } = room;
  const items = new Map<number, Effect>();
  tiles.forEach(({ name }, cell) => {
    if (name !== 'wall' && name !== 'floor') items.set(cell, name);
  });
  const walls = Uint8Array.from(tiles, ({ name }) => Number(name === 'wall'));
  const height = tiles.length / width;
  return { width, height, walls, start: pointOf(room, start), exit: pointOf(room, exit), items, settings };
}

function routeTo({ from, way, cell }: Move, room: PuzzleRoom): Input[] {
  if (!from) return [];
  return [
    ...routeTo(from, room),
    way === JUMP ? jumpInput(pointOf(room, cell)) : STEP_INPUTS[DIRECTIONS[way]],
  ];
}

function tipFor({ items, settings }: Level): string {
  if ([...items.values()].includes('portal'))
    return `Pop Rocks jump only ${settings.range} tiles here: straight over one, or to a corner.`;
  return 'Look before you move. Undo is free.';
}

/** The same request always gives the same puzzle: the work is counted in changes, never in time. */
export function generatePuzzle(request: PuzzleRequest): Puzzle {
  const { seed, difficulty } = request;
  const dice = diceFor('room', request);
  const idea: Idea = IDEAS[ideaOf(request)];
  const grade = GRADES[difficulty];
  const aim = dice.between(...grade.aim);
  for (;;) {
    const kinds = dice.pick(idea.mixes[difficulty] ?? []);
    const room = attempt({ grade, idea, kinds, aim }, dice);
    if (!room) continue;
    const { par, wins } = search(room, Infinity);
    const level = levelOf(room);
    const design = toDesign(level, titleOf('Puzzle', seed, difficulty));
    return { design, par, route: routeTo(wins[0], room), tip: tipFor(level), clue: idea.clue };
  }
}
