import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import street from '../../../assets/cards/finale.svg';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { openFromHome } from '../../platform/navigation';
import { DougSays, KathiSays } from './kathi';

const PAGES = [
  <>
    <KathiSays>All those doors, and you found the right one. Most people just ask me the way out.</KathiSays>
    <DougSays>I could have asked?</DougSays>
  </>,
  <>
    <KathiSays>
      I was rather hoping you wouldn’t. Forty years I’ve built mazes, and nobody ever finished.
    </KathiSays>
    <DougSays>I only came in for some milk.</DougSays>
  </>,
  <>
    <KathiSays>Then here’s your milk, and here’s my pencil. There’s an empty room at the back.</KathiSays>
    <KathiSays>It’s my turn to get lost.</KathiSays>
  </>,
];

type Choice = 'draw' | 'leave';

function Finale({ done }: { done: (choice: Choice) => void }): JSX.Element {
  const [page, setPage] = useState(0);
  const isLast = page === PAGES.length - 1;
  return (
    <Dialog
      title={isLast ? 'The End' : 'Outside at last'}
      class="finale"
      picture={
        <img src={street} alt="Doug cheers in the street at night, and Kathi stands in her shop’s door." />
      }
      onCancel={() => done('leave')}
    >
      <div class="finale-words" aria-live="polite">
        {PAGES[page]}
      </div>
      <div class="actions">
        <Button
          kind="primary"
          icon={isLast ? 'pencil' : 'next'}
          autofocus
          onClick={() => (isLast ? done('draw') : setPage(page + 1))}
        >
          {isLast ? 'Draw Kathi a maze' : 'Go on'}
        </Button>
        {isLast && <Button onClick={() => done('leave')}>Back to the map</Button>}
      </div>
    </Dialog>
  );
}

export async function showFinale(): Promise<void> {
  const choice = await prompt<Choice>((done) => <Finale done={done} />);
  await openFromHome(choice === 'draw' ? 'editor' : 'campaign', {});
}
