import type { JSX } from 'preact';

import { Page } from '../ui/page';

export function ClassScreen(_props: { token: string }): JSX.Element {
  return <Page title="ClassScreen" />;
}
