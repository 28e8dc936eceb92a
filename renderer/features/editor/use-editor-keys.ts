import { addressOf, rangeOf } from '../../../core/editing/area';
import { TOOLS } from '../../../core/editing/gesture';
import { isEnd } from '../../../core/editing/paint';
import type { Point } from '../../../core/level/level';
import { announce } from '../../kit/controls/announcer';
import { openDialogs } from '../../kit/controls/dialog';
import type { EditorView } from './canvas/editor-view';
import type { Editor } from './state/editor';
import { PAINT_GROUPS, PAINT_LABELS, PLAY_KEY, TOOL_LABELS, tileName } from './state/tools';
import { useListener } from './use-listener';

const STRIDE = 10;
const FAR = Number.MAX_SAFE_INTEGER;

const MOVES: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  Home: { x: -FAR, y: 0 },
  End: { x: FAR, y: 0 },
  PageUp: { x: 0, y: -FAR },
  PageDown: { x: 0, y: FAR },
};

/** What the keys ask of the screen. */
interface ScreenActions {
  play(): void;
  showSettings(): void;
  showKeys(): void;
  focusMaze(): void;
}

type Keys = Readonly<Record<string, (() => void) | undefined>>;

function isPressKey({ key }: KeyboardEvent): boolean {
  return key === ' ' || key === 'Enter';
}

/** A shape or a selection takes one press to begin and another to end. The rest last while the key is down. */
export function worksWhileHeld({ tool, paint }: Editor): boolean {
  return tool.value === 'brush' || tool.value === 'fill' || (tool.value !== 'select' && isEnd(paint.value));
}

function describeCursor({ design, cursor, selection, placement }: Editor): void {
  const selected = selection.value ? `, ${rangeOf(placement.value, selection.value)} selected` : '';
  announce(`${addressOf(placement.value, cursor.value)}, ${tileName(design.value, cursor.value)}${selected}`);
}

/** Answers whether the key was used. */
function workMaze(event: KeyboardEvent, editor: Editor, view: EditorView): boolean {
  const move = MOVES[event.key];
  if (move) {
    const stride = event.ctrlKey || event.metaKey ? STRIDE : 1;
    const to = { x: editor.cursor.value.x + move.x * stride, y: editor.cursor.value.y + move.y * stride };
    if (event.shiftKey && !editor.inGesture.value) editor.selectTo(to);
    else editor.moveTo(to);
  } else if (isPressKey(event)) {
    if (event.repeat) return true;
    if (editor.inGesture.value) editor.release();
    else editor.press();
  } else if (event.key === 'Delete' || event.key === 'Backspace') editor.erase();
  else return false;
  view.reveal();
  describeCursor(editor);
  return true;
}

function commandKeys(editor: Editor, shift: boolean): Keys {
  const { width, height } = editor.design.value;
  return {
    Z: () => (shift ? editor.redo() : editor.undo()),
    Y: () => editor.redo(),
    A: () => editor.select({ x: 0, y: 0, width, height }),
  };
}

function plainKeys(editor: Editor, view: EditorView, screen: ScreenActions): Keys {
  const choosing = (name: string, choose: () => void) => (): void => {
    choose();
    screen.focusMaze();
    announce(name);
  };
  return {
    ...Object.fromEntries([
      ...TOOLS.map((tool) => [
        TOOL_LABELS[tool].key,
        choosing(TOOL_LABELS[tool].name, () => editor.chooseTool(tool)),
      ]),
      ...PAINT_GROUPS.map(({ members }) => [
        PAINT_LABELS[members[0]].key,
        () => {
          // A family's key goes through its members in turn.
          const next = members[(members.indexOf(editor.paint.value) + 1) % members.length];
          choosing(PAINT_LABELS[next].name, () => editor.choosePaint(next))();
        },
      ]),
    ]),
    '+': () => view.zoomAtCursor('in'),
    '=': () => view.zoomAtCursor('in'),
    '-': () => view.zoomAtCursor('out'),
    0: () => view.showAll(),
    V: () => editor.toggleVerdict(),
    T: screen.showSettings,
    '?': screen.showKeys,
    [PLAY_KEY]: screen.play,
  };
}

/** Shortcuts go by their letter, but by their place where the layout has no Latin letters or needs Shift for digits. */
export function shortcutOf({ key, code }: KeyboardEvent): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return place && !/^[a-z\d+=?-]$/i.test(key) ? place : key.toUpperCase();
}

export function useEditorKeys(editor: Editor, view: EditorView, screen: ScreenActions): void {
  const used = (event: KeyboardEvent): boolean => {
    if (event.key === 'Escape') return editor.cancel();
    // The focus falls to the body when its button is disabled or removed.
    const onMaze = event.target instanceof HTMLCanvasElement || event.target === document.body;
    if (onMaze && workMaze(event, editor, view)) return true;
    const isCommand = event.ctrlKey || event.metaKey;
    const keys = isCommand ? commandKeys(editor, event.shiftKey) : plainKeys(editor, view, screen);
    const act = keys[shortcutOf(event)];
    act?.();
    return act !== undefined;
  };
  useListener('keydown', (event) => {
    if (openDialogs.peek().length === 0 && !event.altKey && used(event)) event.preventDefault();
  });
  useListener('keyup', (event) => {
    if (isPressKey(event) && worksWhileHeld(editor)) editor.release();
  });
  // The key-up of a stroke would go to another window.
  useListener('focusout', () => worksWhileHeld(editor) && editor.release());
}
