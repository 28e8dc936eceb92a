import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import cupcake from '../../assets/sprites/chase/cupcake.svg';
import doughnut from '../../assets/sprites/chase/doughnut.svg';
import cane from '../../assets/sprites/heal.svg';
import kathi from '../../assets/sprites/kathi.svg';
import portal from '../../assets/sprites/portal.svg';
import { BASE_GAMES, GAME_NAMES, type GameId, LEVEL_GAME, modesOf } from '../../core/games/names';
import { boardsVersion } from '../features/scores/board-changes';
import { useUnsavedRunsGuard } from '../features/scores/unsaved-runs';
import { GAME_ENTRIES } from '../games/list';
import { DOUG_PICTURES } from '../kit/art/pictures';
import { Button } from '../kit/controls/button';
import { useLoaded } from '../kit/controls/use-loaded';
import { runCommand } from '../platform/commands';
import { hasPainted } from '../platform/first-paint';
import { openScreen, useIsShown } from '../platform/navigation';
import { players } from '../platform/players';
import { reportFailure } from '../platform/toasts';
import type { WayOn } from './way-on';
import './home.css';

const ON_THE_COUNTER = [DOUG_PICTURES.cheer, cane, portal, doughnut, cupcake, kathi];

async function loadWayOn(player: string): Promise<WayOn> {
  return (await import('./way-on')).wayOn(player);
}

function ShopWindow({ game }: { game: GameId }): JSX.Element {
  const name = game === LEVEL_GAME ? 'More mazes' : GAME_NAMES[game];
  const open = async (): Promise<void> => (await import('./ways-to-play')).chooseWayToPlay(game, name);
  return (
    <button type="button" onClick={() => void reportFailure(open)}>
      <img src={GAME_ENTRIES[modesOf(game)[0]].picture} alt="" />
      <strong class="on-cream">{name}</strong>
    </button>
  );
}

export function HomeScreen(_props: object): JSX.Element {
  useUnsavedRunsGuard();
  const player = players.value.current;
  // Asked for only after Home has been painted, so that launch never waits for it.
  const isDue = useIsShown() && hasPainted.value;
  const last = useRef<WayOn | undefined>(undefined);
  last.current = useLoaded(
    async () => (isDue ? loadWayOn(player) : last.current),
    [player, isDue, boardsVersion.value],
  );
  const { title, stars } = last.current ?? {};
  return (
    <div class="home">
      <header class="row">
        <Button
          kind="quiet"
          icon="player"
          onClick={async () => (await import('../features/settings/players-dialog')).showPlayers()}
        >
          <span class="visually-hidden">Playing as </span>
          {player}
        </Button>
        <span class="spacer" />
        <Button kind="quiet" icon="trophy" label="Leaderboards" onClick={() => runCommand('leaderboards')}>
          Leaderboards
        </Button>
        <Button kind="quiet" icon="settings" onClick={() => runCommand('settings')}>
          Settings
        </Button>
      </header>
      <div class="home-start">
        <h1 class="logo" aria-label="Captured by Candy">
          <small>Captured by</small>
          {[...'Candy'].map((letter) => (
            <span key={letter}>{letter}</span>
          ))}
        </h1>
        <Button
          kind="primary"
          icon="play"
          label={title ? 'Continue Maze' : 'Play Maze'}
          detail={title ?? 'Help Doug out of Kathi’s Kandy Shop'}
          autofocus
          onClick={async () => (await loadWayOn(player)).go()}
        >
          {title ? 'Continue' : 'Play'}
        </Button>
        <Button
          icon="map"
          detail={stars ?? 'See the map, and choose any level'}
          onClick={() => openScreen('campaign', {})}
        >
          Campaign
        </Button>
      </div>
      <div class="shop-windows">
        {BASE_GAMES.map((game) => (
          <ShopWindow key={game} game={game} />
        ))}
      </div>
      <section class="counter row" aria-labelledby="own-mazes">
        <div class="counter-top">
          {ON_THE_COUNTER.map((picture) => (
            <img key={picture} src={picture} alt="" />
          ))}
        </div>
        <div class="spacer">
          <h2 id="own-mazes">Your own mazes</h2>
          <p>Colour in the walls in any spreadsheet, then drop it here.</p>
        </div>
        <Button icon="shelf" onClick={() => openScreen('shelf', {})}>
          My mazes
        </Button>
        <Button icon="open" onClick={() => runCommand('open')}>
          Open a maze
        </Button>
        <Button icon="pencil" onClick={() => runCommand('new-level')}>
          Draw a maze
        </Button>
        <Button icon="class" onClick={() => runCommand('class-folder')}>
          Mark a class
        </Button>
      </section>
    </div>
  );
}
