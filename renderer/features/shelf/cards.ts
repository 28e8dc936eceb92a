import type { ShelfCard, ShelfEntry } from '../../../core/bridge/shelf-calls';
import { restoreLevel, storeLevel } from '../../../core/games/stored-level';
import { toLevel } from '../../../core/level/design';
import type { Pack } from '../../../core/packs/pack';
import { SOLVER_MS } from '../../../core/solver/verdict';
import { call } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { loadLevel } from '../opening/loading/load-level';
import { isAllQuestions } from '../opening/opening-dialog';
import { sketchInLook } from '../packs/level-card';
import { readPackAt } from '../packs/load-pack';
import { playableMazes } from '../packs/playable';

export async function packCard({ title, mazes }: Pack): Promise<ShelfCard> {
  const authors = new Set(mazes.map(({ author }) => author));
  return {
    title,
    author: authors.size === 1 ? mazes[0].author : undefined,
    sketch: mazes[0] && sketchInLook(restoreLevel(mazes[0].setup), mazes[0].look),
    holds: mazes.map((maze) => `${maze.title} ${maze.author ?? ''}`).join(' '),
    stages: (await playableMazes(mazes)).map(({ board, par }) => ({ board, par })),
  };
}

async function mazeCard({ token, title }: ShelfEntry, signal: AbortSignal): Promise<ShelfCard> {
  const { reading, source } = await loadLevel(token, { signal });
  if (!reading.ok) {
    const sketch = await runJob('likeliestSketch', source, { signal });
    return { title, sketch, isInDoubt: isAllQuestions(reading), stages: [] };
  }
  const level = toLevel(reading.design);
  const [board, solved] = await Promise.all([
    call('runs.boardOf', { game: 'maze', setup: storeLevel(level) }),
    runJob('diagnose', { level, ms: SOLVER_MS }, { signal }),
  ]);
  const par = solved.verdict === 'winnable' ? { moves: solved.moves, optimal: solved.optimal } : null;
  return {
    title: reading.title,
    author: reading.design.author,
    sketch: sketchInLook(level, reading.design.look),
    stages: solved.verdict === 'unwinnable' ? [] : [{ board, par }],
  };
}

/** Reads an entry's files, and keeps what they show. */
export async function renewCard(
  entry: ShelfEntry,
  signal: AbortSignal,
  onReplaced: () => void,
): Promise<ShelfCard> {
  const { kind, token, title } = entry;
  const reading = kind === 'maze' ? mazeCard(entry, signal) : readPackAt(token, { signal }).then(packCard);
  // Opening it will say what is wrong.
  const card = await reading.catch(() => ({ title, stages: [] }));
  signal.throwIfAborted();
  // It is only made again next time.
  if (await call('shelf.describe', { kind, token, card, isOpened: false }).catch(() => false)) onReplaced();
  return card;
}
