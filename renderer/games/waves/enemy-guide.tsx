import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../core/rules/chase/arena';
import { type EnemyKind, newcomerOf } from '../../../core/rules/waves/plan';
import type { WavesState } from '../../../core/rules/waves/waves';
import { useDerived } from '../../play/meter';
import { CHASE_PICTURES } from '../chase/sprites';
import { WAVES_PICTURES } from './sprites';

interface EnemyEntry {
  readonly picture: string;
  readonly name: string;
  /** Few enough words to read on the run. */
  readonly habit: string;
  /** How to get the better of it. */
  readonly tip: string;
}

export const ENEMY_GUIDE: Readonly<Record<EnemyKind, EnemyEntry>> = {
  mouse: {
    picture: WAVES_PICTURES.mouse,
    name: 'Sugar mouse',
    habit: 'Follows its nose to you.',
    tip: 'Lead it round a shelf.',
  },
  humbug: {
    picture: CHASE_PICTURES.enemy,
    name: 'Humbug',
    habit: 'Marches straight on.',
    tip: 'It turns only when it must, so cross behind it.',
  },
  bull: {
    picture: WAVES_PICTURES.bull,
    name: 'Bull’s-eye',
    habit: 'Charges when it sees you.',
    tip: 'Step out of its line, or keep a shelf between you.',
  },
  saucer: {
    picture: WAVES_PICTURES.saucer,
    name: 'Flying saucer',
    habit: 'Swoops to where you’re heading.',
    tip: 'It flies over shelves, so turn away from its mark.',
  },
  mallow: {
    picture: WAVES_PICTURES.mallow,
    name: 'Shy mallow',
    habit: 'Creeps up behind your back.',
    tip: 'Face it, and it stops to hide.',
  },
};

export function introduction(wave: number): string {
  const newcomer = newcomerOf(wave);
  return newcomer
    ? `Wave ${wave}. ${ENEMY_GUIDE[newcomer].name}: ${ENEMY_GUIDE[newcomer].habit}`
    : `Wave ${wave}.`;
}

const SHOWN_TICKS = 4 * TICKS_PER_SECOND;

function isOpening({ ticks, phase, phaseTicks, unscathed }: WavesState): boolean {
  return ticks > 0 && phase === 'playing' && unscathed && phaseTicks < SHOWN_TICKS;
}

/** Names the wave as it begins, and introduces whoever is new in it. */
export function WaveCard({ state }: { state: ReadonlySignal<WavesState> }): JSX.Element | null {
  const wave = useDerived(state, (now) => (isOpening(now) ? now.wave : null));
  if (wave === null) return null;
  const kind = newcomerOf(wave);
  return (
    <p class="wave-card">
      <strong>Wave {wave}</strong>
      {kind && (
        <>
          <img src={ENEMY_GUIDE[kind].picture} alt="" />
          <b>{ENEMY_GUIDE[kind].name}</b> {ENEMY_GUIDE[kind].habit}
        </>
      )}
    </p>
  );
}
