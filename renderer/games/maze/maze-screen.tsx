import { computed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Design, toLevel } from '../../../core/level/design';
import { cellOf, type Level } from '../../../core/level/level';
import { packInputs } from '../../../core/rules/replay';
import type { Run } from '../../../core/runs/run';
import type { Placement } from '../../../core/sheets/placement';
import type { Diagnosis } from '../../../core/solver/diagnose';
import type { Par } from '../../../core/solver/verdict';
import { SOLVER_MS } from '../../../core/solver/verdict';
import { parText, reasonSentences } from '../../../core/solver/wording';
import { Button } from '../../kit/controls/button';
import { useLoaded } from '../../kit/controls/use-loaded';
import { useUndoCommands } from '../../kit/input/controls';
import { NO_OWN_SPRITES, type OwnSprites } from '../../kit/maze-art/items';
import { LOOK_THEMES, type Theme } from '../../kit/maze-art/themes';
import { hasSolver, runJob } from '../../platform/jobs';
import { hasScreen, openScreen } from '../../platform/navigation';
import { LevelActions, LevelButtons, LevelCommands } from '../../play/level-actions';
import { Meter } from '../../play/meter';
import { PlayScreen } from '../../play/play-screen';
import { MazeAdvice, WhyNot } from './maze-advice';
import { mazeEnding, type NextStep } from './maze-ending';
import { MazeFooter } from './maze-footer';
import { mazeKit, mazeKitIn } from './maze-kit';
import type { MazeMatch } from './maze-pilot';
import { PlanCard } from './planning/plan-card';
import { useMazePlay } from './use-maze-play';
import { isLowOnStamina } from './view/stamina-badge';

export interface MazeScreenProps {
  /** Another design starts a new run. */
  readonly design: Design;
  readonly title: string;
  /** Where the maze lies on its author's sheet, for advice that names cells. */
  readonly placement?: Placement;
  /** In place of the design's own. */
  readonly tip?: string;
  /** A picture of whoever gives the tip. */
  readonly adviser?: string;
  /** Where the design has no look of its own. */
  readonly theme?: Theme;
  /** Shown in the result, under the stars. */
  readonly afterword?: ComponentChildren;
  /** Where it was worked out beforehand. */
  readonly par?: Par;
  readonly ghost?: Run;
  /** Offered after a win. */
  readonly next?: NextStep;
  /** The result shows the stars, and keeps the scores a click away. */
  readonly forStars?: boolean;
  /** A test play, which stays off the leaderboard. */
  readonly practice?: boolean;
  /** Such as a random or pasted maze, which is hard to come back to. */
  readonly fleeting?: boolean;
  readonly ownSprites?: OwnSprites;
  /** More for the title bar, after par. */
  readonly meters?: ComponentChildren;
  /** A row above the maze. */
  readonly banner?: ComponentChildren;
  /** More for the pause dialog, where a gamepad can reach it. */
  readonly pauseMenu?: (resume: () => void) => ComponentChildren;
  /** By default, the editor opens on a copy of the design. */
  readonly onEdit?: () => unknown;
  /** Told whether there is a run that leaving would throw away. */
  readonly onRunInProgress?: (inProgress: boolean) => void;
}

const SHOW_ME_STEP_MS = 190;

function useDiagnosis(level: Level, borders = false): Diagnosis | undefined {
  const solved = useLoaded(
    async (signal) => ({
      level,
      diagnosis: hasSolver()
        ? await runJob('diagnose', { level, ms: SOLVER_MS, drawn: { borders } }, { signal })
        : undefined,
    }),
    [level, borders],
  );
  return solved?.level === level ? solved.diagnosis : undefined;
}

function parOrVerdict(par: Par | null, diagnosis: Diagnosis | undefined): string {
  if (par) return parText(par);
  if (diagnosis?.verdict === 'unwinnable') return 'none';
  return hasSolver() && !diagnosis ? '…' : '?';
}

function LowStaminaGlow({ match }: { match: MazeMatch }): JSX.Element | null {
  return isLowOnStamina(match.state.value) ? <div class="danger-glow" /> : null;
}

export function MazeScreen(props: MazeScreenProps): JSX.Element {
  const { design, title, ownSprites = NO_OWN_SPRITES, onRunInProgress } = props;
  const theme = design.look ? LOOK_THEMES[design.look] : props.theme;
  const level = useMemo(() => toLevel(design), [design]);
  const names = useMemo(
    () => new Map(design.items.map((item) => [cellOf(design, item), item.name])),
    [design],
  );
  const [race, setRace] = useState({ level, ghost: props.ghost });
  const { view, match, pilot, coach, pointer } = useMazePlay(
    level,
    title,
    race.level === level ? race.ghost : undefined,
    names,
    design.clue,
  );
  const diagnosis = useDiagnosis(level, props.placement?.borders);
  const [hiddenFor, setHiddenFor] = useState<Level>();
  const unwinnable = diagnosis?.verdict === 'unwinnable' ? diagnosis : null;
  const explained = hiddenFor === level ? null : unwinnable;
  const winnable = diagnosis?.verdict === 'winnable' ? diagnosis : null;
  const par = props.par ?? winnable;

  useLayoutEffect(() => {
    view.ownSprites = ownSprites;
    view.theme = theme;
    view.highlights.reach = explained?.reach ?? null;
    view.highlights.mend = explained?.mends.find((mend) => mend.kind === 'sweet') ?? null;
    match.painter.request();
  }, [view, match, ownSprites, theme, explained]);

  const hasMoved = useMemo(() => computed(() => match.state.value.moves > 0), [match]);
  const inProgress = hasMoved.value && match.phase.value !== 'ended';
  useLayoutEffect(() => onRunInProgress?.(inProgress), [onRunInProgress, inProgress]);

  useUndoCommands(pilot);
  const hasLevelActions = useContext(LevelActions).length > 0;

  const restart = (): void => {
    pilot.stop();
    coach.forget();
    match.restart();
  };
  const editCopy = (): unknown => openScreen('editor', { design: { ...design, title } });
  const edit = props.onEdit ?? (hasScreen('editor') ? editCopy : null);
  const showMe =
    winnable &&
    (() => {
      match.markAssisted();
      const times = winnable.route.map((_, index) => (index + 3) * SHOW_ME_STEP_MS);
      const run = { ...mazeKit.contestOf(level), inputs: packInputs(winnable.route), times };
      const loadKit = async (): Promise<typeof mazeKit> => mazeKitIn(theme);
      return openScreen('replay', { run, title: `${title}: the best route`, loadKit });
    });

  return (
    <PlayScreen
      match={match}
      pilot={pilot}
      practice={props.practice}
      fleeting={props.fleeting}
      label={`Maze: ${title}`}
      tune={design.look}
      onAgain={restart}
      onRace={(ghost) => setRace({ level, ghost })}
      ending={(state) =>
        mazeEnding(state, {
          par: par?.optimal ? par.moves : undefined,
          next: props.next,
          afterword: props.afterword,
          forStars: props.forStars === true && !match.options.ghost,
          onShowMe: showMe,
        })
      }
      meters={
        <>
          <Meter label="Par">{parOrVerdict(par, diagnosis)}</Meter>
          {props.meters}
        </>
      }
      banner={props.banner}
      aside={
        explained && (
          <WhyNot
            diagnosis={explained}
            placement={props.placement}
            onEdit={edit}
            onClose={() => setHiddenFor(level)}
          />
        )
      }
      advice={
        <MazeAdvice
          match={match}
          pilot={pilot}
          coach={coach}
          adviser={props.adviser}
          tip={props.tip ?? design.tip ?? (winnable ? reasonSentences(winnable).join(' ') : '')}
        />
      }
      footer={<MazeFooter match={match} pilot={pilot} onRestart={restart} onShowMe={showMe} onEdit={edit} />}
      pauseMenu={{
        page: hasLevelActions ? { title: 'This maze', icon: 'map' } : undefined,
        controls: (
          <>
            {hasSolver() && (
              <Button icon="eye" disabled={!showMe} onClick={() => showMe?.()}>
                Show me
              </Button>
            )}
            {edit && (
              <Button icon="pencil" onClick={edit}>
                Edit this maze
              </Button>
            )}
            {hasLevelActions && <LevelButtons />}
            {props.pauseMenu?.(() => match.resume())}
          </>
        ),
      }}
      canvasEvents={pointer}
    >
      <LowStaminaGlow match={match} />
      <PlanCard pointing={pilot.pointing} view={view} state={match.state} names={names} />
      <LevelCommands design={design} title={title} ownSprites={ownSprites} />
    </PlayScreen>
  );
}
