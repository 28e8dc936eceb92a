import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CAMPAIGN } from '../../../core/campaign/campaign';
import { type Design, toLevel } from '../../../core/level/design';
import type { StageProgress } from '../../../core/packs/progress';
import { Painter, type Surface } from '../../kit/canvas/painter';
import { Button } from '../../kit/controls/button';
import { useLoaded } from '../../kit/controls/use-loaded';
import { Backdrop } from '../../kit/maze-art/backdrop';
import { drawItems, NO_OWN_SPRITES } from '../../kit/maze-art/items';
import { HIGH_CONTRAST_THEME, LOOK_THEMES, SHOP_THEME } from '../../kit/maze-art/themes';
import { highContrast } from '../../platform/preferences';
import { StarsAndPar } from '../packs/level-card';
import { playFromPack } from '../packs/playable';
import { CAMPAIGN_PACK } from './campaign-pack';

/** A still picture, so it asks for no further frame. */
function paintLevel({ context, width, height }: Surface, design: Design): false {
  const level = toLevel(design);
  const unit = Math.max(1, Math.floor(Math.min(width / (level.width + 0.5), height / (level.height + 0.5))));
  const [left, top] = [width - level.width * unit, height - level.height * unit].map((spare) => spare >> 1);
  const view = { unit, left, top, width, height };
  context.fillStyle = (highContrast.peek() ? HIGH_CONTRAST_THEME : SHOP_THEME).outside;
  context.fillRect(0, 0, width, height);
  new Backdrop().draw(context, level, view, highContrast.peek(), design.look && LOOK_THEMES[design.look]);
  drawItems(context, level, view, NO_OWN_SPRITES);
  return false;
}

/** A stop of the map, as it will look in play. */
export function LevelPoster({ index, progress }: { index: number; progress?: StageProgress }): JSX.Element {
  const maze = CAMPAIGN_PACK.mazes[index];
  const design = useLoaded(maze.design, [maze]);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!design || !canvas.current) return undefined;
    return new Painter((surface) => paintLevel(surface, design)).attach(canvas.current);
  }, [design]);
  return (
    <aside class="map-poster on-cream" aria-label="Chosen level">
      <small class="soft">{CAMPAIGN[index].chapter.name}</small>
      <strong>{`${index + 1}. ${maze.title}`}</strong>
      <canvas ref={canvas} />
      <span class="level-stars">
        <StarsAndPar par={maze.par} progress={progress} />
      </span>
      <Button kind="primary" icon="play" onClick={() => playFromPack(CAMPAIGN_PACK, index)}>
        Play
      </Button>
    </aside>
  );
}
