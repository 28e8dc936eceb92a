import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { storeLevel } from '../../../core/games/stored-level';
import { EFFECTS, ITEMS } from '../../../core/level/items';
import type { Level } from '../../../core/level/level';
import { ITEM_RULES } from '../../../core/rules/maze/item-rules';
import { type MazeEvent, type MazeState, maze } from '../../../core/rules/maze/maze';
import { ITEM_PICTURES } from '../../kit/art/item-pictures';
import type { Theme } from '../../kit/maze-art/themes';
import type { GameKit } from '../../play/game-kit';
import { Meter } from '../../play/meter';
import { MazeView } from './view/maze-view';
import { MAZE_SOUNDS } from './view/sounds';
import { isLowOnStamina } from './view/stamina-badge';
import './maze.css';

function MazeMeters({ state: signal }: { state: ReadonlySignal<MazeState> }): JSX.Element {
  const state = signal.value;
  const { stamina, portals, keys, moves, level } = state;
  const inLevel = useMemo(() => new Set(level.items.values()), [level]);
  const keysToFind = EFFECTS.filter((effect) => ITEM_RULES[effect].isKept && inLevel.has(effect));
  return (
    <>
      {stamina !== null && (
        <Meter label="Stamina">
          <meter
            class={isLowOnStamina(state) ? 'stamina low' : 'stamina'}
            aria-label="Stamina"
            value={stamina}
            max={level.settings.stamina ?? 0}
          />
          <span class="stamina-number">{stamina}</span>
        </Meter>
      )}
      {keysToFind.length > 0 && (
        <Meter label="Keys">
          {keysToFind.map((key) => (
            <img
              key={key}
              class={keys.includes(key) ? '' : 'none-held'}
              src={ITEM_PICTURES[key]}
              alt={keys.includes(key) ? ITEMS[key].name : `No ${ITEMS[key].name}`}
            />
          ))}
        </Meter>
      )}
      {inLevel.has('portal') && (
        <Meter label="Portals">
          <img class={portals > 0 ? '' : 'none-held'} src={ITEM_PICTURES.portal} alt="" />
          {portals}
        </Meter>
      )}
      <Meter label="Moves">{moves}</Meter>
    </>
  );
}

export const mazeKitIn = (theme?: Theme): GameKit<Level, MazeState, MazeEvent> => ({
  id: 'maze',
  game: maze,
  contestOf: (level) => ({ game: 'maze', setup: storeLevel(level) }),
  createView: (level) => new MazeView(level, true, theme),
  sounds: MAZE_SOUNDS,
  Meters: MazeMeters,
});

export const mazeKit = mazeKitIn();
