import type { ReadonlySignal, Signal } from '@preact/signals';
import { type Design, toLevel } from '../../../../core/level/design';
import type { Diagnosis } from '../../../../core/solver/diagnose';
import { type Analysis, SOLVER_MS, UNANALYSED } from '../../../../core/solver/verdict';
import { runJob } from '../../../platform/jobs';
import { markRouteShown } from '../../scores/stored-progress';

/** A verdict and the design that it is about, which may have been drawn over since. */
export interface Judgement {
  readonly design: Design;
  readonly diagnosis: Diagnosis;
  /** Follows the verdict, where the maze can be won. */
  readonly analysis?: Analysis;
}

/** The brush must rest this long before the solver is asked. */
const REST_MS = 140;

/** Keeps a verdict up to date. Any change ends the search under way. Returns the way to stop. */
export function keepJudging(
  designs: ReadonlySignal<Design>,
  judgement: Signal<Judgement | null>,
): () => void {
  let search = new AbortController();
  let timer: number | undefined;
  const abandon = (): void => {
    clearTimeout(timer);
    search.abort();
  };
  const judge = async (design: Design): Promise<void> => {
    search = new AbortController();
    const { signal } = search;
    const diagnosis = await runJob('diagnose', { level: toLevel(design), ms: SOLVER_MS }, { signal }).catch(
      (): Diagnosis => ({ verdict: 'undecided' }),
    );
    if (signal.aborted) return;
    judgement.value = { design, diagnosis };
    if (diagnosis.verdict !== 'winnable') return;
    const asked = { design, verdict: diagnosis, ms: SOLVER_MS };
    const analysis = await runJob('analyse', asked, { signal }).catch(() => UNANALYSED);
    if (!signal.aborted) judgement.value = { design, diagnosis, analysis };
  };
  const unsubscribe = designs.subscribe((design) => {
    abandon();
    const last = judgement.peek();
    const isJudged = last?.design === design && (last.analysis || last.diagnosis.verdict !== 'winnable');
    if (!isJudged) timer = window.setTimeout(() => void judge(design), REST_MS);
  });
  return () => {
    unsubscribe();
    abandon();
  };
}

/** The drawing must rest this long, so that marking never gets in the brush's way. */
const MARKING_REST_MS = 1000;

/** The editor draws the best route, so the maze that it opens on and those drawn from it count as seen. Returns the way to stop. */
export function keepMarkingSeen(designs: ReadonlySignal<Design>): () => void {
  let marked: Design | undefined;
  let timer: number | undefined;
  const mark = (): void => {
    clearTimeout(timer);
    if (marked === designs.peek()) return;
    marked = designs.peek();
    void markRouteShown(marked);
  };
  mark();
  const unsubscribe = designs.subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(mark, MARKING_REST_MS);
  });
  window.addEventListener('pagehide', mark);
  return () => {
    window.removeEventListener('pagehide', mark);
    unsubscribe();
    mark();
  };
}
