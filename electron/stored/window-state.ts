import { type BrowserWindow, type Rectangle, screen } from 'electron';
import * as z from 'zod/mini';
import { clamp } from '../../core/editing/area';
import { storedFile } from './stored-files';

const schema = z.object({
  bounds: z.nullable(z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() })),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
  /** Where the last file dialog ended. */
  folder: z.nullable(z.string()),
});

export type WindowState = z.infer<typeof schema>;

export const windowFile = storedFile('window', 1, schema, {
  bounds: null,
  maximized: false,
  fullScreen: false,
  folder: null,
});

const FIRST_SIZE = { width: 1280, height: 800 };

const LEAST_SIZE = { width: 820, height: 580 };

/** On Linux, a window's bounds leave out its title bar, whose height the desktop does not tell. */
const TITLE_BAR = process.platform === 'linux' ? 40 : 0;

interface WindowPlace extends Partial<Rectangle> {
  readonly minWidth: number;
  readonly minHeight: number;
}

/** The remembered place, pulled onto a screen and shrunk to fit it. A small screen lowers the least size too. */
export function placeOnScreen(bounds: Rectangle | null): WindowPlace {
  const { workArea } = bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay();
  const tallest = workArea.height - TITLE_BAR;
  const minWidth = Math.min(LEAST_SIZE.width, workArea.width);
  const minHeight = Math.min(LEAST_SIZE.height, tallest);
  const width = clamp((bounds ?? FIRST_SIZE).width, minWidth, workArea.width);
  const height = clamp((bounds ?? FIRST_SIZE).height, minHeight, tallest);
  const place = bounds && {
    x: clamp(bounds.x, workArea.x, workArea.x + workArea.width - width),
    y: clamp(bounds.y, workArea.y, workArea.y + tallest - height),
  };
  return { ...place, width, height, minWidth, minHeight };
}

/** Fits the window again when a display is rescaled or unplugged, as a projector is. */
export function keepOnScreen(window: BrowserWindow): void {
  const refit = (): void => {
    if (window.isDestroyed()) return;
    const { minWidth, minHeight, ...bounds } = placeOnScreen(window.getBounds());
    window.setMinimumSize(minWidth, minHeight);
    if (window.isNormal()) window.setBounds(bounds);
  };
  screen.on('display-metrics-changed', refit);
  screen.on('display-removed', refit);
  window.on('closed', () => {
    screen.off('display-metrics-changed', refit);
    screen.off('display-removed', refit);
  });
}

export function rememberWindow(window: BrowserWindow): void {
  const state = {
    bounds: window.getNormalBounds(),
    maximized: window.isMaximized(),
    fullScreen: window.isFullScreen(),
  };
  // The window is closing, and its place is not worth stopping the user for.
  windowFile.update((stored) => ({ ...stored, ...state })).catch(() => {});
}
