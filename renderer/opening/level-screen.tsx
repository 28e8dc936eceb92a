import type { JSX } from 'preact';
import { readLevel } from '../../core/sheets/read-level';
import { call } from '../app/bridge';
import { MazeScreen } from '../maze/maze-screen';
import { Page } from '../ui/page';
import { useLoaded } from '../ui/use-loaded';

export function LevelScreen({ token }: { token: string }): JSX.Element {
  const reading = useLoaded(async () => readLevel((await call('levels.load', token)).files), [token]);
  if (reading?.ok) return <MazeScreen design={reading.design} title={reading.title} />;
  return <Page title="Opening">{reading?.problems.map(({ message }) => message)}</Page>;
}
