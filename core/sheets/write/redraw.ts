import { cellOf, type Grid, isInside, type Point } from '../../level/level';
import type { CellPlace } from '../address';
import { commonest } from '../counting';
import { cellOfTile, isCellTile, type Placement } from '../placement';
import { SIDES, styleAt } from '../sheet';
import { CannotKeep, type NewCell, type SheetChanges } from './sheet-changes';

/** A grid, with the cells that show its ends and sweets, by tile number. */
interface MarkedGrid extends Grid {
  readonly marks: ReadonlyMap<number, NewCell>;
}

/** Enough to tell what most walls, or most floor, look like. */
const SAMPLES = 2000;

/** Paints cells as the author painted theirs. */
class Brush {
  /** For floor, then wall. */
  private readonly samples: readonly CellPlace[][];
  private readonly models = new Map<string, NewCell>();

  constructor(
    private readonly changes: SheetChanges,
    placement: Placement,
    { width, walls, marks }: MarkedGrid,
  ) {
    this.samples = [0, 1].map((wall) => {
      const places: CellPlace[] = [];
      // An odd step doesn't keep to one column.
      const step = Math.floor(walls.length / SAMPLES) | 1;
      for (let tile = walls.indexOf(wall); tile >= 0; tile = walls.indexOf(wall, tile + step)) {
        const point = { x: tile % width, y: Math.floor(tile / width) };
        if (!marks.has(tile) && isCellTile(placement, point)) places.push(cellOfTile(placement, point));
      }
      return places;
    });
  }

  /** The usual wall or floor, from among those with a cell's own borders if there are any. */
  ground(wall: number, place: CellPlace): NewCell {
    const borders = this.bordersOf(place);
    const model = this.models.get(wall + borders) ?? this.usual(wall, borders);
    this.models.set(wall + borders, model);
    return model;
  }

  /** A cell keeps its own borders, unless the fill that it needs comes only with others. */
  paint(place: CellPlace, { value, like = this.ground(0, place).like }: NewCell): void {
    const keepsOwn =
      like && this.fillOf(like) === this.fillOf(place) && this.bordersOf(like) !== this.bordersOf(place);
    this.changes.set(place, { value, like: keepsOwn ? undefined : like });
  }

  /** Whether the cells hold texts of their own, such as numbers, and only their fills tell wall from floor. */
  get isNumbered(): boolean {
    const texts = this.samples[0].map((place) => this.changes.textAt(place));
    return texts.length > 4 && new Set(texts).size * 2 > texts.length;
  }

  private usual(wall: number, borders: string): NewCell {
    const lookOf = (place: CellPlace): string => `${this.fillOf(place)} ${this.changes.textAt(place).trim()}`;
    const look = commonest(this.samples[wall].map(lookOf));
    const alike = this.samples[wall].filter((place) => lookOf(place) === look);
    const model = alike.find((place) => this.bordersOf(place) === borders) ?? alike[0];
    return model ? this.changes.copyOf(model) : { value: wall ? 'x' : 'o' };
  }

  private fillOf({ row, column }: CellPlace): string | undefined {
    return styleAt(this.changes.sheet, row, column).fill;
  }

  private bordersOf({ row, column }: CellPlace): string {
    const style = styleAt(this.changes.sheet, row, column);
    return SIDES.map((side) => style[side]).join();
  }
}

/** Changes the cells of the tiles that differ, and no others. */
export function redraw(
  changes: SheetChanges,
  placement: Placement,
  before: MarkedGrid,
  after: MarkedGrid,
): void {
  const noBorders = (): Error =>
    new CannotKeep(
      `The walls in ${changes.sheet.file} are cell borders, and the game can only change what is in the cells.`,
    );
  if (placement.borders && (before.width !== after.width || before.height !== after.height))
    throw noBorders();
  const brush = new Brush(changes, placement, before);
  const { isNumbered } = brush;
  const [oldCorner, newCorner] = [before, after].map(({ width, height }) =>
    cellOfTile(placement, { x: width - 1, y: height - 1 }),
  );
  changes.makeRoom('column', { row: placement.sheetRows[0], column: oldCorner.column + 1 }, newCorner);
  changes.makeRoom('row', { row: oldCorner.row + 1, column: placement.sheetColumns[0] }, newCorner);

  const update = (tile: Point): void => {
    if (!isInside(after, tile)) {
      if (isInside(before, tile)) changes.set(cellOfTile(placement, tile), null);
      return;
    }
    const [old, index] = [isInside(before, tile) ? cellOf(before, tile) : -1, cellOf(after, tile)];
    const [oldMark, mark] = [before.marks.get(old), after.marks.get(index)];
    if (before.walls[old] === after.walls[index] && oldMark === mark) return;
    if (!isCellTile(placement, tile)) throw noBorders();
    const place = cellOfTile(placement, tile);
    const ground = brush.ground(after.walls[index], place);
    brush.paint(
      place,
      mark ?? (isNumbered ? { ...ground, value: oldMark || old < 0 ? '' : changes.textAt(place) } : ground),
    );
  };
  for (let y = 0; y < Math.max(before.height, after.height); y++)
    for (let x = 0; x < Math.max(before.width, after.width); x++) update({ x, y });
}
