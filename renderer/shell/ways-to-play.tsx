import { DAILY_DIFFICULTY } from '../../core/games/mode-boards';
import { GAME_NAMES, type GameId, LEVEL_GAME, modesOf } from '../../core/games/names';
import { localDay } from '../../core/runs/day';
import { hasWonToday } from '../features/campaign/campaign-progress';
import { GAME_ENTRIES } from '../games/list';
import { Button } from '../kit/controls/button';
import { Dialog } from '../kit/controls/dialog';
import type { IconShape } from '../kit/controls/icon';
import { prompt } from '../kit/controls/prompts';
import { openScreen } from '../platform/navigation';
import { players } from '../platform/players';
import { launch } from './launch';

type Start = () => Promise<void>;
type Way = readonly [icon: IconShape, name: string, about: string, start: Start];

async function mazeWays(): Promise<Way[]> {
  const isDone = await hasWonToday(players.peek().current).catch(() => false);
  return [
    [
      'dice',
      'Random',
      'Endless puzzles, or a long maze of any size.',
      async () => (await import('../features/campaign/random-dialog')).askForRandomMaze(),
    ],
    [
      isDone ? 'check' : 'calendar',
      'Maze of the day',
      isDone ? 'You have won today’s. Try an earlier day.' : 'The same for everyone, and new each day.',
      async () => (await import('../features/campaign/daily-dialog')).askForDailyMaze(),
    ],
    ['clock', 'Kathi’s shop', GAME_ENTRIES.maze.about, () => launch({ open: 'maze' })],
  ];
}

function arcadeWays(base: GameId): Way[] {
  const [game] = modesOf(base);
  const daily = { open: game, seed: localDay(), difficulty: DAILY_DIFFICULTY };
  const ways: Way[] = [
    ['play', GAME_NAMES[game], GAME_ENTRIES[game].about, () => launch({ open: game })],
    [
      'calendar',
      `Daily ${GAME_NAMES[game]}`,
      'The same for everyone, and new each day.',
      () => launch(daily),
    ],
    ['clock', `Classic ${GAME_NAMES[base]}`, GAME_ENTRIES[base].about, () => launch({ open: base })],
  ];
  return game === base ? ways.slice(0, 1) : ways;
}

/** What a window on Home opens: a game's usual way to play, its game of the day, and the original. */
export async function chooseWayToPlay(base: GameId, title: string): Promise<void> {
  const [game] = modesOf(base);
  const ways = base === LEVEL_GAME ? await mazeWays() : arcadeWays(base);
  const start = await prompt<Start | null>((done) => (
    <Dialog
      title={title}
      class="ways"
      picture={<img src={GAME_ENTRIES[game].picture} alt="" />}
      onCancel={() => done(null)}
    >
      {ways.map(([icon, name, about, start], index) => (
        <Button
          key={name}
          kind={index === 0 ? 'primary' : 'plain'}
          icon={icon}
          detail={about}
          onClick={() => done(start)}
        >
          {name}
        </Button>
      ))}
      <div class="actions lesser">
        <Button icon="help" onClick={() => done(() => openScreen('help', { game }))}>
          How to play
        </Button>
        <Button onClick={() => done(null)}>Cancel</Button>
      </div>
    </Dialog>
  ));
  await start?.();
}
