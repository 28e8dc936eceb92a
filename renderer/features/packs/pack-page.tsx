import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toLevel } from '../../../core/level/design';
import { announce } from '../../kit/controls/announcer';
import { Button } from '../../kit/controls/button';
import { Page } from '../../kit/controls/page';
import { useLoaded } from '../../kit/controls/use-loaded';
import { icingOf, LOOK_THEMES } from '../../kit/maze-art/themes';
import { useIsShown } from '../../platform/navigation';
import { players } from '../../platform/players';
import { boardsVersion } from '../scores/board-changes';
import { LevelCard, StarsAndPar, StarTotal, sketchInLook } from './level-card';
import { packProgress } from './pack-progress';
import { type PlayableMaze, type PlayablePack, playFromPack } from './playable';

/** So few get larger cards. */
const FEW = 8;

interface PackPageProps {
  readonly pack: PlayablePack;
  readonly actions?: ComponentChildren;
  /** With this, the order can be changed. */
  readonly onMove?: (from: number, to: number) => void;
  /** Above the mazes. */
  readonly children?: ComponentChildren;
  readonly below?: ComponentChildren;
}

function MazeCard({ maze, ...rest }: { maze: PlayableMaze } & Parameters<typeof LevelCard>[0]): JSX.Element {
  const drawn = useLoaded(async () => {
    const design = await maze.design();
    return {
      sketch: sketchInLook(toLevel(design), design.look),
      frame: design.look && icingOf(LOOK_THEMES[design.look]),
    };
  }, [maze]);
  return (
    <LevelCard author={maze.author} sketch={drawn?.sketch} style={{ '--frame': drawn?.frame }} {...rest} />
  );
}

/** A pack's mazes in order, with the player's stars. */
export function PackPage({ pack, actions, onMove, children, below }: PackPageProps): JSX.Element {
  const { mazes } = pack;
  const player = players.value.current;
  const progress = useLoaded(
    () => packProgress(mazes, player),
    [mazes, player, boardsVersion.value, useIsShown()],
  );
  // Without a pointer, a maze is chosen and then its new place.
  const [isSorting, setSorting] = useState(false);
  const [held, hold] = useState<number>();
  const putAt = (index: number): void => {
    if (held !== undefined && held !== index) {
      onMove?.(held, index);
      announce(`${mazes[held].title} is now number ${index + 1}.`);
    }
    hold(undefined);
  };
  const dragging = (index: number): ButtonHTMLAttributes<HTMLButtonElement> => ({
    draggable: true,
    onDragStart: () => hold(index),
    onDragOver: (event) => held !== undefined && event.preventDefault(),
    onDrop: () => putAt(index),
    onDragEnd: () => hold(undefined),
  });
  const choose = (index: number): unknown => {
    if (!isSorting) return playFromPack(pack, index);
    return held === undefined ? hold(index) : putAt(index);
  };
  return (
    <Page
      title={pack.title}
      actions={
        <>
          {progress && mazes.length > 0 && <StarTotal {...progress} />}
          {onMove && mazes.length > 1 && (
            <Button pressed={isSorting} onClick={() => [setSorting(!isSorting), hold(undefined)]}>
              Change order
            </Button>
          )}
          {actions}
        </>
      }
    >
      {children}
      {isSorting && <p role="status">Drag a maze to its new place, or choose it and then the place.</p>}
      <section class={mazes.length <= FEW ? 'level-cards few' : 'level-cards'}>
        {mazes.map((maze, index) => (
          <MazeCard
            key={index}
            maze={maze}
            name={
              <>
                {maze.title !== `Maze ${index + 1}` && `${index + 1}. `}
                <bdi>{maze.title}</bdi>
              </>
            }
            isDone={!!progress?.mazes[index]?.stars}
            data-autofocus={index === 0 || undefined}
            aria-pressed={isSorting ? held === index : undefined}
            onChoose={() => choose(index)}
            {...(onMove && dragging(index))}
          >
            <StarsAndPar par={maze.par} progress={progress?.mazes[index]} />
          </MazeCard>
        ))}
      </section>
      {below}
    </Page>
  );
}
