import { EFFECTS, type Effect } from '../level/items';
import { type Level, type Point, pointOf } from '../level/level';
import { familyOf, IDENTITIES, type ItemRole, isTile } from '../level/roles';
import type { Input } from '../rules/game';
import { legsOf, straightened } from '../rules/maze/legs';

/** The attributes of one SVG path. None holds users' text. */
export interface Stroke {
  readonly d: string;
  readonly stroke: string;
  readonly 'stroke-width': number;
  readonly 'stroke-linecap': 'butt' | 'round';
  readonly 'stroke-dasharray'?: string;
}

/** The one picture of a small maze, for a page, a report or a canvas. It stays a few kilobytes however large the maze is. */
export interface Sketch {
  readonly viewBox: string;
  readonly strokes: readonly Stroke[];
}

const MOST_MOVES = 3000;
const FLOOR = '#fff3df';
const WALL = '#7d4630';

/** Each is drawn from its tile's centre. Colours alone won't do: a green key, its gate and the door are all green. */
const SHAPES = {
  dot: { path: 'h0', width: 0.85, cap: 'round' },
  square: { path: 'm-.45 0h.9', width: 0.9, cap: 'butt' },
  key: { path: 'm-.04 0a.17.17 0 1 0 0 .01h.42v.2', width: 0.15, cap: 'round' },
  bars: { path: 'm-.36-.36h.72v.72h-.72zm.24 0v.72m.24 0v-.72', width: 0.13, cap: 'round' },
} as const;

function shapeOf(role: ItemRole): keyof typeof SHAPES {
  const family = familyOf(role);
  return family === 'Keys' ? 'key' : family === 'Gates' ? 'bars' : isTile(role) ? 'square' : 'dot';
}

/** How a sketch shows an item or an end at each of these places. */
export function signsOf(role: ItemRole, places: readonly Point[]): Stroke {
  const { path, width, cap } = SHAPES[shapeOf(role)];
  return {
    d: places.map(({ x, y }) => `M${x} ${y}${path}`).join(''),
    stroke: IDENTITIES[role].colour,
    'stroke-width': width,
    'stroke-linecap': cap,
  };
}

function wallRuns({ width, height, walls }: Level, stride: number): string {
  let runs = '';
  for (let y = 0; y < height; y += stride) {
    for (let x = 0; x < width; x += stride) {
      const from = x;
      while (x < width && walls[y * width + x]) x += stride;
      if (x > from) runs += `M${from / stride - 0.5} ${y / stride}h${(x - from) / stride}`;
    }
  }
  return runs;
}

function routeLines(level: Level, route: readonly Input[]): { steps: string; jumps: string } {
  let steps = `M${level.start.x} ${level.start.y}`;
  let jumps = '';
  for (const { type, from, to } of straightened(legsOf(level, route))) {
    if (type === 'jumped') jumps += `M${from.x} ${from.y}L${to.x} ${to.y}`;
    steps += `${type === 'jumped' ? 'M' : 'L'}${to.x} ${to.y}`;
  }
  return { steps, jumps };
}

export function withWallColour(sketch: Sketch, stroke: string): Sketch {
  return {
    ...sketch,
    strokes: sketch.strokes.map((one) => (one.stroke === WALL ? { ...one, stroke } : one)),
  };
}

export function sketchOf(level: Level, route: readonly Input[] = [], mostTiles = 75): Sketch {
  // An even stride would meet only the posts of a maze, or only its rooms.
  const stride = Math.ceil(Math.max(level.width, level.height) / mostTiles) | 1;
  const [width, height] = [level.width, level.height].map((side) => Math.ceil(side / stride));
  const line = (d: string, stroke: string, thickness: number): Stroke => ({
    d,
    stroke,
    'stroke-width': thickness,
    'stroke-linecap': 'round',
  });
  const dot = ({ x, y }: Point): string => `M${Math.floor(x / stride)} ${Math.floor(y / stride)}h0`;
  const items = stride === 1 ? [...level.items] : [];
  const placesOf = (wanted: Effect): Point[] =>
    items.filter(([, effect]) => effect === wanted).map(([cell]) => pointOf(level, cell));
  const shaped = (...shapes: string[]): Effect[] => EFFECTS.filter((one) => shapes.includes(shapeOf(one)));
  const signs = (...shapes: string[]): Stroke[] =>
    shaped(...shapes).map((one) => signsOf(one, placesOf(one)));
  const { steps, jumps } = routeLines(level, stride === 1 && route.length <= MOST_MOVES ? route : []);
  const endSize = Math.max(0.9, Math.max(width, height) / 22);
  const strokes: Stroke[] = [
    {
      ...line(`M-.45 ${(height - 1) / 2}H${width - 0.55}`, FLOOR, height - 0.1),
      'stroke-linecap': 'butt',
    },
    { ...line(wallRuns(level, stride), WALL, 1.04), 'stroke-linecap': 'butt' },
    ...signs('square'),
    line(steps, IDENTITIES.exit.colour, 0.36),
    { ...line(jumps, IDENTITIES.portal.colour, 0.4), 'stroke-dasharray': '0 .7' },
    // The route would show through their thin lines.
    line(shaped('key', 'bars').flatMap(placesOf).map(dot).join(''), FLOOR, 0.94),
    ...signs('key', 'bars', 'dot'),
    line(dot(level.start), IDENTITIES.start.colour, endSize),
    line(dot(level.exit), IDENTITIES.exit.colour, endSize),
  ];
  return { viewBox: `-.5 -.5 ${width} ${height}`, strokes: strokes.filter(({ d }) => d !== '') };
}
