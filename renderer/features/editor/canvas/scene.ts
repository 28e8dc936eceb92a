import { itemsByCell } from '../../../../core/editing/items';
import { type Design, toLevel } from '../../../../core/level/design';
import { cellOf } from '../../../../core/level/level';
import { DEFAULT_SETTINGS } from '../../../../core/level/settings';
import type { Input } from '../../../../core/rules/game';
import { type Leg, legsOf, straightened } from '../../../../core/rules/maze/legs';
import { UNANALYSED } from '../../../../core/solver/verdict';
import { ITEM_SPRITES } from '../../../kit/art/item-sprites';
import { PALETTE } from '../../../kit/art/palette';
import { contextOf, type Sprite } from '../../../kit/art/sprite';
import { centreOf, type Viewport } from '../../../kit/canvas/viewport';
import { Backdrop } from '../../../kit/maze-art/backdrop';
import { drawItems, type OwnSprites } from '../../../kit/maze-art/items';
import { drawFork, drawMarker, drawOtherRoutes, drawReach, drawRoute } from '../../../kit/maze-art/overlays';
import { LOOK_THEMES } from '../../../kit/maze-art/themes';
import type { Judgement } from '../state/judge';
import { FarView } from './far-view';

/** In device pixels. */
const LEAST_SHAPED_TILE = 8;
const FAR_END_SIZE = 22;
/** A longer route is not worth redrawing under the brush once it is out of date. */
const LONGEST_STALE_ROUTE = 3000;

/** An author's own pictures, by `url`, so that each follows its item about. */
export type Pictures = ReadonlyMap<string, Sprite>;

export function picturesOf(design: Design, own: OwnSprites): Pictures {
  const pictures = new Map<string, Sprite>();
  for (const item of [design.start, design.exit, ...design.items]) {
    const sprite = own.get(cellOf(design, item));
    if (sprite && item.url) pictures.set(item.url, sprite);
  }
  return pictures;
}

export function ownSpritesOf(design: Design, pictures: Pictures): OwnSprites {
  const own = new Map<number, Sprite>();
  for (const item of pictures.size > 0 ? [design.start, design.exit, ...design.items] : []) {
    const sprite = pictures.get(item.url ?? '');
    if (sprite) own.set(cellOf(design, item), sprite);
  }
  return own;
}

interface SceneParts {
  readonly design: Design;
  readonly judgement: Judgement | null;
  readonly pictures: Pictures;
  readonly highContrast: boolean;
}

/** The maze with its verdict. It is kept as a picture, so a cursor that only moves costs one blit. */
export class Scene {
  private readonly context = contextOf(new OffscreenCanvas(1, 1), { alpha: false });
  private readonly backdrop = new Backdrop();
  private readonly farView = new FarView();
  private route: { readonly of: readonly Input[]; readonly legs: readonly Leg[] } | null = null;
  private drawn: readonly unknown[] = [];

  pictureOf(parts: SceneParts, view: Viewport): OffscreenCanvas {
    const { canvas } = this.context;
    const { left, top, unit, width, height } = view;
    const wanted = [...Object.values(parts), left, top, unit, width, height];
    if (wanted.every((part, index) => part === this.drawn[index])) return canvas;
    this.drawn = wanted;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.paint(parts, view);
    return canvas;
  }

  /** Played once for each verdict, since a route may have a million moves. */
  private legsOf(design: Design, route: readonly Input[]): readonly Leg[] {
    if (this.route?.of !== route)
      this.route = { of: route, legs: [...straightened(legsOf(toLevel(design), route))] };
    return this.route.legs;
  }

  private paint({ design, judgement, pictures, highContrast }: SceneParts, view: Viewport): void {
    const { context } = this;
    const fits = judgement?.design.width === design.width && judgement.design.height === design.height;
    const diagnosis = fits ? judgement.diagnosis : undefined;
    const failure = diagnosis?.verdict === 'unwinnable' ? diagnosis : undefined;
    const isNear = view.unit >= LEAST_SHAPED_TILE;
    context.fillStyle = PALETTE.night;
    context.fillRect(0, 0, view.width, view.height);
    if (isNear)
      this.backdrop.draw(context, design, view, highContrast, design.look && LOOK_THEMES[design.look]);
    else this.farView.draw(context, design, view, failure?.reach, highContrast);
    if (isNear && failure) drawReach(context, design, view, failure.reach);

    const isFresh = judgement?.design === design;
    const { forks, legs } = (isFresh && isNear && judgement.analysis) || UNANALYSED;
    drawOtherRoutes(context, view, legs);
    if (
      judgement &&
      diagnosis?.verdict === 'winnable' &&
      (isFresh || diagnosis.moves < LONGEST_STALE_ROUTE)
    ) {
      context.globalAlpha = isFresh ? 1 : 0.35;
      drawRoute(context, view, this.legsOf(judgement.design, diagnosis.route));
      context.globalAlpha = 1;
    }
    if (isNear) {
      const sweets = itemsByCell(design);
      const level = { ...design, items: new Map(), settings: DEFAULT_SETTINGS };
      drawItems(context, level, view, ownSpritesOf(design, pictures), (cell) => sweets.get(cell)?.effect);
    }
    for (const fork of (legs.length > 0 && forks) || []) drawFork(context, view, fork);
    for (const end of isNear ? [] : (['start', 'exit'] as const)) {
      const { x, y } = centreOf(view, design[end]);
      ITEM_SPRITES[end].draw(context, x, y, FAR_END_SIZE);
    }
    for (const mend of failure && isFresh ? failure.mends : []) {
      if (mend.kind !== 'sweet') continue;
      const { x, y } = centreOf(view, mend);
      drawMarker(context, view, mend, PALETTE.raspberry);
      context.globalAlpha = 0.55;
      ITEM_SPRITES[mend.effect].draw(context, x, y, view.unit);
      context.globalAlpha = 1;
    }
  }
}
