import type { Design } from '../../level/design';
import { cellOf, samePoint } from '../../level/level';
import { IDENTITIES, type ItemRole } from '../../level/roles';
import type { CellPlace } from '../address';
import type { KeyLine } from '../find/keys';
import { isArrow, isEnd, listed, textOf } from '../find/meanings';
import { EMOJI } from '../find/words';
import { cellOfTile } from '../placement';
import { type LevelRead, type Look, sameLook } from '../reading';
import { styleAt } from '../sheet';
import type { WantedRow } from './change-tables';
import { isPlain, itemsAndEnds, kindOf, type ListedItem, placeAndKindOf } from './design-rows';
import type { NewCell, SheetChanges } from './sheet-changes';

/** How the sheets show an item: in its tile, by a label beside the maze, in a row, or not at all. */
interface ShownItem {
  readonly item: ListedItem;
  readonly mark?: NewCell;
  readonly label?: CellPlace;
  readonly row?: number;
}

interface ItemPlan {
  /** By tile number. An item that stays has the very same mark in both. */
  readonly oldMarks: ReadonlyMap<number, NewCell>;
  readonly marks: ReadonlyMap<number, NewCell>;
  readonly oldRows: readonly number[];
  readonly rows: readonly WantedRow[];
  readonly staleLabels: readonly CellPlace[];
}

function hasLook(maze: SheetChanges, place: CellPlace, look: Look): boolean {
  const fill = styleAt(maze.sheet, place.row, place.column).fill ?? '';
  return sameLook(look, { text: textOf(maze.textAt(place)).key }) || sameLook(look, { fill });
}

function shownItems({ design, drawing, origins }: LevelRead, maze: SheetChanges): ShownItem[] {
  const all = [origins.start, origins.exit, ...origins.items];
  return itemsAndEnds(design).map((item, index) => {
    const [origin, cell] = [all[index], cellOfTile(drawing, item)];
    if (origin.from === 'cell') {
      const isInside = origin.cell.row === cell.row && origin.cell.column === cell.column;
      return isInside ? { item, mark: maze.copyOf(cell) } : { item, label: origin.cell };
    }
    const isDrawn = drawing.looks.some(({ look, role }) => role === item.role && hasLook(maze, cell, look));
    return {
      item,
      mark: isDrawn ? maze.copyOf(cell) : undefined,
      row: origin.from === 'row' ? origin.row : undefined,
    };
  });
}

/** The sample that a sheet's key gives for a role. */
function keyMark(maze: SheetChanges, key: readonly KeyLine[], wanted: ItemRole): NewCell | undefined {
  const entry = key.find(({ label }) => label.role === wanted);
  if (!entry) return undefined;
  const { look } = entry;
  const sample = hasLook(maze, entry.sample, look) ? entry.sample : undefined;
  if ('fill' in look) return { value: '', like: sample };
  const isColoured = sample && styleAt(maze.sheet, sample.row, sample.column).fill;
  return isColoured ? maze.copyOf(sample) : { value: sample ? maze.textAt(sample).trim() : look.text };
}

/**
 * Says how each item of a design is to be shown: as it was, or else as the author showed others like it.
 * An end that the sheets never marked is marked only with `markEnds`.
 */
export function planItems(
  reading: LevelRead,
  design: Design,
  maze: SheetChanges,
  key: readonly KeyLine[],
  markEnds: boolean,
): ItemPlan {
  const old = shownItems(reading, maze);
  const wanted = itemsAndEnds(design);
  const byPlace = new Map(old.map((shown) => [placeAndKindOf(shown.item), shown]));
  const stayed = new Set(wanted.map((item) => byPlace.get(placeAndKindOf(item))));
  const byKind = new Map(old.map((shown) => [kindOf(shown.item), shown]));
  const gone = new Map([...byKind.keys()].map((kind) => [kind, [] as ShownItem[]]));
  for (const shown of old.toReversed()) if (!stayed.has(shown)) gone.get(kindOf(shown.item))?.push(shown);
  const drawn = new Map(old.flatMap(({ item, mark }) => (mark ? [[item.role, mark]] : [])));
  const hasTable = reading.tables.some(({ kind }) => kind === 'items');

  const newMark = ({ role }: ListedItem): NewCell | undefined => {
    const own = drawn.get(role) ?? keyMark(maze, key, role);
    if (own || (hasTable && ![...drawn.keys()].some((other) => isEnd(other) === isEnd(role)))) return own;
    if (isEnd(role) || (maze.isLetters && isArrow(role))) return { value: IDENTITIES[role].letter };
    // Where every tile is one letter with nothing between, a name would not fit. What has no symbol is then listed.
    const value = maze.isLetters ? listed(EMOJI[role]).at(0) : IDENTITIES[role].name;
    return value === undefined ? undefined : { value };
  };

  const marks = new Map<number, NewCell>();
  const rows: WantedRow[] = [];
  for (const item of wanted) {
    const kind = kindOf(item);
    const own = byPlace.get(placeAndKindOf(item)) ?? gone.get(kind)?.pop();
    const model = own ?? byKind.get(kind);
    const isShown = model && (model.mark || model.row !== undefined);
    if (model && !isShown && (model.label ? samePoint(model.item, item) : !markEnds)) continue;
    const mark = isShown ? model.mark : newMark(item);
    if (mark) marks.set(cellOf(design, item), mark);
    if (model?.row !== undefined)
      rows.push({ item, model: { item: model.item, row: model.row }, own: own?.row });
    else if (!mark || !isPlain(item)) rows.push({ item });
  }
  return {
    oldMarks: new Map(old.flatMap(({ item, mark }) => (mark ? [[cellOf(reading.design, item), mark]] : []))),
    marks,
    oldRows: old.flatMap(({ row }) => row ?? []).sort((one, other) => one - other),
    rows: rows.sort((one, other) => (one.own ?? Infinity) - (other.own ?? Infinity) || 0),
    staleLabels: old.flatMap((shown) => (stayed.has(shown) ? [] : (shown.label ?? []))),
  };
}
