import type { JSX } from 'preact';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { COMMAND_KEY, PLAY_KEY } from './state/tools';

/** Key caps, parted by spaces, and what they do. */
export type KeyHelp = readonly [keys: string, does: string];

const HINTS: readonly KeyHelp[] = [
  ['← ↑ ↓ →', 'Move the cursor'],
  [`${COMMAND_KEY} →`, 'Move ten tiles'],
  ['Home End', 'To the left or right'],
  ['PgUp PgDn', 'To the top or bottom'],
  ['Space', 'Use the tool'],
  ['Esc', 'Cancel or deselect'],
  ['Shift →', 'Select'],
  [`${COMMAND_KEY} A`, 'Select all'],
  ['Delete', 'Erase'],
  [`${COMMAND_KEY} C X V`, 'Copy, cut, paste'],
  [`${COMMAND_KEY} Z Y`, 'Undo, redo'],
  [`${COMMAND_KEY} S`, 'Save'],
  ['+ − 0', 'Zoom, or show it all'],
  ['V', 'Hide the route'],
  ['T', 'Title, size and settings'],
  [PLAY_KEY, 'Play, and come back'],
];

export function KeyCaps({ hint: [keys, does] }: { hint: KeyHelp }): JSX.Element {
  return (
    <span class="key-hint">
      {keys.split(' ').map((key) => (
        <kbd key={key} class="key">
          {key}
        </kbd>
      ))}
      <span>{does}</span>
    </span>
  );
}

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="The editor's keys" onCancel={onClose}>
      <div class="editor-keys">
        {HINTS.map((hint) => (
          <KeyCaps key={hint[1]} hint={hint} />
        ))}
      </div>
      <p class="soft">
        Each tool and paint shows its key. The right mouse button erases. The wheel scrolls, and with{' '}
        {COMMAND_KEY} it zooms. Copy and paste work with a spreadsheet.
      </p>
      <div class="actions">
        <Button kind="primary" onClick={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}
