import { batch, computed, signal } from '@preact/signals';
import { type Area, areaBetween, contains, keptInside } from '../../../../core/editing/area';
import { type Clip, pasteClip } from '../../../../core/editing/clip';
import { beginGesture, extendGesture, type Gesture, type Tool } from '../../../../core/editing/gesture';
import { type History, historyOf, record, redo, undo } from '../../../../core/editing/history';
import { EditRefused } from '../../../../core/editing/items';
import { type Paint, paintShape } from '../../../../core/editing/paint';
import { block } from '../../../../core/editing/shapes';
import type { Design } from '../../../../core/level/design';
import { type Point, type Size, samePoint } from '../../../../core/level/level';
import { AT_A1 } from '../../../../core/sheets/placement';
import { toast } from '../../../platform/toasts';

export function tellRefusal(error: unknown): void {
  if (!(error instanceof EditRefused)) throw error;
  toast(error.message, { tone: 'warning' });
}

/** Runs an edit, and says why if it is refused. */
export function attempt(edit: () => void): void {
  try {
    edit();
  } catch (error) {
    tellRefusal(error);
  }
}

function sameSize(one: Size, other: Size): boolean {
  return one.width === other.width && one.height === other.height;
}

/** A level being edited: what the pointer, the keys and the buttons all work on. */
export class Editor {
  readonly history;
  readonly tool = signal<Tool>('brush');
  readonly paint = signal<Paint>('wall');
  readonly cursor;
  readonly showsVerdict = signal(true);
  /** Where the maze lies on its sheet, so that tiles go by the author's own cells. */
  readonly placement = signal(AT_A1);
  private readonly gesture = signal<Gesture | null>(null);
  private readonly selected = signal<Area | null>(null);

  /** As shown, with the gesture under way. */
  readonly design = computed((): Design => this.gesture.value?.design ?? this.history.value.design);
  readonly selection = computed(() =>
    this.gesture.value ? this.gesture.value.selection : this.selected.value,
  );
  readonly inGesture = computed(() => this.gesture.value !== null);

  constructor(design: Design) {
    this.history = signal(historyOf(design));
    this.cursor = signal<Point>({ x: design.start.x, y: design.start.y });
  }

  /** What Copy and Delete take. */
  get target(): Area {
    return this.selection.value ?? areaBetween(this.cursor.value, this.cursor.value);
  }

  chooseTool(tool: Tool): void {
    this.release();
    this.tool.value = tool;
    if (tool !== 'select') this.selected.value = null;
  }

  choosePaint(paint: Paint): void {
    this.chooseTool(this.tool.value === 'select' ? 'brush' : this.tool.value);
    this.paint.value = paint;
  }

  toggleVerdict(): void {
    this.showsVerdict.value = !this.showsVerdict.value;
  }

  press(paint: Paint = this.paint.value): void {
    this.release();
    const grip = { design: this.design.value, selection: this.selected.value, tool: this.tool.value, paint };
    attempt(() => {
      this.gesture.value = beginGesture(grip, this.cursor.value);
    });
  }

  moveTo(point: Point): void {
    const to = keptInside(this.design.value, point);
    if (samePoint(to, this.cursor.value)) return;
    batch(() => {
      this.cursor.value = to;
      attempt(() => {
        this.gesture.value &&= extendGesture(this.gesture.value, to);
      });
    });
  }

  release(): void {
    const gesture = this.gesture.value;
    if (!gesture) return;
    batch(() => {
      this.gesture.value = null;
      this.selected.value = gesture.selection;
      this.history.value = record(this.history.value, gesture.design);
    });
  }

  /** Drops the gesture, or else the selection. Answers whether there was either. */
  cancel(): boolean {
    const dropped = this.gesture.value ? this.gesture : this.selected;
    const was = dropped.value;
    dropped.value = null;
    return was !== null;
  }

  select(area: Area): void {
    this.chooseTool('select');
    this.selected.value = area;
  }

  /** Moves the cursor's corner of the selection, as Shift and an arrow do in a spreadsheet. */
  selectTo(point: Point): void {
    this.release();
    const { x, y, width, height } = this.target;
    const from = this.cursor.value;
    const opposite = (at: number, first: number, last: number): number => (at === first ? last : first);
    const anchor = contains(this.target, from)
      ? { x: opposite(from.x, x, x + width - 1), y: opposite(from.y, y, y + height - 1) }
      : from;
    this.moveTo(point);
    this.select(areaBetween(anchor, this.cursor.value));
  }

  /** One step of undo. */
  edit(change: (design: Design) => Design): void {
    attempt(() => this.step((history) => record(history, change(history.design))));
  }

  erase(): void {
    this.edit((design) => paintShape(design, block(this.target), 'eraser'));
  }

  /** At the cursor, or over the selection if the cursor is in it. What was pasted is selected, ready to move. */
  paste(clip: Clip): void {
    this.release();
    const { x, y } = contains(this.target, this.cursor.value) ? this.target : this.cursor.value;
    attempt(() => {
      this.step((history) => record(history, pasteClip(history.design, clip, { x, y })));
      this.select({ x, y, width: clip.width, height: clip.height });
    });
  }

  undo(): void {
    this.step(undo);
    this.selected.value = null;
  }

  redo(): void {
    this.step(redo);
    this.selected.value = null;
  }

  private step(next: (history: History) => History): void {
    this.release();
    const before = this.history.value;
    const after = next(before);
    batch(() => {
      this.history.value = after;
      if (sameSize(before.design, after.design)) return;
      this.selected.value = null;
      this.cursor.value = keptInside(after.design, this.cursor.value);
    });
  }
}
