import { effect, type ReadonlySignal } from '@preact/signals';
import type { Area } from '../../../../core/editing/area';
import type { Point } from '../../../../core/level/level';
import { PALETTE } from '../../../kit/art/palette';
import { Camera } from '../../../kit/canvas/camera';
import { Painter, type Surface } from '../../../kit/canvas/painter';
import { centreOf } from '../../../kit/canvas/viewport';
import { drawMarker } from '../../../kit/maze-art/overlays';
import { highContrast } from '../../../platform/preferences';
import type { Editor } from '../state/editor';
import type { Judgement } from '../state/judge';
import { besideRulers, drawRulers, type EditorFrame, rulerSpace } from './rulers';
import { type Pictures, Scene } from './scene';

function drawSelection(
  context: CanvasRenderingContext2D,
  { left, top, unit, scale }: EditorFrame,
  area: Area,
): void {
  const box = [left + area.x * unit, top + area.y * unit, area.width * unit, area.height * unit] as const;
  context.save();
  context.fillStyle = `${PALETTE.sky}48`;
  context.fillRect(...box);
  context.lineWidth = 4 * scale;
  context.strokeStyle = PALETTE.plum;
  context.strokeRect(...box);
  context.lineWidth = 2 * scale;
  context.strokeStyle = PALETTE.sky;
  context.setLineDash([7 * scale, 4 * scale]);
  context.strokeRect(...box);
  context.restore();
}

/** The editor's canvas: the scene, the selection, the cursor and the rulers. */
export class EditorView {
  private readonly camera = new Camera(besideRulers);
  readonly painter = new Painter((surface) => this.paint(surface));
  private readonly scene = new Scene();

  constructor(
    private readonly editor: Editor,
    private readonly judgement: ReadonlySignal<Judgement | null>,
    private readonly pictures: ReadonlySignal<Pictures>,
  ) {}

  /** Repaints whenever what is shown changes. Returns the way to stop. */
  follow(): () => void {
    const { design, selection, cursor, showsVerdict, placement } = this.editor;
    return effect(() => {
      for (const shown of [design, selection, cursor, showsVerdict, placement, this.judgement, this.pictures])
        void shown.value;
      this.painter.request();
    });
  }

  get frame(): EditorFrame {
    const { view } = this.camera;
    return { ...view, ...rulerSpace({ ...view, ratio: devicePixelRatio }, this.editor.design.value) };
  }

  moveCamera(move: (camera: Camera) => void): void {
    move(this.camera);
    this.painter.request();
  }

  reveal(cell: Point = this.editor.cursor.value): void {
    this.moveCamera((camera) => camera.reveal(cell));
  }

  zoomAtCursor(way: 'in' | 'out'): void {
    this.moveCamera((camera) => camera.zoom(way, centreOf(camera.view, this.editor.cursor.value)));
  }

  showAll(): void {
    this.moveCamera((camera) => camera.showAll());
  }

  private paint(surface: Surface): boolean {
    const { editor, camera } = this;
    const { context } = surface;
    const design = editor.design.value;
    const isFirst = camera.view.width === 0;
    camera.frame(surface, design);
    if (isFirst) camera.reveal(editor.cursor.value);
    const { frame } = this;
    const parts = {
      design,
      judgement: editor.showsVerdict.value ? this.judgement.value : null,
      pictures: this.pictures.value,
      highContrast: highContrast.value,
    };
    context.drawImage(this.scene.pictureOf(parts, frame), 0, 0);
    if (editor.selection.value) drawSelection(context, frame, editor.selection.value);
    drawMarker(context, frame, editor.cursor.value, PALETTE.lemon);
    drawRulers(context, design, editor.placement.value, frame, editor.target);
    return false;
  }
}
