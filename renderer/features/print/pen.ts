import type { Box } from '../../../core/printing/layout';
import { FONT_FAMILY, PALETTE } from '../../kit/art/palette';

export const SOFT_INK = '#6f4f70';

interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
}

const LINE_HEIGHT = 1.25;
/** Longer than any line, so that a huge title costs no time. */
const MOST_LETTERS = 300;

/** Writes on a page in millimetres. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    /** Pixels to the millimetre. */
    readonly scale: number,
  ) {}

  /** `y` is the middle of the line. What is wider than `room` is cut short. */
  write(text: string, x: number, y: number, style: TextStyle, room = Number.POSITIVE_INFINITY): void {
    this.use(style);
    const letters = [...text.slice(0, MOST_LETTERS)];
    let shown = letters.join('');
    while (this.widthOf(shown) > room && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
    this.context.fillText(shown, x * this.scale, y * this.scale);
  }

  /** Wraps at spaces, in letters small enough for all of it to fit. */
  paragraph(text: string, box: Box, style: TextStyle): void {
    this.use(style);
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.widthOf(longer) <= box.width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    const lineHeight = style.size * LINE_HEIGHT;
    if (lines.length * lineHeight > box.height) {
      this.paragraph(text, box, { ...style, size: style.size * 0.95 });
      return;
    }
    for (const [index, line] of lines.entries())
      this.write(line, box.left, box.top + (index + 0.5) * lineHeight, style);
  }

  /** A level line. With `dash`, it is striped. */
  rule(from: number, to: number, y: number, thickness: number, colour: string, dash?: number): void {
    const { context, scale } = this;
    context.save();
    context.lineCap = 'round';
    context.lineWidth = thickness * scale;
    context.strokeStyle = colour;
    context.setLineDash(dash ? [dash * scale] : []);
    context.stroke(new Path2D(`M${from * scale} ${y * scale}H${to * scale}`));
    context.restore();
  }

  private use({ size, bold, colour = PALETTE.plum, align = 'left' }: TextStyle): void {
    const { context, scale } = this;
    context.font = `${bold ? 600 : 420} ${size * scale}px ${FONT_FAMILY}`;
    context.fillStyle = colour;
    context.textAlign = align;
    context.textBaseline = 'middle';
  }

  private widthOf(text: string): number {
    return this.context.measureText(text).width / this.scale;
  }
}
