import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { toLevel } from '../../../../core/level/design';
import { isInside, type Point } from '../../../../core/level/level';
import { tileOfCell } from '../../../../core/sheets/placement';
import type { MazePreview } from '../../../../core/sheets/read/inspect';
import type { Reading } from '../../../../core/sheets/reading';
import type { Diagnosis } from '../../../../core/solver/diagnose';
import { SOLVER_MS } from '../../../../core/solver/verdict';
import { parText } from '../../../../core/solver/wording';
import { ITEM_SPRITES } from '../../../kit/art/item-sprites';
import { PALETTE } from '../../../kit/art/palette';
import { DOUG } from '../../../kit/art/sprites';
import { Camera } from '../../../kit/canvas/camera';
import { cameraPointer } from '../../../kit/canvas/camera-pointer';
import { usePainter } from '../../../kit/canvas/painter';
import { cellAt, centreOf } from '../../../kit/canvas/viewport';
import { Icon } from '../../../kit/controls/icon';
import { useLoaded } from '../../../kit/controls/use-loaded';
import { Backdrop } from '../../../kit/maze-art/backdrop';
import { drawMarker } from '../../../kit/maze-art/overlays';
import { runJob } from '../../../platform/jobs';
import { highContrast } from '../../../platform/preferences';
import { Stage } from '../../../play/stage';
import type { StepProps } from './asking';

const ENDS = [
  { end: 'start', sprite: DOUG.down, colour: PALETTE.sky },
  { end: 'exit', sprite: ITEM_SPRITES.exit, colour: PALETTE.mint },
] as const;
/** In CSS pixels, so that the ends can be found among tiny tiles. */
const LEAST_END = 20;
/** In CSS pixels. A maze whose tiles would be smaller is shown only in part. */
const LEAST_TO_CLICK = 3;

function cameraFor(leastTile: number): Camera {
  return new Camera(({ width, height, ratio }) => {
    const [least, most] = [leastTile * ratio, 64 * ratio];
    return {
      room: { x: 0, y: 0, width, height },
      margin: 6 * ratio,
      tile: { least, leastToFit: least, usual: 8 * ratio, mostToFit: most, most },
    };
  });
}

interface MazePictureProps {
  readonly maze: MazePreview | undefined;
  readonly label: string;
  /** The first is kept in view. */
  readonly ringed: readonly Point[];
  /** With it, the maze can also be dragged and zoomed. */
  readonly onClick?: (tile: Point) => void;
}

/** A maze that may be only a guess, in the game's own art. */
export function MazePicture({ maze, label, ringed, onClick }: MazePictureProps): JSX.Element {
  const [camera] = useState(() => cameraFor(onClick ? LEAST_TO_CLICK : 1));
  const [backdrop] = useState(() => new Backdrop());
  useLayoutEffect(() => camera.recentre(), [camera, maze, ringed]);
  const painter = usePainter((surface) => {
    const { context, width, height, ratio } = surface;
    context.fillStyle = PALETTE.night;
    context.fillRect(0, 0, width, height);
    if (!maze) return;
    const view = camera.frame(surface, maze, ringed[0] ?? maze.start);
    backdrop.draw(context, maze, view, highContrast.peek());
    for (const item of maze.items) {
      const { x, y } = centreOf(view, item);
      if (x > 0 && y > 0 && x < width && y < height) ITEM_SPRITES[item.effect].draw(context, x, y, view.unit);
    }
    for (const tile of ringed) drawMarker(context, view, tile, onClick ? PALETTE.raspberry : PALETTE.grape);
    for (const { end, sprite, colour } of ENDS) {
      const at = maze[end];
      if (!at) continue;
      const { x, y } = centreOf(view, at);
      drawMarker(context, view, at, colour);
      sprite.draw(context, x, y, Math.max(view.unit, LEAST_END * ratio));
    }
  });
  const [events] = useState(
    () =>
      onClick && cameraPointer(camera, painter, { click: (pixel) => onClick(cellAt(camera.view, pixel)) }),
  );
  return <Stage painter={painter} label={label} events={events} watching />;
}

function verdictWords(diagnosis: Diagnosis): string {
  if (diagnosis.verdict === 'winnable') return `Can be won! Par ${parText(diagnosis)}`;
  if (diagnosis.verdict === 'undecided') return 'Too big to tell if it can be won';
  if (diagnosis.cause === 'stamina') return "Can't be won: too little stamina";
  return diagnosis.obstacles ? "Can't be won: the way is blocked" : "Can't be won: walls are in the way";
}

function Verdict({ reading }: { reading: Reading }): JSX.Element {
  const judged = useLoaded(
    async (signal) => {
      if (!reading.ok) return undefined;
      const asked = { level: toLevel(reading.design), ms: SOLVER_MS };
      return { reading, diagnosis: await runJob('diagnose', asked, { signal }) };
    },
    [reading],
  );
  const diagnosis = judged?.reading === reading ? judged.diagnosis : undefined;
  const isWon = diagnosis?.verdict === 'winnable';
  const isWaiting = reading.ok && !diagnosis;
  return (
    <p class={`pane-foot asking-verdict ${isWon ? 'won' : isWaiting ? '' : 'lost'}`} role="status">
      <Icon shape={isWon ? 'check' : isWaiting ? 'clock' : 'warning'} />
      {diagnosis ? verdictWords(diagnosis) : isWaiting ? 'Checking…' : "Can't be played yet"}
    </p>
  );
}

/** The maze that the answers give, and whether it can be won. */
export function MazePane({ asking, proposal }: StepProps): JSX.Element {
  const { maze, reading } = proposal;
  const cursor = asking.cursor.value;
  const ringed = useMemo(
    () => (maze && cursor ? [tileOfCell(maze, cursor)].filter((one) => isInside(maze, one)) : []),
    [maze, cursor],
  );
  const label = maze ? `The maze, ${maze.width} by ${maze.height} tiles` : 'No maze yet';
  return (
    <section class="maze-pane" aria-label="Your maze">
      <MazePicture maze={maze} label={label} ringed={ringed} onClick={(tile) => asking.clickTile(tile)} />
      <Verdict reading={reading} />
    </section>
  );
}
