import type { Launch } from '../../core/bridge/app-calls';
import { openFromHome } from './navigation';

export async function launch(wanted: Launch): Promise<void> {
  switch (wanted.open) {
    case 'level':
      return (await import('../opening/open-level')).openLevel({ token: wanted.token });
    case 'folder':
      return openFromHome('classFolder', { token: wanted.token });
    case 'chase':
      return openFromHome('chase', { seed: wanted.seed, difficulty: wanted.difficulty });
    case 'runner':
      return openFromHome('runner', { seed: wanted.seed });
    case 'maze': {
      const { shopMaze, randomMaze } = await import('../campaign/built-in-mazes');
      const { seed, difficulty } = wanted;
      return openFromHome('maze', await (seed || difficulty ? randomMaze({ seed, difficulty }) : shopMaze()));
    }
  }
}
