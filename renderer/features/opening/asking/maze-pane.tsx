import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Proposal } from '../../../../core/asking/proposal';
import { toLevel } from '../../../../core/level/design';
import { isInside } from '../../../../core/level/level';
import { tileOfCell } from '../../../../core/sheets/placement';
import type { Reading } from '../../../../core/sheets/reading';
import type { Diagnosis } from '../../../../core/solver/diagnose';
import { SOLVER_MS } from '../../../../core/solver/verdict';
import { parText } from '../../../../core/solver/wording';
import { PALETTE } from '../../../kit/art/palette';
import { cameraPointer } from '../../../kit/canvas/camera-pointer';
import { type CanvasEvents, Painter, type Surface } from '../../../kit/canvas/painter';
import { cellAt } from '../../../kit/canvas/viewport';
import { Icon } from '../../../kit/controls/icon';
import { useLoaded } from '../../../kit/controls/use-loaded';
import { runJob } from '../../../platform/jobs';
import { Stage } from '../../../play/stage';
import type { Asking } from './asking';
import { MazePainting } from './paint-maze';

/** In CSS pixels. Smaller tiles can't be clicked. */
const LEAST_TILE = 3;

class MazePicture {
  readonly painter = new Painter((surface) => this.paint(surface));
  readonly events: CanvasEvents;
  private readonly painting = new MazePainting(LEAST_TILE);

  constructor(private readonly asking: Asking) {
    const { camera } = this.painting;
    this.events = cameraPointer(camera, this.painter, {
      hover: () => {},
      click: (pixel) => asking.clickTile(cellAt(camera.view, pixel)),
    });
  }

  follow(): void {
    this.painting.camera.recentre();
    this.painter.request();
  }

  private paint(surface: Surface): boolean {
    const [maze, cursor] = [this.asking.step.peek()?.maze, this.asking.cursor.peek()];
    const pointedOut = maze && cursor ? [tileOfCell(maze, cursor)].filter((one) => isInside(maze, one)) : [];
    this.painting.paint(surface, maze, pointedOut, PALETTE.raspberry);
    return false;
  }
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
export function MazePane({ asking, proposal }: { asking: Asking; proposal: Proposal }): JSX.Element {
  const [picture] = useState(() => new MazePicture(asking));
  const { maze, reading } = proposal;
  useLayoutEffect(() => picture.follow(), [picture, maze, asking.cursor.value]);
  const label = maze ? `The maze, ${maze.width} by ${maze.height} tiles` : 'No maze yet';
  return (
    <section class="maze-pane" aria-label="Your maze">
      <Stage painter={picture.painter} label={label} events={picture.events} watching />
      <Verdict reading={reading} />
    </section>
  );
}
