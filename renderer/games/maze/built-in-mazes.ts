import { restoreLevel } from '../../../core/games/stored-level';
import { type Design, toDesign } from '../../../core/level/design';
import type { Size } from '../../../core/level/level';
import type { Difficulty } from '../../../core/rules/game';
import { seedFrom } from '../../../core/rules/seed-words';
import { readLevel } from '../../../core/sheets/read/read-level';
import { CLASSIC_SIZE } from '../../../core/solver/generator/request';
import { runJob } from '../../platform/jobs';
import { goBack, openScreen } from '../../platform/navigation';
import type { GameStart } from '../../play/game-kit';
import { chapterThemeOf } from './chapter-themes';
import type { MazeScreenProps } from './maze-screen';

const SHEETS = import.meta.glob<string>('../../../assets/levels/**/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The levels that ship are ordinary sheets, and go through the ordinary reader. */
export async function readBuiltIn(folder: string): Promise<Design> {
  const files = Object.entries(SHEETS)
    .filter(([path]) => path.includes(`/levels/${folder}/`))
    .map(([path, text]) => ({
      name: path.slice(path.lastIndexOf('/') + 1),
      bytes: new TextEncoder().encode(text),
    }));
  const reading = await readLevel(files);
  if (!reading.ok) throw new Error(reading.problems[0].message);
  return reading.design;
}

async function shopMaze(): Promise<MazeScreenProps> {
  const design = await readBuiltIn('shop');
  const next = { label: 'Campaign', go: () => goBack().then(() => openScreen('campaign', {})) };
  return {
    design,
    title: design.title,
    tip: 'Find the door before your stamina runs out. Sweets help; Twizzlers don’t.',
    next,
  };
}

interface Wishes {
  readonly seed?: string;
  readonly difficulty?: Difficulty;
  readonly size?: Size;
}

export async function randomMaze({
  seed = seedFrom(Math.random()),
  difficulty = 'normal',
  size = CLASSIC_SIZE,
}: Wishes): Promise<MazeScreenProps> {
  const { design } = await runJob('generate', { seed, difficulty, ...size });
  const next = {
    label: 'Another maze',
    go: () => openScreen('maze', randomMaze({ difficulty, size })),
  };
  return { design, title: design.title, next, fleeting: true };
}

export async function mazeFor({ seed, difficulty, ghost }: GameStart): Promise<MazeScreenProps> {
  // A run holds its whole level, so anyone's can be raced without their files.
  if (ghost?.game === 'maze') {
    const { setup, title } = ghost;
    return { design: toDesign(restoreLevel(setup), title), title, ghost, theme: await chapterThemeOf(ghost) };
  }
  return seed || difficulty ? randomMaze({ seed, difficulty }) : shopMaze();
}
