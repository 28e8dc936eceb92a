import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Copied, copiedCells } from '../../../core/sheets/formats/copied-cells';
import { prompt } from '../../kit/controls/prompts';
import { call } from '../../platform/host';
import { openFromHome, stack } from '../../platform/navigation';
import { reportFailure, toast } from '../../platform/toasts';
import { isRunInProgress, LeaveRun, startAfresh } from '../../play/leave-run';
import { LiveLevel, type Origin } from './loading/live-level';
import type { LoadedLevel } from './loading/load-level';
import { OpeningDialog } from './opening-dialog';

/** Only the latest opening goes on. */
let opening = new AbortController();

async function until(condition: ReadonlySignal<boolean>, signal: AbortSignal): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    signal.addEventListener('abort', () => resolve());
    stop = condition.subscribe((met) => met && resolve());
  });
  stop();
}

const isForShelf = (loaded: LoadedLevel | null): boolean => Boolean(loaded?.isPack || loaded?.isSeveral);

function Opening({ live, done }: { live: LiveLevel; done: (play: boolean) => void }): JSX.Element | null {
  const good = live.good.value;
  const isMany = isForShelf(live.latest.value);
  const mustAsk = good && isRunInProgress();
  useLayoutEffect(() => {
    if (isMany || (good && !mustAsk)) done(true);
  }, [good, isMany, mustAsk, done]);
  if (isMany) return null;
  if (!good)
    return <OpeningDialog live={live} onOpen={(token) => openLevel({ token })} onClose={() => done(false)} />;
  if (!mustAsk) return null;
  return (
    <LeaveRun goOn="Open the maze" onAnswer={done}>
      <strong>{good.reading.title}</strong> is ready. Opening it ends the run that you are playing.
    </LeaveRun>
  );
}

/** Whatever must be said or asked lies over the current screen, which goes only once the level can be played. */
async function playWhenSettled(live: LiveLevel, signal: AbortSignal): Promise<void> {
  const before = stack.peek();
  const hasGoneElsewhere = computed(() => stack.value !== before);
  const wanted =
    isForShelf(live.latest.peek()) ||
    (live.good.peek() && !isRunInProgress()) ||
    (await prompt<boolean>((done) => {
      void until(hasGoneElsewhere, signal).then(() => done(false));
      return <Opening live={live} done={done} />;
    }));
  const { token } = live.origin;
  if (wanted && token && isForShelf(live.latest.peek())) {
    live.close();
    if (live.latest.peek()?.isPack) return startAfresh('pack', { token });
    await call('shelf.addEach', token);
    return startAfresh('shelf', {});
  }
  if (wanted) await openFromHome('level', { live });
  // Otherwise the new screen owns it.
  if (!wanted || !hasGoneElsewhere.peek()) live.close();
}

/** Resolves once there is something to see: the level, its messages or its progress. */
export async function openLevel(origin: Origin): Promise<void> {
  opening.abort();
  opening = new AbortController();
  const { signal } = opening;
  const live = new LiveLevel(origin);
  // Loaded while the files are being read.
  void import('./level-screen');
  await until(
    computed(() => live.latest.value !== null || live.progress.value !== null),
    signal,
  );
  if (signal.aborted) return live.close();
  const playing = reportFailure(() => playWhenSettled(live, signal));
  if (live.good.peek() && !isForShelf(live.latest.peek())) await playing;
}

export async function openCells(copied: Copied): Promise<void> {
  const cells = copiedCells(copied);
  if (!cells)
    return void toast('Select the maze in your spreadsheet and copy it first.', { tone: 'warning' });
  return openLevel({ given: { files: [cells], problems: [] }, isPasted: true });
}
