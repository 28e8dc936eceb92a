import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAME_NAMES } from '../../core/games/names';
import type { CampaignProgress } from '../features/campaign/campaign-progress';
import { boardsVersion } from '../features/scores/board-changes';
import { GAME_ENTRIES } from '../games/list';
import { Button } from '../kit/controls/button';
import { hasPainted } from '../platform/first-paint';
import { openScreen, useIsShown } from '../platform/navigation';
import { players } from '../platform/players';
import { GameCard } from './game-card';
import { launch } from './launch';

function campaign(): Promise<typeof import('../features/campaign/campaign-progress')> {
  return import('../features/campaign/campaign-progress');
}

/** Asked for only after Home has been painted, so that launch never waits for it. */
function useProgress<Progress>(player: string, load: () => Promise<Progress>): Progress | undefined {
  const [progress, setProgress] = useState<Progress>();
  const shown = useIsShown() && hasPainted.value;
  useEffect(() => {
    if (!shown) return undefined;
    let isWanted = true;
    load()
      // The campaign and the leaderboards report a data folder that can't be read.
      .catch(() => undefined)
      .then((loaded) => isWanted && setProgress(loaded));
    return () => {
      isWanted = false;
    };
  }, [player, shown, boardsVersion.value]);
  return progress;
}

function Standing({ stars, mostStars, nextTitle }: CampaignProgress): JSX.Element {
  return (
    <>
      <span class="home-stars">
        {stars} of {mostStars} stars
      </span>
      {nextTitle && ` · ${nextTitle}`}
    </>
  );
}

export function MazeCard(): JSX.Element {
  const player = players.value.current;
  const progress = useProgress(player, async () => (await campaign()).campaignProgress(player));
  const isDailyDone = useProgress(player, async () => (await campaign()).hasWonToday(player));
  return (
    <GameCard
      name={GAME_NAMES.maze}
      about={progress?.begun ? <Standing {...progress} /> : GAME_ENTRIES.maze.about}
      picture={GAME_ENTRIES.maze.picture}
      action={progress?.begun ? 'Continue' : 'Play'}
      first
      onPlay={async () => (await import('../features/campaign/campaign-pack')).continueCampaign(player)}
    >
      <Button icon="map" onClick={() => openScreen('campaign', {})}>
        Campaign
      </Button>
      <Button
        icon={isDailyDone ? undefined : 'calendar'}
        onClick={async () => (await import('../features/campaign/daily-dialog')).askForDailyMaze()}
      >
        {isDailyDone && <span class="done-mark" role="img" aria-label="Done:" />} Maze of the day
      </Button>
      <Button
        icon="dice"
        onClick={async () => (await import('../features/campaign/random-dialog')).askForRandomMaze()}
      >
        Random
      </Button>
      <Button onClick={() => launch({ open: 'maze' })}>Kathi’s shop</Button>
    </GameCard>
  );
}
