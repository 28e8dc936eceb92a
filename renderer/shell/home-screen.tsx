import type { JSX } from 'preact';
import portal from '../../assets/sprites/portal.svg';
import { BASE_GAMES, LEVEL_GAME } from '../../core/games/names';
import { useUnsavedRunsGuard } from '../features/scores/unsaved-runs';
import { DOUG_PICTURES } from '../kit/art/pictures';
import { Button } from '../kit/controls/button';
import { runCommand } from '../platform/commands';
import { openScreen } from '../platform/navigation';
import { players } from '../platform/players';
import { ArcadeCard } from './game-card';
import { MazeCard } from './maze-card';
import './home.css';

function Logo(): JSX.Element {
  return (
    <div class="logo">
      <img src={DOUG_PICTURES.cheer} alt="" />
      <h1 aria-label="Captured by Candy">
        <small>Captured by</small>
        {[...'Candy'].map((letter) => (
          <span key={letter}>{letter}</span>
        ))}
      </h1>
      <img src={portal} alt="" />
    </div>
  );
}

export function HomeScreen(_props: object): JSX.Element {
  useUnsavedRunsGuard();
  return (
    <div class="home">
      <div class="awning" />
      <header>
        <div class="row">
          <Button
            icon="player"
            onClick={async () => (await import('../features/settings/players-dialog')).showPlayers()}
          >
            <span class="visually-hidden">Playing as </span>
            {players.value.current}
          </Button>
        </div>
        <Logo />
        <div class="row">
          <Button icon="trophy" label="Leaderboards" onClick={() => runCommand('leaderboards')}>
            Leaderboards
          </Button>
          <Button icon="settings" label="Settings" onClick={() => runCommand('settings')} />
          <Button icon="help" label="How to play" onClick={() => runCommand('help')} />
        </div>
      </header>
      <div class="game-cards">
        <MazeCard />
        {BASE_GAMES.filter((game) => game !== LEVEL_GAME).map((game) => (
          <ArcadeCard key={game} base={game} />
        ))}
      </div>
      <section class="own-mazes panel" aria-labelledby="own-mazes">
        <div class="row">
          <div class="spacer">
            <h2 id="own-mazes">Your own mazes</h2>
            <p class="soft">Colour in the walls in any spreadsheet, then drop it here.</p>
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
        </div>
      </section>
    </div>
  );
}
