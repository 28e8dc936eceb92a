import type { JSX } from 'preact';

import { Page } from '../ui/page';

export function CampaignScreen(_props: object): JSX.Element {
  return <Page title="CampaignScreen" />;
}
