import { DOUG_PICTURES } from './pictures';
import { loadSprites } from './sprite';

/** Awaited here, so a screen that imports them never draws a frame without them. */
export const DOUG = await loadSprites(DOUG_PICTURES);
