import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Command } from '../../core/bridge/app-calls';
import type { Design } from '../../core/level/design';
import { Button } from '../kit/controls/button';
import type { IconShape } from '../kit/controls/icon';
import type { OwnSprites } from '../kit/maze-art/items';
import { runCommand, useCommand } from '../platform/commands';

export interface TitledDesign {
  readonly design: Design;
  readonly title: string;
  readonly ownSprites?: OwnSprites;
}

/** Something that the app can do with whichever level is being played, such as printing it. */
export interface LevelAction {
  readonly command: Command;
  readonly label: string;
  readonly icon: IconShape;
  run(level: TitledDesign): Promise<void>;
}

export const LevelActions = createContext<readonly LevelAction[]>([]);

function Offer({ action, level }: { action: LevelAction; level: TitledDesign }): null {
  useCommand(action.command, () => action.run(level));
  return null;
}

/** Offers each action on this level in the menu bar. */
export function LevelCommands(level: TitledDesign): JSX.Element {
  return (
    <>
      {useContext(LevelActions).map((action) => (
        <Offer key={action.command} action={action} level={level} />
      ))}
    </>
  );
}

export function LevelButtons(): JSX.Element {
  return (
    <div class="actions">
      {useContext(LevelActions).map(({ command, icon, label }) => (
        <Button key={command} icon={icon} onClick={() => runCommand(command)}>
          {label}
        </Button>
      ))}
    </div>
  );
}
