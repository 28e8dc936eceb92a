import bouncer from '../../../assets/sprites/rush/bouncer.svg';
import chimney from '../../../assets/sprites/rush/chimney.svg';
import cog from '../../../assets/sprites/rush/cog.svg';
import crystals from '../../../assets/sprites/rush/crystal.svg';
import air from '../../../assets/sprites/rush/doug-air.svg';
import ride from '../../../assets/sprites/rush/doug-ride.svg';
import fizz from '../../../assets/sprites/rush/fizz.svg';
import gull from '../../../assets/sprites/rush/gull.svg';
import gumball from '../../../assets/sprites/rush/gumball.svg';
import icicle from '../../../assets/sprites/rush/icicle.svg';
import jelly from '../../../assets/sprites/rush/jelly.svg';
import lamp from '../../../assets/sprites/rush/lamp.svg';
import popper from '../../../assets/sprites/rush/popper.svg';
import shears from '../../../assets/sprites/rush/shears.svg';
import shield from '../../../assets/sprites/rush/shield.svg';
import spikes from '../../../assets/sprites/rush/spike.svg';
import star from '../../../assets/sprites/rush/star.svg';
import sweet from '../../../assets/sprites/rush/sweet.svg';
import tub from '../../../assets/sprites/rush/tub.svg';
import whisk from '../../../assets/sprites/rush/whisk.svg';
import whiskTurned from '../../../assets/sprites/rush/whisk-turned.svg';
import { loadSprites } from '../../kit/art/sprite';

export const RUSH_PICTURES = {
  ride,
  air,
  shield,
  sweet,
  star,
  spikes,
  whisk,
  whiskTurned,
  gumball,
  bouncer,
  jelly,
  popper,
  tub,
  lamp,
  crystals,
  icicle,
  fizz,
  cog,
  shears,
  chimney,
  gull,
};

export const RUSH = await loadSprites(RUSH_PICTURES);
