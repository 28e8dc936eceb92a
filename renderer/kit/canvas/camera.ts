import { clamp } from '../../../core/editing/area';
import type { Point, Size } from '../../../core/level/level';
import type { Surface } from './painter';
import { originFor, type Viewport, wholeUnit } from './viewport';

/** How a screen wants its maze shown, in device pixels. */
interface Framing {
  /** The part of the canvas that the maze may use. */
  readonly room: Point & Size;
  /** Kept clear around a maze that fits. */
  readonly margin: number;
  /** A tile's side. A maze is fitted to the room if that gives `leastToFit`, and otherwise scrolls at `usual`. */
  readonly tile: Readonly<Record<'least' | 'leastToFit' | 'usual' | 'mostToFit' | 'most', number>>;
}

export type Framer = (surface: Omit<Surface, 'context'>, grid: Size) => Framing;

const ZOOM_STEP = 1.25;
const CORNER: Point = { x: 0, y: 0 };

const forPlaying: Framer = ({ width, height, ratio }) => ({
  room: { ...CORNER, width, height },
  margin: 8 * ratio,
  tile: {
    least: 8 * ratio,
    leastToFit: 15 * ratio,
    usual: 30 * ratio,
    mostToFit: 140 * ratio,
    most: 140 * ratio,
  },
});

/** Fits a small maze to the window. A large one follows a focus, and can be dragged and zoomed. */
export class Camera {
  view: Viewport = { left: 0, top: 0, unit: 1, width: 0, height: 0 };
  private grid: Size = { width: 1, height: 1 };
  private room: Framing['room'] = { ...CORNER, width: 1, height: 1 };
  private units = { least: 1, most: 1 };
  /** Null until the user zooms. Zero shows as much as can be shown, at any size of window. */
  private chosenUnit: number | null = null;
  private focus = CORNER;
  /** How far the view has been moved from the focus, in cells. */
  private offset = CORNER;
  /** The view lies on whole pixels, so what is left of one drag waits for the next. */
  private undragged = CORNER;

  constructor(private readonly framer: Framer = forPlaying) {}

  get showsAll(): boolean {
    const { grid, room, view } = this;
    return grid.width * view.unit <= room.width && grid.height * view.unit <= room.height;
  }

  frame(surface: Omit<Surface, 'context'>, grid: Size, focus: Point = CORNER): Viewport {
    const { room, margin, tile } = this.framer(surface, grid);
    const across = Math.max(1, room.width - 2 * margin) / grid.width;
    const down = Math.max(1, room.height - 2 * margin) / grid.height;
    const fit = wholeUnit(Math.min(across, down, tile.mostToFit));
    this.grid = grid;
    this.room = room;
    this.focus = focus;
    this.units = { least: Math.max(Math.round(tile.least), fit), most: Math.floor(tile.most) };
    this.view = { ...this.view, width: surface.width, height: surface.height };
    return this.place(this.chosenUnit ?? (fit >= tile.leastToFit ? fit : Math.round(tile.usual)));
  }

  /** Moves the maze by canvas pixels, as far as its edge. */
  drag(by: Point): void {
    const { left, top, unit } = this.view;
    const wanted = { x: left + by.x + this.undragged.x, y: top + by.y + this.undragged.y };
    const corner = { x: Math.round(wanted.x), y: Math.round(wanted.y) };
    this.undragged = { x: wanted.x - corner.x, y: wanted.y - corner.y };
    this.putCornerAt(corner, unit);
  }

  /** What lies under the canvas pixel `about` stays there. Without one, the focus stays in the middle. */
  zoom(way: 'in' | 'out', about?: Point): void {
    const { unit } = this.view;
    const larger = unit < 1 ? wholeUnit(unit * 2) : Math.ceil(unit * ZOOM_STEP);
    const smaller = wholeUnit(unit <= 1 ? unit / 2 : unit / ZOOM_STEP);
    this.zoomTo(way === 'in' ? larger : smaller, about);
  }

  /** Sets a tile's side, in canvas pixels. */
  zoomTo(wanted: number, about?: Point): void {
    const { unit, left, top } = this.view;
    const next = clamp(wholeUnit(wanted), this.units.least, this.units.most);
    this.chosenUnit = next > this.units.least ? next : 0;
    const scale = next / unit;
    if (about)
      this.putCornerAt({ x: about.x + (left - about.x) * scale, y: about.y + (top - about.y) * scale }, next);
    else this.place(next);
  }

  showAll(): void {
    this.chosenUnit = 0;
    this.place(0);
  }

  recentre(): void {
    this.offset = CORNER;
  }

  /** Scrolls just enough to show a cell and its neighbours. */
  reveal(cell: Point): void {
    const { room, view } = this;
    const corner = (now: number, from: number, length: number, at: number): number =>
      clamp(now, from - (at - 1) * view.unit, from + length - (at + 2) * view.unit);
    const x = corner(view.left, room.x, room.width, cell.x);
    this.putCornerAt({ x, y: corner(view.top, room.y, room.height, cell.y) }, view.unit);
  }

  private putCornerAt(corner: Point, unit: number): void {
    const { room, focus } = this;
    this.offset = {
      x: (room.x + room.width / 2 - corner.x) / unit - 0.5 - focus.x,
      y: (room.y + room.height / 2 - corner.y) / unit - 0.5 - focus.y,
    };
    this.place(unit);
  }

  private place(wanted: number): Viewport {
    const { grid, room, focus, offset } = this;
    const unit = clamp(wanted, this.units.least, this.units.most);
    const left = room.x + originFor(grid.width, unit, room.width, focus.x + offset.x);
    const top = room.y + originFor(grid.height, unit, room.height, focus.y + offset.y);
    this.view = { ...this.view, left, top, unit };
    return this.view;
  }
}
