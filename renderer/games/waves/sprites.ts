import alert from '../../../assets/sprites/waves/alert.svg';
import asleep from '../../../assets/sprites/waves/asleep.svg';
import bull from '../../../assets/sprites/waves/bull.svg';
import dazed from '../../../assets/sprites/waves/dazed.svg';
import jelly from '../../../assets/sprites/waves/jelly.svg';
import fadingJelly from '../../../assets/sprites/waves/jelly-fading.svg';
import mallow from '../../../assets/sprites/waves/mallow.svg';
import hidingMallow from '../../../assets/sprites/waves/mallow-hiding.svg';
import mark from '../../../assets/sprites/waves/mark.svg';
import mouse from '../../../assets/sprites/waves/mouse.svg';
import power from '../../../assets/sprites/waves/power.svg';
import saucer from '../../../assets/sprites/waves/saucer.svg';
import { loadSprites } from '../../kit/art/sprite';

/** Addresses, for an `img`. */
export const WAVES_PICTURES = {
  alert,
  asleep,
  bull,
  dazed,
  jelly,
  fadingJelly,
  mallow,
  hidingMallow,
  mark,
  mouse,
  power,
  saucer,
};

export const WAVES = await loadSprites(WAVES_PICTURES);
