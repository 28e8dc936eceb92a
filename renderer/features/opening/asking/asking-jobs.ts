import { propose, toKeep } from '../../../../core/asking/proposal';
import { type SheetCells, sheetCells } from '../../../../core/asking/sheet-cells';
import { type ShownOffer, shownOffers } from '../../../../core/asking/shown-offers';
import { cellOf, type Point } from '../../../../core/level/level';
import { DEFAULT_SETTINGS } from '../../../../core/level/settings';
import { mazeTabs } from '../../../../core/packs/maze-tabs';
import { drawingsIn, type MazePreview, shownSheets } from '../../../../core/sheets/read/inspect';
import { parseFiles } from '../../../../core/sheets/read/read-level';
import type { ParsedFiles } from '../../../../core/sheets/read/read-sheets';
import { recall } from '../../../../core/sheets/read/remembered';
import type { Answers, DrawingPlace, SheetFile } from '../../../../core/sheets/reading';
import { type Sketch, sketchOf } from '../../../../core/sketch/sketch';
import { differingTiles } from './differing-tiles';

export interface Opened {
  readonly sheets: readonly SheetCells[];
  /** Empty unless there are several. */
  readonly drawings: readonly (DrawingPlace & { readonly sketch?: Sketch })[];
}

export interface RingedOffer extends ShownOffer {
  /** The few tiles that set it apart from the first offer, or the first from the others. */
  readonly ringed: readonly Point[];
}

/** Where a thumbnail shows no dot for an end that is not known. */
const NOWHERE = { x: -1e6, y: -1e6 };

let parsed: ParsedFiles = { sheets: [], unread: [] };

function thumbnailOf({ start = NOWHERE, exit = NOWHERE, items, ...grid }: MazePreview): Sketch {
  const placed = new Map(items.map((item) => [cellOf(grid, item), item.effect]));
  return sketchOf({ ...grid, start, exit, items: placed, settings: DEFAULT_SETTINGS });
}

/** A picture of the likeliest reading of a doubtful maze. */
export async function likeliestSketch(
  files: readonly SheetFile[],
  answers: Answers,
): Promise<Sketch | undefined> {
  const [best] = shownOffers(await parseFiles(files), answers);
  return best && thumbnailOf(best.maze);
}

/** They share the sheets that `open` has read, so they need one `JobWorker` of their own. */
export const ASKING_JOBS = {
  /** Also gives those of the stored answers that still hold. */
  async open(given: {
    files: readonly SheetFile[];
    known: Answers;
    tab?: string;
  }): Promise<Opened & { answers: Answers }> {
    const whole = await parseFiles(given.files);
    const saved = (given.tab && mazeTabs(whole).mazes.find(({ tab }) => tab === given.tab)) || whole;
    // A file may be missing or half written in the middle of a save. Its last sheets stay until it is back.
    if (saved.sheets.length > 0 || parsed.sheets.length === 0) parsed = saved;
    const drawings = drawingsIn(parsed);
    return {
      answers: recall(parsed, given.known).answers,
      sheets: shownSheets(parsed).map(sheetCells),
      drawings: (drawings.length > 1 ? drawings : []).map(({ maze, ...place }) => ({
        ...place,
        sketch: maze && thumbnailOf(maze),
      })),
    };
  },
  offers: (answers: Answers): RingedOffer[] =>
    shownOffers(parsed, answers).map((offer, at, all) => ({
      ...offer,
      ringed: (at === 0 ? all.slice(1) : [all[0]])
        .filter(({ tab }) => tab === offer.tab)
        .flatMap(({ maze }) => differingTiles(offer.maze, maze)),
    })),
  propose: (answers: Answers) => propose(parsed, answers),
  toKeep: (answers: Answers) => toKeep(parsed, answers),
};
