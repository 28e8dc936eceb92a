import { type Design, toDesign } from '../../level/design';
import type { Difficulty, Input } from '../../rules/game';
import { maze } from '../../rules/maze/maze';
import { normalSeed } from '../../rules/random';
import { shorten } from '../solve';
import { constructLevel } from './construct';
import { type GenerateRequest, sizeProblem } from './request';

/** Counted in nodes rather than time, so that every machine finds the same par. */
const PAR_BUDGET = { nodes: 5_000_000 };

export interface Generated {
  readonly design: Design;
  /** Null where the route wins but isn't proven shortest, as happens in large mazes. */
  readonly par: number | null;
  readonly route: readonly Input[];
}

export function titleOf(noun: string, seed: string, difficulty: Difficulty): string {
  const word = normalSeed(seed).replace(/[\s\p{Cc}]+/gu, ' ');
  return `${noun} ${word} (${difficulty})`;
}

/** The same request always gives the same design. Throws a RangeError for a size beyond the limits. */
export function generateLevel(request: GenerateRequest): Generated {
  const problem = sizeProblem(request);
  if (problem) throw new RangeError(problem);
  const { level, route } = constructLevel(request);
  const design = toDesign(level, titleOf('Maze', request.seed, request.difficulty));
  const best = shorten(maze.start(level), PAR_BUDGET, route);
  if (best.verdict !== 'winnable') return { design, par: null, route };
  return { design, par: best.optimal ? best.moves : null, route: best.route };
}
