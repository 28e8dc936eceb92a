import { nameParts } from '../../sheets/file-names';
import { readAnswered, readLevel } from '../../sheets/read/read-level';
import type { Answers, Reading, SheetFile, SheetKind } from '../../sheets/reading';
import { readAssignment } from '../assignment/assignment-sheet';
import { playOf } from '../copies/originals';
import type { Choices } from '../decision';
import type { HandedFile, LoadedFile } from '../hand-ins/hand-in';
import { fileName } from '../hand-ins/listing';
import { latestFirst, listFor, rivalsOf } from './choose-sheets';
import { PICTURE, unpackWork, type WorkFile } from './unpack-work';

export interface FileName {
  /** Inside the class's folder or zip. */
  readonly path: string;
  /** As the pupil named it. */
  readonly own: string;
}

export interface OtherFile extends FileName {
  /** Why it can't be used, and what to hand in instead. Without one, it just wasn't needed. */
  readonly problem?: string;
  /** It may be part of the level: a list of a kind that the maze lacks, or a sheet that was lost on the way. */
  readonly mayCount?: boolean;
}

/** Which of a pupil's files count. */
export interface SortedFiles {
  /** The maze's first. */
  readonly files: readonly FileName[];
  readonly otherFiles: readonly OtherFile[];
  /** All that the teacher can choose from, the latest first. */
  readonly mazes: readonly FileName[];
}

export interface OpenedWork extends SortedFiles {
  /** Only the names chose between mazes that differ. */
  readonly isTied?: boolean;
  /** The level's sheets with the answers for them, to play, print or show on the reader's screen. */
  readonly level?: {
    readonly files: readonly SheetFile[];
    readonly answers: Answers;
    readonly reading: Reading;
  };
}

interface Surveyed extends HandedFile {
  readonly sheet?: SheetFile;
  readonly kind?: SheetKind;
  /** Only for a file of no kind. */
  readonly problem?: string;
  readonly lost?: boolean;
  /** What it gives by itself. */
  readonly alone?: Reading;
}

const LISTS = ['items', 'settings'] as const;

/** A maze with mistakes is still a maze, but a page of notes is nothing. */
function kindOf(reading: Reading, name: string): SheetKind | undefined {
  if (reading.ok) return 'maze-layout';
  const { problems, questions, pictures = [] } = reading;
  const kinds = pictures.map(({ kind }) => kind);
  const isDrawn =
    questions.some(({ about }) => about !== 'effect') || problems.some(({ row }) => row !== undefined);
  if (isDrawn && (kinds.length === 0 || kinds.includes('maze-layout'))) return 'maze-layout';
  // Marking a maze without a list that was meant for it would mark another level.
  return LISTS.find((list) => kinds.includes(list) || nameParts(name).kind === list);
}

async function survey(file: WorkFile): Promise<Surveyed> {
  if ('problem' in file) return file;
  const sheet = { name: fileName(file.own), bytes: file.bytes };
  const alone = await readLevel([sheet]);
  const kind = kindOf(alone, sheet.name);
  // Pupils are given the assignment's sheet, and may well hand it back.
  const isFine = kind || alone.ok || (await readAssignment(sheet)).ok;
  return { ...file, sheet, alone, kind, problem: isFine ? undefined : alone.problems[0]?.message };
}

function holds(reading: Reading | undefined, kind: SheetKind): boolean {
  return !!reading?.ok && reading.sources.some((one) => one.kind === kind);
}

function levelOf(maze: Surveyed, mazes: readonly Surveyed[], all: readonly Surveyed[]): Surveyed[] {
  const listsOf = (kind: SheetKind): Surveyed[] => all.filter((one) => one.kind === kind);
  const lists = LISTS.flatMap((kind) =>
    holds(maze.alone, kind) ? [] : (listFor(maze, mazes, listsOf(kind)) ?? []),
  );
  return [maze, ...lists];
}

/** A choice may be kept by another end of the path, from when the pupil was found otherwise. */
function isCalled({ own, path }: FileName, name: string | undefined, all: readonly FileName[]): boolean {
  return (
    own === name || (`/${path.normalize()}`.endsWith(`/${name}`) && all.every((one) => one.own !== name))
  );
}

async function read(
  used: readonly Surveyed[],
  all: readonly Surveyed[],
  choices: Choices,
): Promise<OpenedWork['level']> {
  const [{ alone }] = used;
  const files = used.flatMap(({ sheet }) => sheet ?? []);
  const answers =
    Object.entries(choices.answers ?? {}).findLast(([name]) => isCalled(used[0], name, all))?.[1] ?? {};
  const isRead = alone?.ok && used.length === 1 && Object.keys(answers).length === 0;
  const reading = isRead ? alone : (await readAnswered(files, answers)).reading;
  return { files, answers, reading };
}

/** Reads the level that counts among one pupil's files. */
export async function openWork(loaded: readonly LoadedFile[], choices: Choices = {}): Promise<OpenedWork> {
  return chooseWork(await surveyWork(loaded), choices);
}

/** The slow half of `openWork`, which need be done only once to open several of the mazes. */
export async function surveyWork(loaded: readonly LoadedFile[]): Promise<Surveyed[]> {
  const surveyed = [];
  for (const file of await unpackWork(loaded)) surveyed.push(await survey(file));
  return latestFirst(surveyed);
}

export async function chooseWork(all: readonly Surveyed[], choices: Choices): Promise<OpenedWork> {
  const mazes = all.filter(({ kind }) => kind === 'maze-layout');
  const lastVersion = all.filter(({ version }) => version === all[0].version);
  const chosen = mazes.find((one) => isCalled(one, choices.maze, all));
  const maze = chosen ?? mazes.find((one) => lastVersion.includes(one));
  // With no maze, the reader says what is wrong with the likeliest file.
  const nearest =
    lastVersion.find(({ sheet, kind }) => sheet && !kind) ??
    (lastVersion.some(({ problem }) => problem) ? undefined : lastVersion[0]);
  const used = maze ? levelOf(maze, mazes, all) : nearest ? [nearest] : [];
  const name = ({ path, own }: FileName): FileName => ({ path, own });
  const isIdle = (file: Surveyed): boolean =>
    !!maze && (PICTURE.test(file.own) || file.version !== maze.version);
  const level = used.length > 0 ? await read(used, all, choices) : undefined;
  const playIn = (one: OpenedWork['level']): string | undefined =>
    one?.reading.ok ? playOf(one.reading.design) : undefined;
  let isTied = !chosen && !!level?.reading.ok && !!level.reading.otherMazes?.includes('as good');
  for (const rival of maze && !chosen ? rivalsOf(maze, mazes) : [])
    isTied ||= playIn(await read(levelOf(rival, mazes, all), all, choices)) !== playIn(level);
  const lacking = level?.reading.ok ? LISTS.filter((kind) => !holds(level.reading, kind)) : [];
  const mayCount = ({ own, kind = nameParts(fileName(own)).kind, lost }: Surveyed): boolean =>
    !!lost || lacking.some((list) => list === kind);
  return {
    files: used.map(name),
    otherFiles: all
      .filter((file) => !used.includes(file))
      .map((file) =>
        isIdle(file) ? name(file) : { ...name(file), problem: file.problem, mayCount: mayCount(file) },
      ),
    mazes: mazes.map(name),
    level,
    isTied,
  };
}
