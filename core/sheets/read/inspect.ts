import type { DesignItem } from '../../level/design';
import type { Point } from '../../level/level';
import { surveyOf } from '../find/survey';
import type { Answers, DrawingPlace, DrawingRead, PlacedGrid, Reading } from '../reading';
import type { Sheet } from '../sheet';
import { inFull, type Maze, mazeOf, placeOf } from './maze/read-maze';
import { Findings } from './messages/findings';
import { type ParsedFiles, type ReadingDetails, readSheets } from './read-sheets';
import { contentsOf, drawingsOn } from './score/ranking';

/** A maze to show. It may be a guess, and may lack its ends. */
export interface MazePreview extends PlacedGrid {
  readonly start?: Point;
  readonly exit?: Point;
  readonly items: readonly DesignItem[];
}

/** All that a screen needs to show how a level was read, as plain data. */
export interface Inspection {
  readonly reading: Reading;
  /** Missing where there is no drawing, or it is too big. */
  readonly drawing?: DrawingRead;
  readonly maze?: MazePreview;
}

const MOST_DRAWINGS = 24;

function viewOf({ grid, ends, items }: Maze): MazePreview {
  return { ...grid, ...ends, items: items.map(({ item }) => item) };
}

export function inspectionOf({ reading, maze }: ReadingDetails): Inspection {
  return { reading, drawing: maze?.drawing, maze: maze && viewOf(maze) };
}

export function inspect(files: ParsedFiles, answers: Answers): Inspection {
  return inspectionOf(readSheets(files, answers));
}

/** The visible sheets, with the cells that readings and answers speak of. */
export function shownSheets({ sheets }: ParsedFiles): Sheet[] {
  return sheets.filter(({ hidden }) => !hidden).map((sheet) => surveyOf(sheet).sheet);
}

/** The separate drawings in some files, each with the maze that it gives by itself. */
export function drawingsIn({ sheets }: ParsedFiles): (DrawingPlace & { readonly maze?: MazePreview })[] {
  const surveys = sheets.filter(({ hidden }) => !hidden).map(surveyOf);
  const all = surveys.filter((survey) => contentsOf(survey).mayBeMaze).flatMap(drawingsOn);
  return all.slice(0, MOST_DRAWINGS).map((scored) => {
    const findings = new Findings(scored.drawing.looks.sheet);
    const candidate = inFull(scored, findings);
    return { ...placeOf(scored.drawing), maze: candidate && viewOf(mazeOf(candidate, findings)) };
  });
}
