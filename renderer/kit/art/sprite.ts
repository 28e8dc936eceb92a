import type { Point } from '../../../core/level/level';

/** Of a canvas on the screen or off it. */
export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A camera needs one size, and a minimap or a neighbouring zoom one more. */
const SIZES_KEPT = 3;
/** Enough for every enemy of the hardest game, with room for their next turns. */
const TURNS_KEPT = 24;

/** Pictures that are slow to paint. Past `most`, the one unused for longest is dropped. */
export class RecentPictures {
  private readonly kept = new Map<string, OffscreenCanvas>();

  constructor(private readonly most: number) {}

  get(key: string, paint: () => OffscreenCanvas): OffscreenCanvas {
    const picture = this.kept.get(key) ?? paint();
    // Set anew, it goes last, so the map stays in the order of use.
    this.kept.delete(key);
    this.kept.set(key, picture);
    const [oldest] = this.kept.keys();
    if (this.kept.size > this.most) this.kept.delete(oldest);
    return picture;
  }
}

/** A picture that is drawn from a copy made for the exact size, so it is sharp and costs one blit. */
export class Sprite {
  private readonly copies = new Map<number, OffscreenCanvas>();
  private readonly turnedCopies = new RecentPictures(TURNS_KEPT);

  constructor(private readonly picture: HTMLImageElement | ImageBitmap) {}

  /** Fits the picture in a square of `size` device pixels about the centre. Animate with `scale`, not `size`. */
  draw(context: CanvasDrawImage, centreX: number, centreY: number, size: number, scale = 1): void {
    const copy = this.copyAt(Math.max(1, Math.round(size)));
    const side = copy.width * scale;
    context.drawImage(copy, Math.round(centreX - side / 2), Math.round(centreY - side / 2), side, side);
  }

  /** Turned clockwise by a share of a full turn. The picture must fit in the circle that its square holds. */
  drawTurned(context: CanvasDrawImage, { x, y }: Point, size: number, share: number): void {
    const side = Math.max(1, Math.round(size));
    const copy = this.turnedCopies.get(`${side} ${share}`, () => {
      const pen = contextOf(new OffscreenCanvas(side, side));
      pen.translate(side / 2, side / 2);
      pen.rotate(share * 2 * Math.PI);
      // From a picture of twice the size, since turning blurs.
      pen.scale(0.5, 0.5);
      this.draw(pen, 0, 0, side * 2);
      return pen.canvas;
    });
    context.drawImage(copy, Math.round(x - side / 2), Math.round(y - side / 2));
  }

  private copyAt(size: number): OffscreenCanvas {
    const kept = this.copies.get(size);
    if (kept) return kept;
    if (this.copies.size >= SIZES_KEPT) this.copies.clear();
    const pen = contextOf(new OffscreenCanvas(size, size));
    const fit = size / Math.max(this.picture.width, this.picture.height);
    const [width, height] = [this.picture.width * fit, this.picture.height * fit];
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(this.picture, (size - width) / 2, (size - height) / 2, width, height);
    this.copies.set(size, pen.canvas);
    return pen.canvas;
  }
}

export function contextOf(
  canvas: OffscreenCanvas,
  settings?: { alpha: boolean },
): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('There is not enough memory to draw this.');
  return context;
}

function loadSprite(url: string): Promise<Sprite> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(new Sprite(image));
    image.onerror = () => reject(new Error(`A picture of the game is missing: ${url}`));
    image.src = url;
  });
}

export async function loadSprites<Name extends string>(
  urls: Readonly<Record<Name, string>>,
): Promise<Record<Name, Sprite>> {
  const entries = Object.entries<string>(urls).map(async ([name, url]) => [name, await loadSprite(url)]);
  return Object.fromEntries(await Promise.all(entries));
}
