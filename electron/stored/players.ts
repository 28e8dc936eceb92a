import { candyHome } from '../../core/store/home';
import { PlayerStore } from '../../core/store/players/player-store';
import { notify } from '../page/page';

export const playerStore = new PlayerStore(candyHome(), notify);
