import fontLicence from '@fontsource-variable/fredoka/LICENSE?raw';
import type { JSX } from 'preact';
import { NOTICES_ID } from '../../../core/page-format/page-mark';
import ownLicence from '../../../LICENSE?raw';
import { GameGuide } from '../../features/help/game-guide';
import { Replay } from '../../features/scores/replay';
import { SightSwitches, SoundPanel } from '../../features/settings/senses';
import { HELP } from '../../games/maze/help';
import { mazeKit } from '../../games/maze/maze-kit';
import { Page } from '../../kit/controls/page';
import { PAD_LAYOUTS } from '../../kit/input/pad-layout';
import type { Screens } from '../../platform/navigation';

/** The text of one of the page's blocks of data. Empty if it has none of that name. */
export function blockText(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

function Help(): JSX.Element {
  return (
    <Page title="How to play" readOnly>
      <GameGuide help={HELP} layout={PAD_LAYOUTS.maze} />
    </Page>
  );
}

function Settings(): JSX.Element {
  const libraries: string = JSON.parse(blockText(NOTICES_ID));
  // Vite lists the libraries, but not a font that only a style sheet names.
  const notices = [ownLicence, libraries, libraries.includes(fontLicence.trim()) ? '' : fontLicence];
  return (
    <Page title="Settings">
      <div class="page-settings form">
        <SoundPanel />
        <section class="panel on-cream form">
          <h2>Comfort</h2>
          <SightSwitches />
        </section>
        <details class="panel">
          <summary>Made with Captured by Candy: licences</summary>
          <pre>{notices.join('\n\n')}</pre>
        </details>
      </div>
    </Page>
  );
}

/** The screens that every page has. */
export const PAGE_SCREENS: Partial<Screens> = {
  replay: async () => (props) => <Replay loadKit={async () => mazeKit} {...props} />,
  help: async () => Help,
  settings: async () => Settings,
};
