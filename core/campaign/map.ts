import { type Direction, OFFSETS } from '../rules/maze/moves';
import { CAMPAIGN, type ChapterId } from './campaign';

/** That of the picture, assets/cards/shop.svg, in whose units all is measured. */
export const MAP_SIZE = { width: 1600, height: 830 };
export const ROOM_HEIGHT = 176;

interface Room {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The way that the path crosses it. */
  readonly heading: 'left' | 'right';
}

/** Where the picture has each chapter. */
export const ROOMS: Readonly<Record<ChapterId, Room>> = {
  window: { x: 50, y: 456, width: 376, heading: 'right' },
  penny: { x: 434, y: 456, width: 354, heading: 'right' },
  parlour: { x: 796, y: 456, width: 354, heading: 'right' },
  liquorice: { x: 780, y: 270, width: 370, heading: 'left' },
  wrapping: { x: 402, y: 270, width: 370, heading: 'left' },
  fizz: { x: 50, y: 270, width: 344, heading: 'left' },
  stockroom: { x: 50, y: 84, width: 366, heading: 'right' },
  freezer: { x: 424, y: 84, width: 350, heading: 'right' },
  loft: { x: 782, y: 84, width: 368, heading: 'right' },
  kitchen: { x: 1232, y: 456, width: 338, heading: 'right' },
  bargains: { x: 50, y: 648, width: 400, heading: 'right' },
  oddments: { x: 458, y: 648, width: 392, heading: 'right' },
  backRoom: { x: 858, y: 648, width: 292, heading: 'right' },
};

/** The middle of a room's floor, from its ceiling, and how far the path winds to each side of that. */
const [FLOOR, WINDING] = [135, 7];

interface Stop extends Pick<Room, 'x' | 'y' | 'heading'> {
  /** The stop from which the path comes. */
  readonly from?: number;
}

/** One for each level, spread evenly across its room. The side path branches off at the first. */
export const STOPS: readonly Stop[] = CAMPAIGN.map(({ chapter, folder }, index) => {
  const { x, y, width, heading } = ROOMS[chapter.id];
  const along = (chapter.levels.findIndex((level) => level.folder === folder) + 0.5) / chapter.levels.length;
  const previous = CAMPAIGN[index - 1];
  return {
    x: x + width * (heading === 'right' ? along : 1 - along),
    y: y + FLOOR + (index % 2 ? WINDING : -WINDING),
    heading,
    from: previous && (previous.chapter.optional === chapter.optional ? index - 1 : 0),
  };
});

/** The path that leads to a stop, as SVG. Between floors it swings wide, like a spiral stair. */
export function pathTo({ x, y, heading, from }: Stop): string {
  if (from === undefined) return '';
  const start = STOPS[from];
  const swing = (25 + Math.abs(y - start.y) / 5) * (heading === 'right' ? 1 : -1);
  const turnsBack = Math.abs(x - start.x) < Math.abs(swing) / 2;
  return `M${start.x} ${start.y}C${start.x + (turnsBack ? -swing : swing)} ${start.y} ${x - swing} ${y} ${x} ${y}`;
}

/** The nearest stop on the next floor up or down, if there is a room there. */
function stopOnNextFloor({ x, y }: Stop, direction: 'up' | 'down'): number | undefined {
  const floorY = y + OFFSETS[direction].y * ROOM_HEIGHT;
  const distances = STOPS.map((stop) =>
    Math.abs(stop.y - floorY) < ROOM_HEIGHT / 2 ? Math.abs(stop.x - x) : Infinity,
  );
  const least = Math.min(...distances);
  return least < ROOM_HEIGHT / 2 ? distances.indexOf(least) : undefined;
}

/**
 * Where an arrow leads, or undefined for off the map. The onward one takes the stairs too.
 * The backward one doesn't, or a held key would go up and down for ever.
 */
export function stopTowards(index: number, direction: Direction): number | undefined {
  if (direction === 'up' || direction === 'down') return stopOnNextFloor(STOPS[index], direction);
  const { heading, from = index } = STOPS[index];
  if (direction === heading) return STOPS[index + 1]?.from === index ? index + 1 : index;
  return from === index - 1 && STOPS[from].heading === heading ? from : index;
}
