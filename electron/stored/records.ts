// Not part of start-up: this loads with the first call that needs it.
import { join, sep } from 'node:path';
import { candyHome } from '../../core/store/home';
import { Records } from '../../core/store/players/records';
import { notify } from '../page/page';
import { playerStore } from './stored-files';

/** Enough of a run's name to search for. */
const KEPT_LETTERS = 25;

/** A run's full path would fill four lines of a passing notice. */
export function withShortPaths(message: string, home: string): string {
  const [before, ...paths] = message.split(join(home, 'runs') + sep);
  const long = new RegExp(`^\\S{2,}(?=\\S{${KEPT_LETTERS}})`, 'u');
  return [before, ...paths.map((path) => path.replace(long, '…'))].join(`runs${sep}`);
}

export const records = new Records(
  candyHome(),
  (message) => notify(withShortPaths(message, candyHome())),
  playerStore,
);
