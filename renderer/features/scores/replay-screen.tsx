import type { JSX } from 'preact';
import { GAME_ENTRIES } from '../../games/list';
import { Replay, type ReplayProps } from './replay';

export function ReplayScreen(props: ReplayProps): JSX.Element {
  return <Replay loadKit={GAME_ENTRIES[props.run.game].kit} {...props} />;
}
