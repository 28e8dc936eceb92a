import { statSync } from 'node:fs';
import { app } from 'electron';
import type { Launch } from '../../core/bridge/app-calls';
import { chooseGame } from '../../core/games/names';
import { page, push } from '../page/page';
import { tokenFor } from '../page/tokens';
import { type LaunchRequest, launchRequestSchema } from './launch-request';

/** macOS sends an event for each of the files that were opened together. They have all come after this long. */
const GATHER_MS = 100;

let waiting: Launch | null = null;

/** A zip counts as one. */
function isFolder(path: string): boolean {
  try {
    return /\.zip$/i.test(path) || statSync(path).isDirectory();
  } catch {
    // The reader will say what is wrong with it.
    return false;
  }
}

function launchFor({ files, game, mode, difficulty, seed }: LaunchRequest): Launch | null {
  if (files.length > 0)
    return { open: files.length === 1 && isFolder(files[0]) ? 'folder' : 'level', token: tokenFor(files) };
  if (!game && !mode) return null;
  const open = chooseGame(game, mode);
  return typeof open === 'string' ? { open, difficulty, seed } : { open: 'nothing', why: `${open.mistake}.` };
}

/** Shows what was asked for, now or as soon as the page is there. */
export function deliverLaunch(request: LaunchRequest): void {
  const launch = launchFor(request);
  if (!launch) return;
  if (page.listening) push('launch', launch);
  else waiting = launch;
}

export function takeWaitingLaunch(): Launch | null {
  const launch = waiting;
  waiting = null;
  return launch;
}

function showWindow(): void {
  if (page.window?.isMinimized()) page.window.restore();
  page.window?.focus();
}

export function listenForLaunches(): void {
  const gathered: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  app.on('open-file', (event, path) => {
    event.preventDefault();
    gathered.push(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      deliverLaunch({ files: gathered.splice(0) });
      showWindow();
    }, GATHER_MS);
  });
  // Its argv may be reordered, so the second launch sends its own reading of it.
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const request = launchRequestSchema.safeParse(data);
    if (request.success) deliverLaunch(request.data);
    showWindow();
  });
}
