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
import { PALETTE } from '../../kit/art/palette';
import { loadSprites } from '../../kit/art/sprite';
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

export const CHASE = await loadSprites(CHASE_PICTURES);

export const HUMBUG_STEPS = [CHASE.enemy, CHASE.enemyStep];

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

/** A sweet's id chooses its look. */
export const SWEETS = [
  { sprite: CHASE.sweet, colour: PALETTE.raspberry },
  { sprite: CHASE.lolly, colour: PALETTE.sky },
  { sprite: CHASE.doughnut, colour: PALETTE.icing },
  { sprite: CHASE.heart, colour: PALETTE.caramel },
  { sprite: CHASE.cupcake, colour: PALETTE.mint },
];
