import type { JSX } from 'preact';
import { CAMPAIGN, CHAPTERS } from '../../../core/campaign/campaign';
import { toLevel } from '../../../core/level/design';
import type { Level } from '../../../core/level/level';
import { sketchOf } from '../../../core/sketch/sketch';
import { CHAPTER_THEMES } from '../../games/maze/chapter-themes';
import { Stars } from '../../kit/controls/icon';
import { Page } from '../../kit/controls/page';
import { useLoaded } from '../../kit/controls/use-loaded';
import { icingOf } from '../../kit/maze-art/themes';
import { Thumbnail } from '../../kit/maze-art/thumbnail';
import { openScreen, useIsShown } from '../../platform/navigation';
import { players } from '../../platform/players';
import { reportFailure } from '../../platform/toasts';
import { boardsVersion } from '../scores/board-changes';
import { campaignDesign, campaignMaze } from './campaign-maze';
import { campaignProgress, type LevelProgress } from './campaign-progress';
import './campaign.css';

const LEVELS = await Promise.all(CAMPAIGN.map(async (_, index) => toLevel(await campaignDesign(index))));

function noteOn({ unfinished, assisted }: Partial<LevelProgress>, par: number): string {
  if (unfinished) return 'Begun';
  return assisted ? 'Assisted' : `Par ${par}`;
}

function LevelCard({
  index,
  level,
  progress = {},
}: {
  index: number;
  level: Level;
  progress?: Partial<LevelProgress>;
}): JSX.Element {
  const play = (): Promise<void> => openScreen('maze', campaignMaze(index));
  return (
    <button
      type="button"
      class="level-card on-cream"
      data-autofocus={index === 0 || undefined}
      onClick={() => void reportFailure(play)}
    >
      <span class="level-picture">
        <Thumbnail sketch={sketchOf(level)} />
      </span>
      <strong>
        {index + 1}. {CAMPAIGN[index].title}
      </strong>
      <span class="level-stars">
        <Stars count={progress.stars ?? 0} />
        <small>{noteOn(progress, CAMPAIGN[index].par)}</small>
      </span>
    </button>
  );
}

export function CampaignScreen(_props: object): JSX.Element {
  const player = players.value.current;
  const progress = useLoaded(() => campaignProgress(player), [player, boardsVersion.value, useIsShown()]);
  return (
    <Page
      title="Campaign"
      actions={
        progress && (
          <p class="star-total">
            {player} has <strong>{progress.stars}</strong> of {progress.mostStars} stars
          </p>
        )
      }
    >
      {CHAPTERS.map((chapter) => (
        <section key={chapter.id} class="chapter" style={{ '--frame': icingOf(CHAPTER_THEMES[chapter.id]) }}>
          <h2>{chapter.name}</h2>
          {CAMPAIGN.map(
            (entry, index) =>
              entry.chapter === chapter && (
                <LevelCard
                  key={entry.folder}
                  index={index}
                  level={LEVELS[index]}
                  progress={progress?.levels[index]}
                />
              ),
          )}
        </section>
      ))}
    </Page>
  );
}
