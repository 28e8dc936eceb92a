import type { JSX } from 'preact';
import { launch } from '../app/launch';
import { Button } from '../ui/button';

export function HomeScreen(_props: object): JSX.Element {
  return (
    <Button kind="primary" onClick={() => launch({ open: 'maze' })}>
      Play
    </Button>
  );
}
