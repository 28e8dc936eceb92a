import type { JSX } from 'preact';
import type { Difficulty } from '../../core/rules/game';
import type { Run } from '../../core/runs/run';
import { Page } from '../ui/page';

export function ChaseScreen(_props: { seed?: string; difficulty?: Difficulty; ghost?: Run }): JSX.Element {
  return <Page title="ChaseScreen" />;
}
