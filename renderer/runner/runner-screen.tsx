import type { JSX } from 'preact';
import type { Run } from '../../core/runs/run';
import { Page } from '../ui/page';

export function RunnerScreen(_props: { seed?: string; ghost?: Run }): JSX.Element {
  return <Page title="RunnerScreen" />;
}
