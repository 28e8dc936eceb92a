import { DIFFICULTIES, type Difficulty } from '../rules/game';
import { Dice, normalSeed, seedRandom } from '../rules/random';
import { seedFrom } from '../rules/seed-words';
import { IDEAS, type IdeaName } from './ideas';

export interface PuzzleRequest {
  /** Any word. */
  readonly seed: string;
  readonly difficulty: Difficulty;
}

/** Earlier days have a maze of corridors, which people have already played. */
export const FIRST_PUZZLE_DAY = '2027-01-03';

const WINS_PER_DIFFICULTY = 3;
/** In a run, an idea doesn't come back within so many puzzles. */
const IDEAS_APART = 4;

export function diceFor(purpose: string, { seed, difficulty }: PuzzleRequest): Dice {
  return new Dice(seedRandom(`${purpose} ${difficulty} ${normalSeed(seed)}`));
}

export function ideaOf(request: PuzzleRequest): IdeaName {
  const names = Object.keys(IDEAS) as IdeaName[];
  return diceFor('idea', request).pick(names.filter((name) => request.difficulty in IDEAS[name].mixes));
}

/** The puzzle that follows those won so far in a run. */
export function nextInRun(won: readonly PuzzleRequest[]): PuzzleRequest {
  const step = DIFFICULTIES.indexOf(won[0].difficulty) + Math.floor(won.length / WINS_PER_DIFFICULTY);
  const difficulty = DIFFICULTIES[Math.min(step, DIFFICULTIES.length - 1)];
  const recent = won.slice(-IDEAS_APART).map(ideaOf);
  const dice = diceFor(`run ${won.length}`, won[0]);
  for (;;) {
    const next = { seed: seedFrom(dice.between(0, 1_000_000)), difficulty };
    if (!recent.includes(ideaOf(next))) return next;
  }
}
