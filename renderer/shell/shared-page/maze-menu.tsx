import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { starsFor } from '../../../core/campaign/stars';
import { restoreLevel } from '../../../core/games/stored-level';
import type { PageData, PageMaze } from '../../../core/page-format/page-data';
import { amountOf } from '../../../core/runs/result';
import type { Run } from '../../../core/runs/run';
import { sketchOf } from '../../../core/sketch/sketch';
import { parText } from '../../../core/solver/wording';
import { storedProgress } from '../../features/scores/stored-progress';
import { Button } from '../../kit/controls/button';
import { Icon, Stars } from '../../kit/controls/icon';
import { Page } from '../../kit/controls/page';
import { useLoaded } from '../../kit/controls/use-loaded';
import { Thumbnail } from '../../kit/maze-art/thumbnail';
import { openScreen, useIsShown } from '../../platform/navigation';
import { players } from '../../platform/players';
import { fewestMoves } from './page-host';
import { SaveRuns, useBestRun } from './saving-runs';
import '../../features/campaign/campaign.css';

/** Any win earns a star, even where no par is known. */
function starsOf(best: Run | undefined, par: PageMaze['par']): number {
  if (!best) return 0;
  return par ? starsFor(fewestMoves(best), par.moves) : 1;
}

function noteOn(best: Run | undefined, par: PageMaze['par']): string | null {
  if (best) return best.assisted ? 'Assisted' : `Best ${amountOf(best)}`;
  return par && `Par ${parText(par)}`;
}

function MazeCard({ page, index }: { page: PageData; index: number }): JSX.Element {
  const { title, author, setup, par } = page.mazes[index];
  const sketch = useMemo(() => sketchOf(restoreLevel(setup)), [setup]);
  const best = useBestRun(page.mazes[index]);
  const kept = useLoaded(
    () => storedProgress(players.peek().current, { game: 'maze', setup }),
    [setup, useIsShown()],
  );
  return (
    <button
      type="button"
      class="level-card on-cream"
      data-autofocus={index === 0 || undefined}
      onClick={() => void openScreen('sharedMaze', { page, index })}
    >
      <span class="level-picture">
        <Thumbnail sketch={sketch} />
        {best && (
          <span class="done" role="img" aria-label="Done:">
            <Icon shape="check" />
          </span>
        )}
      </span>
      <strong>
        {title !== `Maze ${index + 1}` && `${index + 1}. `}
        <bdi>{title}</bdi>
        {author && <bdi class="author soft">{author}</bdi>}
      </strong>
      <span class="level-stars">
        <Stars count={starsOf(best, par)} />
        <small>{kept?.progress?.current ? 'Begun' : noteOn(best, par)}</small>
      </span>
    </button>
  );
}

export function MazeMenu({ page }: { page: PageData }): JSX.Element {
  return (
    <Page
      title={page.title}
      actions={
        <>
          <SaveRuns page={page} />
          <Button kind="quiet" icon="help" label="How to play" onClick={() => openScreen('help', {})} />
          <Button kind="quiet" icon="settings" label="Settings" onClick={() => openScreen('settings', {})} />
        </>
      }
    >
      {page.contest && (
        <p>A contest: win each maze in as few moves as you can, then save your run and send it in.</p>
      )}
      <div class="maze-menu">
        {page.mazes.map((_, index) => (
          <MazeCard key={index} page={page} index={index} />
        ))}
      </div>
    </Page>
  );
}
