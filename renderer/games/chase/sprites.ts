import bonbon from '../../../assets/sprites/chase/bonbon.svg';
import cupcake from '../../../assets/sprites/chase/cupcake.svg';
import downLeft from '../../../assets/sprites/chase/doug-down-left.svg';
import downRight from '../../../assets/sprites/chase/doug-down-right.svg';
import upLeft from '../../../assets/sprites/chase/doug-up-left.svg';
import upRight from '../../../assets/sprites/chase/doug-up-right.svg';
import doughnut from '../../../assets/sprites/chase/doughnut.svg';
import lockedExit from '../../../assets/sprites/chase/exit-locked.svg';
import exit from '../../../assets/sprites/chase/exit-open.svg';
import heart from '../../../assets/sprites/chase/heart.svg';
import enemy from '../../../assets/sprites/chase/humbug.svg';
import enemyStep from '../../../assets/sprites/chase/humbug-step.svg';
import lolly from '../../../assets/sprites/chase/lolly.svg';
import pointer from '../../../assets/sprites/chase/pointer.svg';
import type { Point } from '../../../core/rules/chase/arena';
import { FULL_TURN, type Heading } from '../../../core/rules/chase/heading';
import { PALETTE } from '../../kit/art/palette';
import { contextOf, loadSprites, RecentPictures, type Sprite } from '../../kit/art/sprite';
import { DOUG } from '../../kit/art/sprites';

/** Addresses, for an `img`. */
export const CHASE_PICTURES = {
  player: downRight,
  downLeft,
  upLeft,
  upRight,
  pointer,
  sweet: bonbon,
  lolly,
  doughnut,
  heart,
  cupcake,
  enemy,
  enemyStep,
  exit,
  lockedExit,
};

/** Enough for every enemy of the hardest game, with room for their next turns. */
const HEADINGS_KEPT = 24;

/** A sprite that points along a heading. Each heading in use is turned once, and then costs one blit. */
export class TurningSprite {
  private readonly copies = new RecentPictures(HEADINGS_KEPT);

  /** The picture must point right, and fit in the circle that its square holds. */
  constructor(private readonly sprite: Sprite) {}

  draw(pen: CanvasDrawImage, { x, y }: Point, size: number, heading: Heading): void {
    const side = Math.max(1, Math.round(size));
    const copy = this.copies.get(`${side} ${heading}`, () => this.turned(side, heading));
    pen.drawImage(copy, Math.round(x - side / 2), Math.round(y - side / 2));
  }

  /** From a picture of twice the size, since turning blurs. */
  private turned(side: number, heading: Heading): OffscreenCanvas {
    const copy = new OffscreenCanvas(side, side);
    const pen = contextOf(copy);
    pen.translate(side / 2, side / 2);
    pen.rotate((heading / FULL_TURN) * 2 * Math.PI);
    pen.scale(0.5, 0.5);
    this.sprite.draw(pen, 0, 0, side * 2);
    return copy;
  }
}

export const CHASE = await loadSprites(CHASE_PICTURES);

export const POINTER = new TurningSprite(CHASE.pointer);
export const HUMBUG_STEPS = [new TurningSprite(CHASE.enemy), new TurningSprite(CHASE.enemyStep)];

/** By eighths of a turn, clockwise from the right. */
export const FACINGS = [
  DOUG.right,
  CHASE.player,
  DOUG.down,
  CHASE.downLeft,
  DOUG.left,
  CHASE.upLeft,
  DOUG.up,
  CHASE.upRight,
];

interface SweetArt {
  readonly sprite: Sprite;
  readonly colour: string;
}

const SWEETS: readonly SweetArt[] = [
  { sprite: CHASE.sweet, colour: PALETTE.raspberry },
  { sprite: CHASE.lolly, colour: PALETTE.sky },
  { sprite: CHASE.doughnut, colour: PALETTE.icing },
  { sprite: CHASE.heart, colour: PALETTE.caramel },
  { sprite: CHASE.cupcake, colour: PALETTE.mint },
];

export function sweetArt(id: number): SweetArt {
  return SWEETS[id % SWEETS.length];
}
