import { useCommand } from '../../platform/commands';
import { openDialogs } from '../controls/dialog';
import { isTextField } from '../controls/focus';

type UndoCommand = 'undo' | 'redo';

/** Answers Edit > Undo and Redo. A text field that has the focus keeps its own. */
export function useUndoCommands(target: Record<UndoCommand, () => void> | null): void {
  const answer = (command: UndoCommand) => (): void => {
    if (isTextField(document.activeElement)) document.execCommand(command);
    else if (openDialogs.peek().length === 0) target?.[command]();
  };
  useCommand('undo', answer('undo'));
  useCommand('redo', answer('redo'));
}
