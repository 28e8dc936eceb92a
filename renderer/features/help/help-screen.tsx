import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BASE_GAMES, CLASSIC, type GameId, gameAndMode, modesOf } from '../../../core/games/names';
import { capitalised } from '../../../core/text/words';
import { GAME_ENTRIES } from '../../games/list';
import { Choice } from '../../kit/controls/choice';
import { Page } from '../../kit/controls/page';
import { useLoaded } from '../../kit/controls/use-loaded';
import { PAD_LAYOUTS } from '../../kit/input/pad-layout';
import { GameGuide } from './game-guide';

export function HelpScreen(props: { game?: GameId }): JSX.Element {
  const [game, setGame] = useState(props.game ?? BASE_GAMES[0]);
  const base = gameAndMode(game).game;
  const modes = modesOf(base);
  const help = useLoaded(GAME_ENTRIES[game].help, [game]);
  return (
    <Page
      title="How to play"
      actions={
        <>
          {modes.length > 1 && (
            <Choice
              label="Mode"
              options={modes}
              names={{ [base]: capitalised(CLASSIC) }}
              value={game}
              onChange={setGame}
            />
          )}
          <Choice
            label="Game"
            options={BASE_GAMES}
            value={base}
            onChange={(other) => setGame(modesOf(other)[0])}
          />
        </>
      }
      readOnly
    >
      {help && <GameGuide help={help} layout={PAD_LAYOUTS[game]} />}
    </Page>
  );
}
