import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { toLevel } from '../../../core/level/design';
import { PAPERS, type Paper, pageLayouts, usualPaper } from '../../../core/printing/layout';
import { legendOf } from '../../../core/printing/wording';
import type { Diagnosis } from '../../../core/solver/diagnose';
import { SOLVER_MS } from '../../../core/solver/verdict';
import { count } from '../../../core/text/words';
import { FONT_FAMILY } from '../../kit/art/palette';
import { Button } from '../../kit/controls/button';
import { Choice } from '../../kit/controls/choice';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { Switch } from '../../kit/controls/switch';
import { useLoaded } from '../../kit/controls/use-loaded';
import { runJob } from '../../platform/jobs';
import { reportFailure, toast } from '../../platform/toasts';
import type { TitledDesign } from '../../play/level-actions';
import { markRouteShown } from '../scores/stored-progress';
import { type Destination, toPdf, toPng, toPrinter } from './destinations';
import { drawPage, type PrintedPage } from './draw-page';
import './print.css';

/** Drawn at the very size that it is shown, since a shrunken canvas loses its thin lines. */
function Preview({ sheet }: { sheet: PrintedPage }): JSX.Element {
  const reference = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = reference.current;
    if (!canvas?.parentElement) return undefined;
    const observer = new ResizeObserver(([{ contentRect: room }]) => {
      const scale = Math.min(room.width / sheet.layout.width, room.height / sheet.layout.height);
      // Printing hides the dialog for a moment.
      if (scale === 0) return;
      drawPage(canvas, sheet, scale * devicePixelRatio);
      canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    });
    observer.observe(canvas.parentElement);
    return () => observer.disconnect();
  }, [sheet]);
  return (
    <div class="print-slot">
      <canvas ref={reference} role="img" aria-label={sheet.answer ? 'The answer page' : 'The worksheet'} />
    </div>
  );
}

/** In millimetres. */
const SMALLEST_EASY_TILE = 1.5;

const UNTITLED = 'Maze';

const paper = signal<Paper>(usualPaper(navigator.language));

interface PrintDialogProps {
  readonly levels: readonly TitledDesign[];
  readonly title: string;
  readonly onClose: () => void;
}

async function answersTo(levels: readonly TitledDesign[], signal: AbortSignal): Promise<Diagnosis[]> {
  const answers: Diagnosis[] = [];
  for (const { design } of levels)
    answers.push(await runJob('diagnose', { level: toLevel(design), ms: SOLVER_MS }, { signal }));
  return answers;
}

function PrintDialog({ levels: all, title, onClose }: PrintDialogProps): JSX.Element {
  const [withAnswer, setWithAnswer] = useState(all.length > 1);
  const [withUnwinnable, setWithUnwinnable] = useState(true);
  const [busy, setBusy] = useState(false);
  const answers = useLoaded((stop) => answersTo(all, stop), [all]);
  const unwinnable = useMemo(
    () => all.filter((_, place) => answers?.[place].verdict === 'unwinnable'),
    [all, answers],
  );
  const levels = useMemo(
    () => (withUnwinnable ? all : all.filter((level) => !unwinnable.includes(level))),
    [all, unwinnable, withUnwinnable],
  );
  const worksheets = useMemo(() => {
    const layouts = pageLayouts(
      levels.map(({ design }) => ({ ...design, entries: legendOf(design).length })),
      paper.value,
    );
    return levels.map((level, page) => ({ ...level, layout: layouts[page] }));
  }, [levels, paper.value]);
  const answerPages = useMemo(
    () =>
      withAnswer && answers
        ? worksheets.map((sheet, page) => ({ ...sheet, answer: answers[all.indexOf(levels[page])] }))
        : [],
    [worksheets, answers, withAnswer],
  );
  useLayoutEffect(() => {
    if (withAnswer) for (const { design } of levels) void markRouteShown(design);
  }, [levels, withAnswer]);
  const sheets = [...worksheets, ...answerPages];
  const solving = withAnswer && !answers;
  const several = levels.length > 1;
  const { landscape } = worksheets[0].layout;
  const tile = Math.min(...worksheets.map(({ layout }) => layout.tile));

  const send = async (destination: Destination, failure: string): Promise<void> => {
    // The buttons stay enabled, or they would lose the focus.
    if (busy) return;
    setBusy(true);
    await reportFailure(async () => {
      const news = await destination({ title, sheets, paper: paper.value });
      if (news) toast(news);
    }, failure);
    setBusy(false);
  };

  return (
    <Dialog
      title={several ? `Print ${count(levels.length, 'worksheet')}` : 'Print a worksheet'}
      class="print-dialog"
      onCancel={onClose}
    >
      <div class={`print-preview${landscape ? ' landscape' : ''}`}>
        {[worksheets[0], ...answerPages.slice(0, 1)].map((sheet, page) => (
          <Preview key={page} sheet={sheet} />
        ))}
        {solving && <p role="status">Finding the best route…</p>}
      </div>
      <div class="print-controls">
        <Switch
          label={several ? 'Answer pages' : 'Answer page'}
          detail={several ? 'The best routes, after all the worksheets' : 'The best route, on a second page'}
          on={withAnswer}
          onChange={setWithAnswer}
        />
        {unwinnable.length > 0 && unwinnable.length < all.length && (
          <Switch
            label={`${count(unwinnable.length, 'maze')} that can’t be won`}
            detail="Only the answer page says so"
            on={withUnwinnable}
            onChange={setWithUnwinnable}
          />
        )}
        <Choice
          label="Paper"
          options={PAPERS}
          value={paper.value}
          onChange={(chosen) => {
            paper.value = chosen;
          }}
        />
        {tile < SMALLEST_EASY_TILE && (
          <p class="problem">{`${several ? 'One' : 'This'} maze is large: on paper, a tile is only ${tile.toPrecision(2)}\u00a0mm wide.`}</p>
        )}
        <span class="spacer" />
        <p class="print-status soft" role="status">
          {busy && 'Making the pages…'}
        </p>
        <Button
          kind="primary"
          icon="print"
          autofocus
          disabled={solving}
          onClick={() => send(toPrinter, 'Nothing was printed.')}
        >
          Print
        </Button>
        <Button icon="file" disabled={solving} onClick={() => send(toPdf, 'The PDF was not saved.')}>
          Save as PDF
        </Button>
        {!several && (
          <Button icon="save" disabled={solving} onClick={() => send(toPng, 'The PNG was not saved.')}>
            Save as PNG
          </Button>
        )}
        <Button onClick={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}

/** Shows the print dialog for one level or more, and resolves once it is closed. `title` names the PDF. */
export async function printLevels(given: readonly TitledDesign[], title = given[0].title): Promise<void> {
  const levels = given.map((level) => ({ ...level, title: level.title.trim() || UNTITLED }));
  // A canvas doesn't wait for a font, and some of the titles' letters may be in a file not yet loaded.
  await document.fonts.load(`1em ${FONT_FAMILY}`, levels.map((level) => level.title).join(''));
  await prompt<void>((done) => (
    <PrintDialog levels={levels} title={title.trim() || UNTITLED} onClose={done} />
  ));
}
