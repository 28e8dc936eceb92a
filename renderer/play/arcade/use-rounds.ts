import { useMemo, useState } from 'preact/hooks';
import { runTitle } from '../../../core/games/mode-boards';
import type { GameId } from '../../../core/games/names';
import type { ChaseSetup } from '../../../core/rules/chase/setup';
import type { GameEvent, Input, ModeSetup } from '../../../core/rules/game';
import { FirstKey } from '../../../core/rules/runner/runner';
import { seedFrom } from '../../../core/rules/seed-words';
import type { Run } from '../../../core/runs/run';
import { rulesOf } from '../../../core/runs/run-rules';
import type { Press } from '../../kit/input/controls';
import { changePreferences, preferences } from '../../platform/preferences';
import type { GameKit, GameStart } from '../game-kit';
import { Match } from '../match';
import type { Pilot } from '../play-screen';

/** What a player may choose besides the seed. */
type Choices = Partial<Omit<ChaseSetup, 'seed'>>;

export interface Seeded extends Choices {
  readonly seed: string;
}

/** Where a game keeps its choices between visits. */
export interface ChoiceStore<Setup> {
  recall(): Omit<Setup, 'seed'>;
  remember(changed: Choices): void;
}

/** For a game whose only choice is its difficulty. */
export function storedDifficulty(game: GameId): ChoiceStore<ModeSetup> {
  return {
    recall: () => ({ difficulty: preferences.peek().difficulties?.[game] ?? 'normal' }),
    remember: ({ difficulty = 'normal' }) =>
      changePreferences({ difficulties: { ...preferences.peek().difficulties, [game]: difficulty } }),
  };
}

/** Gathers presses into the input of the coming tick. */
export interface TickKeys<State = unknown> {
  /** Answers whether the game has a use for it. */
  press(press: Press): boolean;
  release?(press: Press): void;
  take(state: State): Input;
}

interface Round<Setup> {
  readonly setup: Setup;
  /** The seed was typed or given, so playing again keeps it. */
  readonly seedChosen: boolean;
  readonly ghost?: Run;
}

export interface Seeding {
  readonly seed: string;
  readonly chosen: boolean;
  choose(seed: string): void;
  drawNew(): void;
}

export interface Rounds<Setup, State, Event extends GameEvent, Keys> {
  readonly match: Match<Setup, State, Event>;
  readonly pilot: Pilot;
  readonly keys: Keys;
  readonly seeding: Seeding;
  change(changed: Choices): void;
  race(ghost: Run): void;
  again(): void;
}

function newSeed(): string {
  return seedFrom(Math.random());
}

/** A race is under the ghost's version of the rules, and goes on the ghost's board. */
function underRulesOf<Setup, State, Event extends GameEvent>(
  ghost: Run,
  kit: GameKit<Setup, State, Event>,
): typeof kit {
  return {
    ...kit,
    game: rulesOf(ghost).game as typeof kit.game,
    contestOf: (setup) => ({ ...kit.contestOf(setup), rulesVersion: ghost.rulesVersion }),
  };
}

/** One round after another of a seeded game. Each has a match and keys of its own, so nothing carries over. */
export function useRounds<Setup extends Seeded, State, Event extends GameEvent, Keys extends TickKeys<State>>(
  kit: GameKit<Setup, State, Event>,
  Keys: new () => Keys,
  asked: GameStart,
  store?: ChoiceStore<Setup>,
): Rounds<Setup, State, Event, Keys> {
  function roundOf({ seed, difficulty, ghost }: GameStart): Round<Setup> {
    const last: Choices = store?.recall() ?? {};
    // A race is on the ghost's terms, but with the player's own controls.
    if (ghost?.game === kit.id)
      return {
        setup: { ...ghost.setup, ...(last.scheme && { scheme: last.scheme }) } as Setup,
        seedChosen: true,
        ghost,
      };
    const chosen = last.difficulty && difficulty ? { ...last, difficulty } : last;
    return { setup: { ...chosen, seed: seed ?? newSeed() } as Setup, seedChosen: seed !== undefined };
  }

  const [round, start] = useState(() => roundOf(asked));
  const { setup, ghost, seedChosen } = round;
  // No view depends on the setup, and keeping one keeps its painted scenery.
  const view = useMemo(() => kit.createView(setup), [kit]);
  const play = useMemo(() => {
    const keys = new Keys();
    const title = runTitle(kit.id, setup.seed);
    const nextInput = (): Input => keys.take(match.session.state);
    const match = new Match({
      kit: ghost ? underRulesOf(ghost, kit) : kit,
      setup,
      view,
      title,
      ghost,
      nextInput,
    });
    const pilot: Pilot = {
      press: (press) => {
        const used = keys.press(press);
        if (used || press === 'confirm') match.run();
        return used;
      },
      release: (press) => keys.release?.(press),
    };
    return { match, pilot, keys };
  }, [round]);

  const seeding: Seeding = {
    seed: setup.seed,
    chosen: seedChosen,
    choose: (seed) =>
      start({ setup: { ...setup, seed }, seedChosen: true, ghost: seed === setup.seed ? ghost : undefined }),
    drawNew: () => start({ setup: { ...setup, seed: newSeed() }, seedChosen: false }),
  };
  return {
    ...play,
    seeding,
    change: (changed) => {
      store?.remember(changed);
      // A ghost of another difficulty or goal would be no fair race.
      start({ setup: { ...setup, ...changed }, seedChosen, ghost: changed.scheme && ghost });
    },
    race: (ghost) => start(roundOf({ ghost })),
    again: seedChosen ? () => start({ ...round }) : seeding.drawNew,
  };
}

/** The keys of a game that is played by taps, of which each tick takes the first. */
export function tappedKeys(inputs: Readonly<Partial<Record<Press, Input>>>): new () => TickKeys {
  return class {
    private readonly first = new FirstKey();

    press(press: Press): boolean {
      const input = inputs[press];
      if (input) this.first.press(input);
      return input !== undefined;
    }

    take(): Input {
      return this.first.take();
    }
  };
}
