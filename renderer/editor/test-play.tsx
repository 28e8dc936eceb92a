import type { JSX } from 'preact';
import type { Design } from '../../core/sheets/design';
import { goBack, openScreen } from '../app/navigation';
import { Button } from '../ui/button';
import { ownSpritesOf, type Pictures } from './scene';
import { PLAY_KEY } from './tools';
import { useListener } from './use-listener';

function TestPlayBanner(): JSX.Element {
  useListener('keydown', (event) => {
    if (event.key !== PLAY_KEY) return;
    event.preventDefault();
    void goBack();
  });
  return (
    <div class="editor-banner">
      <p>A test play. It stays off the leaderboard.</p>
      <Button icon="pencil" shortcut={PLAY_KEY} onClick={goBack}>
        Back to the editor
      </Button>
    </div>
  );
}

export function testPlay(design: Design, title: string, pictures: Pictures): Promise<void> {
  const ownSprites = ownSpritesOf(design, pictures);
  return openScreen('maze', {
    design,
    title,
    ownSprites,
    practice: true,
    onEdit: goBack,
    banner: <TestPlayBanner />,
  });
}
