import type { JSX } from 'preact';

import { Page } from '../ui/page';

export function ReplayScreen(_props: { run: unknown; title: string }): JSX.Element {
  return <Page title="ReplayScreen" />;
}
