import type { JSX } from 'preact';

import { Page } from '../ui/page';

export function LeaderboardsScreen(_props: {
  board?: string;
  highlight?: string;
  assisted?: boolean;
}): JSX.Element {
  return <Page title="LeaderboardsScreen" />;
}
