import { countItems, type ItemCounts, toLevel } from '../../core/level/design';
import { EFFECTS, ITEMS } from '../../core/level/items';
import type { Message } from '../../core/sheets/reading';
import { type Diagnosis, diagnose } from '../../core/solver/diagnose';
import { mendSentence, reasonSentences, verdictSentence } from '../../core/solver/wording';
import {
  type DrawingSummary,
  drawingSummary,
  type LevelOptions,
  type LevelSummary,
  levelLines,
  levelSummary,
  messagesJson,
  type OpenedLevel,
} from '../support/level-input';
import { EXIT } from '../support/output';

export interface CheckOptions extends LevelOptions {
  readonly budget: number;
  readonly report?: string;
  readonly force?: boolean;
}

export interface LevelCheck {
  readonly diagnosis: Diagnosis;
  readonly json: {
    level: LevelSummary;
    itemCounts: ItemCounts;
    drawing: DrawingSummary;
    warnings: Message[];
    files: readonly string[];
  } & DiagnosisJson;
  /** For people. */
  readonly lines: readonly string[];
  readonly exitCode: number;
}

type DiagnosisJson = Pick<Diagnosis, 'verdict'> & Record<string, unknown>;

const EXIT_CODES = { winnable: EXIT.fine, unwinnable: EXIT.negative, undecided: EXIT.undecided } as const;

function diagnosisJson(diagnosis: Diagnosis): DiagnosisJson {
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

/** All that `candy check` says about one level. */
export function checkLevel(opened: OpenedLevel, budgetMs: number): LevelCheck {
  const diagnosis = diagnose(toLevel(opened.design), { ms: budgetMs }, opened.drawing);
  const itemCounts = countItems(opened.design);
  return {
    diagnosis,
    json: {
      level: levelSummary(opened.design),
      itemCounts,
      drawing: drawingSummary(opened.drawing),
      ...diagnosisJson(diagnosis),
      warnings: messagesJson(opened.warnings),
      files: opened.paths,
    },
    lines: [
      ...levelLines(opened),
      ...tileLines(itemCounts),
      verdictSentence(diagnosis),
      ...reasonSentences(diagnosis),
      ...detailLines(diagnosis, opened),
    ],
    exitCode: EXIT_CODES[diagnosis.verdict],
  };
}
