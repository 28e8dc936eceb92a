import { type Command, InvalidArgumentError } from 'commander';
import { ownPictures, warningsWith } from '../../core/bridge/own-pictures';
import type { Design } from '../../core/level/design';
import { ITEMS } from '../../core/level/items';
import { barePicture } from '../../core/sharing/bare-picture';
import { type CellPlace, type CellRange, parseCell, parseRange, rangeName } from '../../core/sheets/address';
import { roleOfEffect } from '../../core/sheets/find/meanings';
import {
  type Answers,
  type LevelRead,
  type LevelRefused,
  type Message,
  messageLine,
  type Role,
  type Spot,
} from '../../core/sheets/reading';
import { mazeAmong } from '../../core/store/levels/level-partners';
import { pictureOrFault } from '../../core/store/levels/level-pictures';
import { forShell } from '../../core/text/words';
import { EXIT, type OutputOptions, printErrors, printJson } from './output';

interface CellRole {
  readonly cell: CellPlace;
  readonly role: Role;
}

export interface LevelOptions
  extends OutputOptions,
    Pick<Answers, 'start' | 'exit' | 'wall' | 'tab' | 'cells' | 'borders' | 'hidden'> {
  readonly text?: readonly CellRole[];
  readonly fill?: readonly CellRole[];
}

interface LevelSummary {
  readonly width: number;
  readonly height: number;
  readonly start: readonly [number, number];
  readonly exit: readonly [number, number];
  readonly items: number;
}

export interface OpenedLevel extends LevelRead {
  /** Absolute, partners included. */
  readonly paths: readonly string[];
}

function parseSpot(text: string): Spot {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  const spot = match ? { x: Number(match[1]), y: Number(match[2]) } : parseCell(text);
  if (!spot)
    throw new InvalidArgumentError(
      'Give two whole numbers counted from 0, such as 1,7, or a cell, such as B8.',
    );
  return spot;
}

function parseCells(text: string): CellRange {
  const range = parseRange(text);
  if (!range) throw new InvalidArgumentError('Give the cells in two opposite corners, such as B2:K11.');
  return range;
}

function addCellRole(text: string, earlier: readonly CellRole[] = []): CellRole[] {
  const [, name = '', meaning = ''] = /^(.*?)=(.*)$/.exec(text) ?? [];
  const cell = parseCell(name);
  const role =
    (['wall', 'floor'] as const).find((one) => one === meaning.trim().toLowerCase()) ?? roleOfEffect(meaning);
  if (cell && role) return [...earlier, { cell, role }];
  throw new InvalidArgumentError(
    `Give a cell and a role, such as B2=wall. A role is wall, floor, start, exit, or an item such as ${ITEMS.refill.name}.`,
  );
}

function onlyWall(symbol: string, earlier = symbol): string {
  if (symbol === earlier) return symbol;
  throw new InvalidArgumentError('Give --wall once. For several walls, give --text CELL=wall for each.');
}

export function withLevelOptions(command: Command): Command {
  return command
    .option('--start <x,y>', 'where the player starts: counted from 0, or a cell such as B3', parseSpot)
    .option('--exit <x,y>', 'where the exit is: counted from 0, or a cell such as K9', parseSpot)
    .option('--tab <name>', 'the tab that holds the maze')
    .option('--cells <range>', 'the cells that hold the maze, such as B2:K11', parseCells)
    .option('--text <cell=role>', "a role for every cell with that cell's text, such as B2=wall", addCellRole)
    .option('--fill <cell=role>', "a role for every cell with that cell's colour", addCellRole)
    .option('--borders', 'the walls are the cell borders')
    .option('--no-borders', 'the walls are whole cells')
    .option('--hidden', 'hidden rows and columns are part of the maze')
    .option('--no-hidden', 'they are left out')
    .option('--wall <symbol>', 'the symbol that is the wall, such as 0 or 1', onlyWall);
}

export function answersOf(options: LevelOptions): Answers {
  const { start, exit, wall, tab, cells, borders, hidden, text = [], fill = [] } = options;
  const roles = [
    ...text.map(({ cell, role }) => ({ look: { textOf: cell }, role })),
    ...fill.map(({ cell, role }) => ({ look: { fillOf: cell }, role })),
  ];
  return { start, exit, wall, tab, cells, borders, hidden, roles };
}

export function levelSummary({ width, height, start, exit, items }: Design): LevelSummary {
  return { width, height, start: [start.x, start.y], exit: [exit.x, exit.y], items: items.length };
}

const hint = (flags: string): string => `You can settle this with ${flags}.`;

/** Messages as scripts get them, without what only the app's pictures need. */
export function messagesJson(messages: readonly Message[]): Message[] {
  return messages.map(({ file, sheet, row, cell, message, flags }) => ({
    file,
    sheet,
    row,
    cell,
    message: flags ? `${message} ${hint(flags)}` : message,
  }));
}

/** What the JSON of every command says of the level that it read. */
export function levelJson({ design, drawing: { tab, cells, walls }, warnings, paths }: OpenedLevel): object {
  const drawing = { tab: tab ?? null, cells: rangeName(cells), walls };
  return { level: levelSummary(design), drawing, warnings: messagesJson(warnings), files: paths };
}

function warningLines(warnings: readonly Message[]): string[] {
  return warnings.map((warning) => `Warning: ${messageLine(warning)}`);
}

/** What was read and from which files, for people. */
export function levelLines({ title, design, used, warnings }: LevelRead): string[] {
  const { width, height, start, exit, items } = levelSummary(design);
  return [
    `${title}: ${width} × ${height}, from ${start} to ${exit}, ${items} ${items === 1 ? 'item' : 'items'}`,
    `Read from ${used.join(', ')}`,
    ...warningLines(warnings),
  ];
}

function printRefusal(options: OutputOptions, { problems, warnings, readings }: LevelRefused): void {
  const told = problems.flatMap((problem) => [
    messageLine(problem),
    ...(problem.flags ? [hint(problem.flags)] : []),
  ]);
  const offered = readings.flatMap(({ summary, flags }, at) => [
    `${at + 1}. ${summary}`,
    `   ${flags.map(forShell).join(' ')}`,
  ]);
  const heading = offered.length > 0 ? ['To choose a reading, add its flags:'] : [];
  const lines = [...told, ...warningLines(warnings), ...heading, ...offered];
  const json = {
    problems: messagesJson(problems),
    warnings: messagesJson(warnings),
    ...(readings.length > 0 && { readings: readings.map(({ summary, flags }) => ({ summary, flags })) }),
  };
  if (options.json) printJson(json);
  else printErrors(lines);
}

export async function withPictureWarnings(
  reading: LevelRead,
  paths: readonly string[],
): Promise<OpenedLevel> {
  const { faults } = await ownPictures(reading.design, async (url) => {
    const found = await pictureOrFault(mazeAmong(paths), url);
    return typeof found === 'string' ? found : (barePicture(found) ?? 'damaged');
  });
  return { ...reading, warnings: warningsWith(reading, faults), paths };
}

/** Loads a level. Where it can't, this prints why, sets the exit status and gives undefined. */
export async function openLevel(
  files: readonly string[],
  options: LevelOptions,
): Promise<OpenedLevel | undefined> {
  const { loadLevel } = await import('../../core/store/levels/level-files');
  const { paths, reading } = await loadLevel(files, answersOf(options));
  if (reading.ok) return withPictureWarnings(reading, paths);
  printRefusal(options, reading);
  process.exitCode = EXIT.badInput;
  return undefined;
}
