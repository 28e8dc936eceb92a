import crystals from '../../../assets/sprites/rush/crystal.svg';
import air from '../../../assets/sprites/rush/doug-air.svg';
import ride from '../../../assets/sprites/rush/doug-ride.svg';
import jelly from '../../../assets/sprites/rush/jelly.svg';
import spikes from '../../../assets/sprites/rush/spike.svg';
import star from '../../../assets/sprites/rush/star.svg';
import sweet from '../../../assets/sprites/rush/sweet.svg';
import whisk from '../../../assets/sprites/rush/whisk.svg';
import whiskTurned from '../../../assets/sprites/rush/whisk-turned.svg';
import { loadSprites } from '../../kit/art/sprite';

export const RUSH_PICTURES = { ride, air, spikes, crystals, whisk, whiskTurned, jelly, sweet, star };

export const RUSH = await loadSprites(RUSH_PICTURES);
