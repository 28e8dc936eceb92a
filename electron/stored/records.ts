// Not part of start-up: this loads with the first call that needs it.
import { candyHome } from '../../core/store/home';
import { Records } from '../../core/store/players/records';
import { notify } from '../page/page';
import { withShortPaths } from '../page/short-paths';
import { playerStore } from './stored-files';

export const records = new Records(
  candyHome(),
  (message) => notify(withShortPaths(message, candyHome())),
  playerStore,
);
