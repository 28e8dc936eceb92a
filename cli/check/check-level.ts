import { countItems, type ItemCounts, toLevel } from '../../core/level/design';
import { EFFECTS, ITEMS } from '../../core/level/items';
import { cellOf, type Level } from '../../core/level/level';
import { cellsOf } from '../../core/rules/maze/legs';
import { analyse } from '../../core/solver/analysis';
import { type Diagnosis, diagnose } from '../../core/solver/diagnose';
import type { Analysis } from '../../core/solver/verdict';
import { adviceOf, mendSentence, reasonSentences, verdictSentence } from '../../core/solver/wording';
import { type LevelOptions, levelJson, levelLines, type OpenedLevel } from '../support/level-input';
import { EXIT } from '../support/output';

export interface CheckOptions extends LevelOptions {
  readonly budget: number;
  readonly analyse?: boolean;
  readonly report?: string;
  readonly force?: boolean;
}

interface LevelCheck {
  readonly diagnosis: Diagnosis;
  readonly json: object;
  /** For people. */
  readonly lines: readonly string[];
  /** The analysis in sentences, which are among the `lines` too. */
  readonly advice?: readonly string[];
  readonly exitCode: number;
}

const EXIT_CODES = { winnable: EXIT.fine, unwinnable: EXIT.negative, undecided: EXIT.undecided } as const;

function diagnosisJson(diagnosis: Diagnosis): object {
  if (diagnosis.verdict === 'winnable') return { ...diagnosis, route: diagnosis.route.join(' ') };
  if (diagnosis.verdict === 'undecided') return { verdict: diagnosis.verdict };
  const { verdict, cause, causeProven, obstacles, mends } = diagnosis;
  return { verdict, cause, causeProven, ...(obstacles && { obstacles }), mends };
}

function detailLines(diagnosis: Diagnosis, { drawing }: OpenedLevel): string[] {
  if (diagnosis.verdict === 'winnable') return [`Route: ${diagnosis.route.join(' ')}`];
  if (diagnosis.verdict === 'undecided') {
    return diagnosis.untaught ? [] : ['Give it longer with --budget, in milliseconds.'];
  }
  const { mends } = diagnosis;
  if (mends.length === 0) return [];
  const heading = mends.length === 1 ? 'This makes it winnable:' : 'Either of these makes it winnable:';
  return [heading, ...mends.map((mend) => `  ${mendSentence(mend, drawing)}`)];
}

/** A symbol may have been taken for a tile, so say which the level holds. */
function tileLines(counts: ItemCounts): string[] {
  const tiles = EFFECTS.filter((effect) => counts[effect] && !ITEMS[effect].isSweet);
  return tiles.length > 0
    ? [`Tiles: ${tiles.map((effect) => `${ITEMS[effect].name} × ${counts[effect]}`).join(', ')}`]
    : [];
}

/** A larger maze would wrap in a terminal, or scroll the rest away. */
const LARGEST_PICTURE = { width: 60, height: 60 };

function forksPicture(level: Level, { forks, legs }: Analysis): string[] {
  const { width, height, walls, start, exit } = level;
  if (!forks || legs.length === 0 || width > LARGEST_PICTURE.width || height > LARGEST_PICTURE.height)
    return [];
  const marks: string[] = Array.from(walls, (wall) => (wall ? '#' : ' '));
  const layers = { '.': legs.flatMap(cellsOf), S: [start], E: [exit], '+': forks };
  for (const [mark, points] of Object.entries(layers))
    for (const point of points) marks[cellOf(level, point)] = mark;
  const rows = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(' '));
  return ['', ...rows, 'The best routes are dotted, and part at each +.'];
}

function analysisJson({ bestRoutes, unneeded, headingForDoorWins, forks }: Analysis): unknown {
  return { bestRoutes, unneeded, headingForDoorWins, forks: forks?.map(({ x, y }) => [x, y]) ?? null };
}

/** All that `candy check` says about one level. */
export function checkLevel(opened: OpenedLevel, options: CheckOptions): LevelCheck {
  const level = toLevel(opened.design);
  const budget = { ms: options.budget };
  const diagnosis = diagnose(level, budget, opened.drawing);
  const analysis = options.analyse ? analyse(level, diagnosis, budget) : undefined;
  const advice =
    analysis &&
    (diagnosis.verdict === 'winnable' ? adviceOf(analysis, opened.drawing) : []).map(({ text }) => text);
  const itemCounts = countItems(opened.design);
  return {
    diagnosis,
    json: {
      ...levelJson(opened),
      itemCounts,
      ...diagnosisJson(diagnosis),
      ...(analysis && { analysis: analysisJson(analysis) }),
    },
    lines: [
      ...levelLines(opened),
      ...tileLines(itemCounts),
      verdictSentence(diagnosis),
      ...reasonSentences(diagnosis),
      ...detailLines(diagnosis, opened),
      ...(advice ?? []),
      ...(analysis ? forksPicture(level, analysis) : []),
    ],
    advice,
    exitCode: EXIT_CODES[diagnosis.verdict],
  };
}
