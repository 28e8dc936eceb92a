import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type ChaseEvent, type ChaseState, chase } from '../../../core/rules/chase/chase';
import type { ChaseSetup, Goal } from '../../../core/rules/chase/setup';
import { DIRECTIONS } from '../../../core/rules/maze/moves';
import { count } from '../../../core/text/words';
import { KeyHint } from '../../kit/input/key-names';
import { changePreferences, preferences } from '../../platform/preferences';
import { ArcadeScreen } from '../../play/arcade/arcade-screen';
import { type ChoiceStore, useRounds } from '../../play/arcade/use-rounds';
import type { GameHelp, GameKit, GameStart } from '../../play/game-kit';
import { Meter, useDerived } from '../../play/meter';
import { ChaseView } from './chase-view';
import { HeldKeys } from './held-keys';
import { CHASE_SOUNDS } from './sounds';
import { CHASE_PICTURES } from './sprites';
import './chase.css';

export const HELP: GameHelp = {
  goal: 'Collect every sweet without being caught.',
  things: [
    [CHASE_PICTURES.player, 'Doug', 'Hold two keys to move at a slant.'],
    [CHASE_PICTURES.sweet, 'Sweets', 'One point each, and you need them all.'],
    [CHASE_PICTURES.enemy, 'Humbugs', 'They wander. One touch and you lose.'],
    [CHASE_PICTURES.exit, 'The way out', 'In Escape, it opens once you have every sweet.'],
  ],
  rules: [
    'Collect is won with the last sweet. In Escape you must then reach the way out.',
    'With Direct controls you move the way you press. With Steering, up and down drive, and left and right turn.',
    'A harder game has more sweets and more enemies, which go faster and further.',
    'Wins rank by time, above losses, which rank by points.',
    'The same seed word always gives the same arena.',
  ],
};

function ChaseMeters({ state }: { state: ReadonlySignal<ChaseState> }): JSX.Element {
  const points = useDerived(state, (now) => now.points);
  const needed = useDerived(state, (now) => now.needed);
  const door = useDerived(state, (now) => now.exit && (now.exitOpen ? 'Open' : 'Locked'));
  return (
    <>
      <Meter label="Points">
        <img src={CHASE_PICTURES.sweet} alt="" />
        {points}
      </Meter>
      <Meter label="Needed">{needed}</Meter>
      {door && (
        <Meter label="Door">
          <img src={CHASE_PICTURES[door === 'Open' ? 'exit' : 'lockedExit']} alt={door} />
        </Meter>
      )}
    </>
  );
}

export const kit: GameKit<ChaseSetup, ChaseState, ChaseEvent> = {
  id: 'chase',
  game: chase,
  contestOf: (setup) => ({ game: 'chase', setup }),
  createView: () => new ChaseView(),
  sounds: CHASE_SOUNDS,
  Meters: ChaseMeters,
};

const AIMS: Readonly<Record<Goal, string>> = {
  collect: 'Eat every sweet. Dodge the humbugs!',
  escape: 'Eat every sweet, then reach the door. Dodge the humbugs!',
};

const STORED_CHOICES: ChoiceStore<ChaseSetup> = {
  recall: () => preferences.peek().chase,
  remember: (changed) => changePreferences({ chase: { ...preferences.peek().chase, ...changed } }),
};

function ending({ status, points, needed, exit, setup }: ChaseState): Record<'headline' | 'story', string> {
  if (status === 'won')
    return {
      headline: exit ? 'Sweet escape!' : 'Clean sweep!',
      story: `All ${needed} sweets on ${setup.difficulty}${exit ? ', and out of the door' : ''}.`,
    };
  const when = points < needed ? `with ${count(needed - points, 'sweet')} to go` : 'on his way to the door';
  return { headline: 'Bah, humbug!', story: `A humbug caught Doug ${when}.` };
}

export function Screen(asked: GameStart): JSX.Element {
  const rounds = useRounds(kit, HeldKeys, asked, STORED_CHOICES);
  const { goal, scheme } = rounds.match.options.setup;
  return (
    <ArcadeScreen
      rounds={rounds}
      label="Chase arena"
      aim={AIMS[goal]}
      startKeys={<KeyHint actions={DIRECTIONS}>to start</KeyHint>}
      ending={ending}
    >
      {scheme === 'direct' ? (
        <KeyHint actions={DIRECTIONS}>Move</KeyHint>
      ) : (
        <>
          <KeyHint actions={['up', 'down']}>Go</KeyHint>
          <KeyHint actions={['left', 'right']}>Turn</KeyHint>
        </>
      )}
    </ArcadeScreen>
  );
}
