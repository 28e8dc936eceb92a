import type { Paper } from '../../../core/printing/layout';
import { listOf } from '../../../core/text/words';
import { call } from '../../platform/host';
import { drawPage, type PrintedPage } from './draw-page';
import './print.css';

interface PrintJob {
  /** Names the file. */
  readonly title: string;
  readonly paper: Paper;
  /** The worksheets, then any answers. */
  readonly sheets: readonly PrintedPage[];
}

/** Each answers with what to tell the user, or null if they cancelled. */
export type Destination = (job: PrintJob) => Promise<string | null>;

/** 300 dots to the inch. */
const PIXELS_PER_MM = 300 / 25.4;
/** A printed page is kept as a drawing, so its canvas can be small enough for a whole class to fit in memory. */
const PRINTED_PIXELS_PER_MM = 2;

/** While these are in the document, the print styles show them and nothing else. */
export async function whilePrinting<Answer>(
  parts: readonly Element[],
  work: () => Promise<Answer>,
): Promise<Answer> {
  const pages = document.body.appendChild(document.createElement('div'));
  pages.className = 'print-pages';
  pages.append(...parts);
  return work().finally(() => pages.remove());
}

function withPages<Answer>(sheets: readonly PrintedPage[], work: () => Promise<Answer>): Promise<Answer> {
  const canvases = sheets.map(() => document.createElement('canvas'));
  // Chromium prints what is drawn during this event as lines and real text, and anything else as pixels.
  const draw = (): void => {
    for (const [page, canvas] of canvases.entries())
      drawPage(canvas, sheets[page], PRINTED_PIXELS_PER_MM, PIXELS_PER_MM);
  };
  window.addEventListener('beforeprint', draw);
  return whilePrinting(canvases, work).finally(() => window.removeEventListener('beforeprint', draw));
}

async function pngOf(sheet: PrintedPage): Promise<Uint8Array> {
  const canvas = document.createElement('canvas');
  drawPage(canvas, sheet, PIXELS_PER_MM);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('There is not enough memory to make the picture.');
  return new Uint8Array(await blob.arrayBuffer());
}

function savedAs(names: readonly string[]): string | null {
  return names.length > 0 ? `Saved ${listOf(names, 'and')}` : null;
}

export const toPrinter: Destination = async ({ sheets, paper }) => {
  const { landscape } = sheets[0].layout;
  const printed = await withPages(sheets, () => call('print.paper', { paper, landscape }));
  return printed ? 'Sent to the printer' : null;
};

export const toPdf: Destination = async ({ title, sheets, paper }) => {
  const { landscape } = sheets[0].layout;
  return savedAs(await withPages(sheets, () => call('print.pdf', { title, paper, landscape })));
};

export const toPng: Destination = async ({ title, sheets }) => {
  const [worksheet, answer] = await Promise.all(sheets.map(pngOf));
  return savedAs(await call('print.png', { title, worksheet, answer }));
};
