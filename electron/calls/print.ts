import { basename } from 'node:path';
import * as z from 'zod/mini';
import type { PageSetup, PrintCalls } from '../../core/bridge/export-calls';
import { PAPERS } from '../../core/printing/layout';
import { shortName } from '../../core/store/disk';
import { saveOutputs } from '../../core/store/outputs';
import { type Handlers, handler } from '../page/handler';
import { mainWindow } from '../page/page';
import { chooseToSave } from '../window/dialogs';
import { classGuard } from './class';

const setup = { paper: z.enum(PAPERS), landscape: z.boolean() };
const bytes = z.instanceof(Uint8Array);

function printOnPaper({ paper, landscape }: PageSetup): Promise<boolean> {
  return new Promise((resolve, reject) => {
    mainWindow().webContents.print(
      { pageSize: paper, landscape, margins: { marginType: 'none' } },
      (printed, reason) => {
        if (printed || /cancel/i.test(reason)) resolve(printed);
        else reject(new Error(`Check that a printer is set up, or save a PDF instead. (${reason})`));
      },
    );
  });
}

export const handlers: Handlers<PrintCalls> = {
  'print.paper': handler(z.object(setup), printOnPaper),
  'print.pdf': handler(z.object({ ...setup, title: z.string() }), async ({ title, paper, landscape }) => {
    const path = await chooseToSave('Save as PDF', `${shortName(title)}.pdf`);
    if (!path) return [];
    const margins = { top: 0, bottom: 0, left: 0, right: 0 };
    const pdf = await mainWindow().webContents.printToPDF({ pageSize: paper, landscape, margins });
    await saveOutputs([{ path, content: () => pdf, force: true }], classGuard);
    return [basename(path)];
  }),
  'print.png': handler(
    z.object({ title: z.string(), worksheet: bytes, answer: z.optional(bytes) }),
    async ({ title, worksheet, answer }) => {
      const path = await chooseToSave('Save as PNG', `${shortName(title)}.png`);
      if (!path) return [];
      const outputs = [{ path, content: () => worksheet, force: true }];
      const answerPath = `${path.replace(/\.png$/i, '')} - answer.png`;
      if (answer) outputs.push({ path: answerPath, content: () => answer, force: false });
      await saveOutputs(outputs, classGuard);
      return outputs.map(({ path }) => basename(path));
    },
  ),
};
