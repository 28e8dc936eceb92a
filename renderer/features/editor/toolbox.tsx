import type { ComponentChildren, JSX } from 'preact';
import { TOOLS, type Tool } from '../../../core/editing/gesture';
import type { Paint } from '../../../core/editing/paint';
import { ITEM_PICTURES } from '../../kit/art/item-pictures';
import { Button } from '../../kit/controls/button';
import { Icon } from '../../kit/controls/icon';
import type { Editor } from './state/editor';
import { COMMAND_KEY, type Labelled, PAINT_GROUPS, PAINT_LABELS, TOOL_LABELS } from './state/tools';

const TOOL_ICONS: Readonly<Record<Tool, string>> = {
  brush: 'M20 4 11 13m0 0c-4-2-5 2-5 4q0 2-3 3c6 2 11-2 8-7',
  line: 'M6 18 18 6M4.5 18a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0m12-12a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0',
  rectangle: 'M4 6h16v12H4z',
  block: 'M4 6h16v12H4zm0 2h16M4 10h16M4 12h16M4 14h16M4 16h16',
  fill: 'm8 3 9 9-7 7-7-7 7-7M3 12h14m3 4q3 5 0 5t0-5',
  select: 'M4 7V4h3m4 0h2m4 0h3v3m0 4v2m0 4v3h-3m-4 0h-2m-4 0H4v-3m0-4v-2',
};
const ERASER_ICON = 'm8 20-5-5L14 4l7 7-9 9zm0-10 7 7m-3 3h9';

function PaintPicture({ paint }: { paint: Paint }): JSX.Element {
  if (paint === 'eraser') return <Icon shape={{ path: ERASER_ICON }} />;
  if (paint === 'wall' || paint === 'floor') return <span class={`paint-swatch ${paint}`} />;
  return <img src={ITEM_PICTURES[paint]} alt="" />;
}

interface PickProps {
  readonly label: Labelled;
  readonly on: boolean;
  readonly onPick: () => void;
  readonly children: ComponentChildren;
}

function Pick({ label: { name, key }, on, onPick, children }: PickProps): JSX.Element {
  return (
    <button type="button" class="editor-pick" aria-pressed={on} aria-keyshortcuts={key} onClick={onPick}>
      {children}
      {name}
      <span class="editor-pick-key" aria-hidden="true">
        {key}
      </span>
    </button>
  );
}

/** A family has one button, and shows its members only while it is chosen. */
function Paints({ editor }: { editor: Editor }): JSX.Element {
  const current = editor.tool.value === 'select' ? undefined : editor.paint.value;
  const chosen = PAINT_GROUPS.find(({ members }) => current && members.includes(current));
  return (
    <fieldset aria-label="Paint" class="paints">
      {PAINT_GROUPS.map((group) => {
        const paint = (group === chosen && current) || group.members[0];
        const { name, key } = PAINT_LABELS[paint];
        return (
          <Pick
            key={key}
            label={{ name: group.family ?? name, key }}
            on={group === chosen}
            onPick={() => editor.choosePaint(paint)}
          >
            <PaintPicture paint={paint} />
          </Pick>
        );
      })}
      <div class="paint-members">
        {chosen?.family &&
          chosen.members.map((paint) => (
            <button
              key={paint}
              type="button"
              class="editor-pick"
              title={PAINT_LABELS[paint].name}
              aria-label={PAINT_LABELS[paint].name}
              aria-pressed={paint === current}
              onClick={() => editor.choosePaint(paint)}
            >
              <PaintPicture paint={paint} />
            </button>
          ))}
      </div>
    </fieldset>
  );
}

export function Toolbox({ editor, onSettings }: { editor: Editor; onSettings: () => void }): JSX.Element {
  const { past, future } = editor.history.value;
  return (
    <div class="toolbox">
      <fieldset aria-label="Tool">
        {TOOLS.map((tool) => (
          <Pick
            key={tool}
            label={TOOL_LABELS[tool]}
            on={editor.tool.value === tool}
            onPick={() => editor.chooseTool(tool)}
          >
            <Icon shape={{ path: TOOL_ICONS[tool] }} />
          </Pick>
        ))}
      </fieldset>
      <Paints editor={editor} />
      <Button icon="settings" shortcut="T" onClick={onSettings}>
        Title and settings
      </Button>
      <div class="toolbox-history">
        <Button
          icon="undo"
          label={`Undo (${COMMAND_KEY}+Z)`}
          disabled={!past}
          onClick={() => editor.undo()}
        />
        <Button
          icon="redo"
          label={`Redo (${COMMAND_KEY}+Y)`}
          disabled={!future}
          onClick={() => editor.redo()}
        />
      </div>
    </div>
  );
}
