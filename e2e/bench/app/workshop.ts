import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { findRuntime } from '../../../build/runtime/find.mjs';

const root = mkdtempSync(join(tmpdir(), 'candy-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

export const WINDOW = { width: 1280, height: 800 };

export function scratch(name: string) {
  const folder = join(root, name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** A data folder whose window opens at the given size. */
export function homeWithWindow(name: string, size = WINDOW) {
  const data = { bounds: { x: 40, y: 40, ...size }, maximized: false, fullScreen: false, folder: null };
  writeFileSync(
    join(scratch(name), 'window.json'),
    JSON.stringify({ format: 'candy-window', version: 1, data }),
  );
  return scratch(name);
}

/** An Electron app that shows one word, in a window of the game's size. Answers with how to launch it. */
export function blankApp() {
  const folder = scratch('blank');
  writeFileSync(join(folder, 'package.json'), '{ "name": "blank", "main": "main.cjs" }');
  writeFileSync(join(folder, 'index.html'), '<!doctype html><p>Blank</p>');
  writeFileSync(
    join(folder, 'main.cjs'),
    `const { app, BrowserWindow } = require('electron');
    app.setPath('userData', __dirname + '/profile');
    app.whenReady().then(() => new BrowserWindow(${JSON.stringify(WINDOW)}).loadFile('index.html'));`,
  );
  // A copy of its own, as the package has: pages shared with another running Electron would count for less.
  const { executable } = findRuntime();
  cpSync(dirname(executable), scratch('runtime'), { recursive: true });
  return { executablePath: join(scratch('runtime'), basename(executable)), args: [folder] };
}

/** A maze with stamina off, whose every other row is a corridor from side to side. Doug starts in its middle. */
export function corridorMaze(name: string, width: number, height: number) {
  const middle = Math.floor(height / 2) | 1;
  const tile = (x: number, y: number) => {
    if (y === middle && x === Math.floor(width / 2)) return 's';
    if (x === width - 1 && y === 1) return 'e';
    const rim = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return rim || (y % 2 === 0 && (x * 7 + y * 3) % 10 !== 1) ? 'x' : 'o';
  };
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => tile(x, y)).join(','),
  );
  const path = join(scratch(name), `${name}.csv`);
  writeFileSync(path, rows.join('\n'));
  return path;
}
