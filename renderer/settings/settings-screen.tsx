import type { JSX } from 'preact';

import { Page } from '../ui/page';

export function SettingsScreen(_props: object): JSX.Element {
  return <Page title="SettingsScreen" />;
}
