import { basename } from 'node:path';
import * as z from 'zod/mini';
import type { PageSetup, PrintCalls } from '../../core/bridge/print-calls';
import { PAPERS } from '../../core/printing/layout';
import { saveOutputs } from '../../core/store/outputs';
import { type Handlers, handler, Refusal } from '../page/handler';
import { mainWindow } from '../page/page';
import { chooseToSave } from '../window/dialogs';
import { classGuard } from './class';

/** Well within a file name's 255 bytes. */
const MOST_TITLE_LETTERS = 50;

const setup = { paper: z.enum(PAPERS), landscape: z.boolean() };
const bytes = z.instanceof(Uint8Array);

function choosePath(title: string, extension: 'pdf' | 'png'): Promise<string | null> {
  const name = extension.toUpperCase();
  return chooseToSave(`${[...title].slice(0, MOST_TITLE_LETTERS).join('')}.${extension}`, {
    title: `Save as ${name}`,
    filters: [{ name, extensions: [extension] }],
  });
}

function printOnPaper({ paper, landscape }: PageSetup): Promise<boolean> {
  return new Promise((resolve, reject) => {
    mainWindow().webContents.print(
      { pageSize: paper, landscape, margins: { marginType: 'none' } },
      (printed, reason) => {
        if (printed || /cancel/i.test(reason)) resolve(printed);
        else reject(new Refusal(`Check that a printer is set up, or save a PDF instead. (${reason})`));
      },
    );
  });
}

export const handlers: Handlers<PrintCalls> = {
  'print.paper': handler(z.object(setup), printOnPaper),
  'print.pdf': handler(z.object({ ...setup, title: z.string() }), async ({ title, paper, landscape }) => {
    const path = await choosePath(title, 'pdf');
    if (!path) return [];
    const margins = { top: 0, bottom: 0, left: 0, right: 0 };
    const pdf = await mainWindow().webContents.printToPDF({ pageSize: paper, landscape, margins });
    await saveOutputs([{ path, content: () => pdf, force: true }], classGuard);
    return [basename(path)];
  }),
  'print.png': handler(
    z.object({ title: z.string(), worksheet: bytes, answer: z.optional(bytes) }),
    async ({ title, worksheet, answer }) => {
      const path = await choosePath(title, 'png');
      if (!path) return [];
      const outputs = [{ path, content: () => worksheet, force: true }];
      if (answer)
        outputs.push({
          path: `${path.replace(/\.png$/i, '')} - answer.png`,
          content: () => answer,
          force: false,
        });
      await saveOutputs(outputs, classGuard);
      return outputs.map(({ path }) => basename(path));
    },
  ),
};
