import { computed, effect } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Level } from '../../../core/level/level';
import type { Run } from '../../../core/runs/run';
import type { CanvasEvents } from '../../kit/canvas/painter';
import { announce } from '../../kit/controls/announcer';
import { hasSolver } from '../../platform/jobs';
import { Match } from '../../play/match';
import { Coach } from './coach';
import { mazeKit } from './maze-kit';
import { type MazeMatch, MazePilot } from './maze-pilot';
import { CONTEST_STEPS, mazePointer } from './planning/pointing';
import { MazeView } from './view/maze-view';
import { type ItemNames, narrateSurroundings } from './view/narration';

interface MazePlay {
  readonly view: MazeView;
  readonly match: MazeMatch;
  readonly pilot: MazePilot;
  readonly coach: Coach;
  readonly pointer: CanvasEvents;
}

/** The parts that play one level, wired together. */
export function useMazePlay(
  level: Level,
  title: string,
  ghost: Run | undefined,
  names: ItemNames,
  clue?: string,
): MazePlay {
  const view = useMemo(() => new MazeView(level), [level]);
  const play = useMemo(() => {
    const match = new Match({ kit: mazeKit, setup: level, view, title, ghost });
    const coach = new Coach(match, view, clue);
    // Asked again, a hint that says to undo does so.
    const pilot: MazePilot = new MazePilot(match, view, () => {
      const hint = coach.hint.peek();
      if (hint !== 'thinking' && hint?.kind === 'doomed' && hint.undo !== null) pilot.undo(hint.undo);
      else void coach.ask();
    });
    if (!hasSolver()) pilot.pointing.mostSteps = CONTEST_STEPS;
    const pointer = mazePointer(view, match.painter, pilot.pointing);
    return { view, match, coach, pilot, pointer };
  }, [level, view, title, ghost, clue]);
  play.pilot.names = names;

  useLayoutEffect(() => {
    const { view, match, coach, pilot } = play;
    const { pointing } = pilot;
    const watchers = [
      // At once, and again if an unfinished run puts Doug elsewhere.
      match.isResumed.subscribe(() => announce(narrateSurroundings(match.session.state, pilot.names))),
      computed(() => match.state.value.moves).subscribe(() => coach.forget()),
      // A plan holds for one position only.
      match.state.subscribe(() => pointing.cancel()),
      effect(() => {
        view.highlights.aim = pointing.aim.value;
        view.highlights.jumping = pointing.jumping.value;
        match.painter.request();
      }),
    ];
    return () => {
      for (const stop of watchers) stop();
      coach.forget();
      pilot.stop();
    };
  }, [play]);
  return play;
}
