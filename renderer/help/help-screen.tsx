import type { JSX } from 'preact';

import { Page } from '../ui/page';

export function HelpScreen(_props: { game?: string }): JSX.Element {
  return <Page title="HelpScreen" />;
}
