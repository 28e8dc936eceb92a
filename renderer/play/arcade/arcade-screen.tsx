import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { GOALS, SCHEMES } from '../../../core/rules/chase/setup';
import { DIFFICULTIES, type GameEvent } from '../../../core/rules/game';
import type { BoardEntry } from '../../../core/runs/board';
import { withCommas } from '../../../core/text/words';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import type { CanvasEvents } from '../../kit/canvas/painter';
import { announce } from '../../kit/controls/announcer';
import { Choice } from '../../kit/controls/choice';
import { useLoaded } from '../../kit/controls/use-loaded';
import { players } from '../../platform/players';
import type { Match } from '../match';
import { PlayScreen } from '../play-screen';
import { Scorekeeping } from '../scorekeeper';
import { OtherSeed, SeedField } from './seed-field';
import type { Rounds, Seeded } from './use-rounds';
import './arcade.css';

/** A game is offered those that its setup has. */
const CHOICES = [
  { name: 'difficulty', label: 'Difficulty', options: DIFFICULTIES },
  { name: 'goal', label: 'Goal', options: GOALS },
  { name: 'scheme', label: 'Controls', options: SCHEMES },
] as const;

interface ArcadeScreenProps<Setup, State, Event extends GameEvent> {
  readonly rounds: Rounds<Setup, State, Event, unknown>;
  /** What a screen reader calls the playfield. */
  readonly label: string;
  /** Shown until the first key, with the keys that start the game. */
  readonly aim: string;
  readonly startKeys: ComponentChildren;
  /** For a game in which anything over the playfield could hide an enemy. */
  readonly aimInFooter?: boolean;
  readonly ending: (state: State) => { readonly headline: string; readonly story: ComponentChildren };
  readonly best?: BoardEntry | null;
  readonly canvasEvents?: CanvasEvents;
  /** The keys, for the footer. */
  readonly children: ComponentChildren;
}

/** The player's record on this round's board. */
export function useBest<Setup, State, Event extends GameEvent>(
  match: Match<Setup, State, Event>,
): BoardEntry | null | undefined {
  const keeper = useContext(Scorekeeping);
  const { kit, setup } = match.options;
  return useLoaded(async () => {
    // The round before may hand in its run later in this same render.
    await Promise.resolve();
    return keeper?.bestAt(kit.contestOf(setup));
  }, [match, players.value.current]);
}

/** The screen of every game that ticks and starts from a seed. */
export function ArcadeScreen<Setup extends Seeded, State, Event extends GameEvent>(
  props: ArcadeScreenProps<Setup, State, Event>,
): JSX.Element {
  const { rounds, aim, best } = props;
  const { match, seeding } = rounds;
  const setup: Seeded = match.options.setup;
  useLayoutEffect(() => announce(aim), [match, aim]);

  const startPrompt = match.phase.value === 'ready' && (
    <div class="start-prompt">
      <strong>{aim}</strong>
      {props.startKeys}
    </div>
  );
  const choices = (): ComponentChildren =>
    CHOICES.map(({ name, label, options }) => {
      const value = setup[name];
      // A click on the option that is already on must not throw the run away.
      const onChange = (chosen: string): unknown => chosen !== value && rounds.change({ [name]: chosen });
      return (
        value && (
          <div key={name} class="game-setting">
            <small aria-hidden="true">{label}</small>
            <Choice label={label} options={options} value={value} onChange={onChange} />
          </div>
        )
      );
    });
  return (
    <PlayScreen
      match={match}
      pilot={rounds.pilot}
      label={props.label}
      onAgain={rounds.again}
      onRace={rounds.race}
      ending={(state) => {
        const { headline, story } = props.ending(state);
        const score = match.finished.value?.score ?? 0;
        return {
          headline,
          picture: DOUG_PICTURES[match.session.status === 'won' ? 'cheer' : 'dizzy'],
          details: (
            <>
              <p class="result-score">
                <strong>{withCommas(score)}</strong> {score === 1 ? 'point' : 'points'}
              </p>
              <p>{story}</p>
            </>
          ),
          extras: <OtherSeed seeding={seeding} />,
        };
      }}
      meters={<SeedField seeding={seeding} match={match} />}
      canvasEvents={props.canvasEvents}
      footer={
        <>
          {props.aimInFooter && startPrompt}
          {props.children}
          <span class="spacer" />
          {best?.score !== undefined && <strong class="best-score">Best {withCommas(best.score)}</strong>}
          {choices()}
        </>
      }
      pauseMenu={{
        page: { title: setup.difficulty ? 'Seed and difficulty' : 'Seed', icon: 'dice' },
        controls: (
          <>
            <p class="soft">A change starts a new run.</p>
            {choices()}
            <SeedField seeding={seeding} />
          </>
        ),
      }}
    >
      {!props.aimInFooter && startPrompt}
    </PlayScreen>
  );
}
