import { type IpcMainEvent, type IpcMainInvokeEvent, ipcMain } from 'electron';
import * as z from 'zod/mini';
import { CHANNELS, type Result } from '../core/bridge/bridge';
import { describeDiskError } from '../core/store/disk';
import * as appArea from './calls/app';
import type { Handler } from './page/handler';
import { page } from './page/page';
import { PAGE_URL } from './page/page-scheme';
import { deliverLaunch } from './window/launch';

interface CallArea {
  readonly handlers: Readonly<Record<string, Handler<unknown, unknown>>>;
}

/** Each area but the app's own loads on its first call, which keeps start-up short. */
const AREAS = import.meta.glob<CallArea>(['./calls/*.ts', '!./calls/app.ts', '!**/*.test.ts']);

const pending = new Set<Promise<unknown>>();

function isFromPage({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return sender === page.window?.webContents && senderFrame?.parent === null && senderFrame.url === PAGE_URL;
}

export async function answer(name: string, payload: unknown): Promise<Result<unknown>> {
  try {
    const [areaName] = name.split('.');
    const area: CallArea | undefined =
      areaName === 'app' ? appArea : await AREAS[`./calls/${areaName}.ts`]?.();
    if (!area || !Object.hasOwn(area.handlers, name)) throw new Error('There is no such request.');
    return { ok: true, value: await area.handlers[name](payload) };
  } catch (error) {
    return { ok: false, message: describeDiskError(error) };
  }
}

/** The one door from the page to the main process. */
export function openGateway(): void {
  ipcMain.handle(CHANNELS.call, (event, name: unknown, payload: unknown) => {
    if (!isFromPage(event) || typeof name !== 'string')
      return { ok: false, message: 'The request was refused.' };
    const result = answer(name, payload).finally(() => pending.delete(result));
    pending.add(result);
    return result;
  });
  ipcMain.on(CHANNELS.drop, (event, paths: unknown) => {
    const files = z.array(z.string()).safeParse(paths);
    if (isFromPage(event) && files.success) deliverLaunch({ files: files.data });
  });
}

export async function pendingCalls(): Promise<void> {
  await Promise.all(pending);
}
