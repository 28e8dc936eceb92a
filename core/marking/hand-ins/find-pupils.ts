import { nameParts } from '../../sheets/file-names';
import { grouped } from './grouped';
import { DRAFT, type HandedFile, type HandIn, pupilKey } from './hand-in';
import { fileName, isFolder, type ListedFile } from './listing';
import { cutNames, type Named, type Naming, type NamingHints } from './name-parts';
import {
  classroomOwner,
  isAnonymous,
  isClassName,
  namelessOwner,
  type Owner,
  ownerIn,
  platformOwner,
  stemOf,
  TEAMS_SUBMITTED,
  TEAMS_WORKING,
  uploadNumber,
  versionIn,
} from './platform-names';

/** A file, with what is left of its path below the folder in hand. */
interface Below<File> {
  readonly file: File;
  readonly rest: string;
}

/** One file or folder, and whose it is. */
interface Owned<File> {
  readonly owner: Owner;
  /** The folder that it lies in. Namesakes in two folders are two pupils. */
  readonly place: string;
  readonly files: readonly Below<File>[];
  /** Its name tells nobody's. */
  readonly nameless?: boolean;
  readonly isFolder?: boolean;
  readonly draft?: boolean;
  readonly strayList?: string;
}

/** Fewer folders than this, beside other people's files, are more likely one pupil's drafts than a class. */
const SMALLEST_CLASS = 3;
const DEEPEST_WRAPPING = 12;
/** A platform's own list of what it has packed. */
const DOWNLOAD_INDEX = 'index.html';

function contentsOf<File>(files: readonly Below<File>[]): {
  loose: Below<File>[];
  folders: [string, Below<File>[]][];
} {
  const groups = grouped(files, ({ rest }) => rest.slice(0, rest.indexOf('/') + 1));
  const loose = (groups.get('') ?? []).filter(({ rest }) => rest !== '');
  groups.delete('');
  const folders = [...groups].map(([name, inside]): [string, Below<File>[]] => [
    name.slice(0, -1),
    inside.map(({ file, rest }) => ({ file, rest: rest.slice(name.length) })),
  ]);
  return { loose, folders };
}

const justNamed = (platform: Owner['platform'], name: string): Owner => ({ platform, name, own: '' });
const isList = (name: string): boolean => ['items', 'settings'].includes(nameParts(name).kind ?? '');

/** Files that no platform named. A list joins a maze only where it can be nobody else's. */
function ownedAmongLoose<File>(
  loose: readonly Below<File>[],
  place: string,
  named: Set<string>,
): Owned<File>[] {
  const strays: Below<File>[] = [];
  const part = (name: string, files: readonly Below<File>[], nameless: boolean): Owned<File> => ({
    owner: justNamed('none', name),
    place,
    files,
    nameless,
  });
  const parts = [...grouped(loose, ({ rest }) => ownerIn(rest))].flatMap(([person, files]) => {
    const mazes = files.filter(({ rest }) => !isList(rest));
    const stems = new Set(mazes.map(({ rest }) => stemOf(rest)));
    if (person && (named.has(person) || stems.size === 1)) {
      const isWhole = files.length === 1 && !named.has(person);
      return [part(isWhole ? stemOf(files[0].rest) : person, files, false)];
    }
    const isOnlyMaze = mazes.length === 1 && loose.length === files.length && files.length <= 3;
    if (isOnlyMaze) return [part(mazes[0].rest, files, true)];
    strays.push(...files.filter(({ rest }) => isList(rest)));
    return files.map((one) => part(one.rest, [one], true));
  });
  const isLone = ({ files }: Owned<File>): boolean =>
    files.length === 1 && !isList(files[0].rest) && /\.(csv|tsv|txt)$/i.test(files[0].rest);
  return parts.map((one) => (isLone(one) ? { ...one, strayList: strays[0]?.rest } : one));
}

const pupilCount = (parts: readonly Owned<unknown>[]): number =>
  new Set(parts.map(({ owner }) => owner.id ?? owner.name)).size;

type Known = NonNullable<NamingHints['known']>;

/** Whether a folder holds a class, and not one pupil's work. `beside` counts what else lies with it. */
function holdsClass(
  name: string,
  inside: readonly Owned<unknown>[],
  beside: number,
  isOnlyFolder: boolean,
  known: Known,
): boolean {
  const from = (platform: string): number =>
    pupilCount(inside.filter(({ owner }) => owner.platform === platform));
  if (from('moodle') > 0 || from('teams') > 0 || from('canvas') > (beside > 0 ? 1 : 0)) return true;
  // Teams has `NAME/TASK/Version 1`, and one pupil's folder can be downloaded by itself.
  const isVersion = (path: string): boolean => versionIn(`${path.split('/')[0]}/`) > 0;
  const isTask = ({ owner, files, isFolder }: Owned<unknown>): boolean =>
    !!isFolder && !known(owner.name) && files.some(({ rest }) => isVersion(rest));
  if (inside.some(({ owner }) => isVersion(owner.name)) || (inside.length === 1 && isTask(inside[0])))
    return false;
  if (known(name)) return false;
  const named = pupilCount(inside.filter(({ nameless }) => !nameless));
  if (isClassName(name) && named > 1) return true;
  if (!isOnlyFolder) return false;
  if (beside === 0) return pupilCount(inside) > 1 || inside.some((one) => one.isFolder);
  return named >= SMALLEST_CLASS && named > beside;
}

/** Classroom's files, with namesakes apart. Nothing says whose list is whose, so with one they all lose their name. */
function withoutNamesakes<File>(parts: readonly Owned<File>[]): Owned<File>[] {
  const plain = ({ owner }: Owned<File>): string => owner.own.replace(/\s?\(\d+\)(?=\.\w+$)/, '');
  return [...grouped(parts, ({ owner }) => owner.name).values()].flatMap((same) => {
    const isSecond = (one: Owned<File>): boolean =>
      uploadNumber(one.owner) > 0 && same.some((other) => other !== one && plain(other) === plain(one));
    if (!same.some((one) => isSecond(one) && !isList(one.owner.own))) return same;
    const list = same.find(({ owner }) => isList(owner.own));
    return same.map((one): Owned<File> => {
      if (!list) return isSecond(one) ? { ...one, place: `${one.place}${uploadNumber(one.owner)}` } : one;
      const whole = ({ owner }: Owned<File>): string => `${owner.name} - ${owner.own}`;
      const strayList = isList(one.owner.own) ? undefined : whole(list);
      return { ...one, owner: justNamed('none', whole(one)), nameless: true, strayList };
    });
  });
}

function ownedIn<File extends ListedFile>(
  files: readonly Below<File>[],
  place: string,
  depth: number,
  known: Known,
): Owned<File>[] {
  const { loose, folders } = contentsOf(files);
  const isTeams = folders.some(([name]) => TEAMS_SUBMITTED.test(name));
  const inFolders = folders.flatMap(([name, inside]): Owned<File>[] => {
    const owner = platformOwner(name);
    if (owner?.platform === 'moodle') return [{ owner, place, files: inside }];
    const draft = isTeams && TEAMS_WORKING.test(name);
    if (draft || TEAMS_SUBMITTED.test(name)) {
      const teams = contentsOf(inside);
      const pupils = teams.folders.map(([name, files]) => ({
        owner: justNamed('teams', name),
        place,
        files,
        draft,
      }));
      return [...pupils, ...ownedAmongLoose(teams.loose, place, new Set())];
    }
    const within = depth < DEEPEST_WRAPPING ? ownedIn(inside, `${place}${name}/`, depth + 1, known) : [];
    const holds = (parts: readonly Owned<File>[]): boolean =>
      holdsClass(name, parts, loose.length + folders.length - 1, folders.length === 1, known);
    if (holds(within) || (folders.length === 1 && holds(renamed(within, {}).parts))) return within;
    return [{ owner: justNamed('none', name), place, files: inside, isFolder: true }];
  });
  const unnamed: Below<File>[] = [];
  const platformNamed = loose.flatMap(({ file, rest }): Owned<File>[] => {
    const owner = platformOwner(rest) ?? classroomOwner(rest);
    if (!owner) unnamed.push({ file, rest });
    return owner ? [{ owner, place, files: [{ file, rest: owner.own || rest }] }] : [];
  });
  const parts = [...inFolders, ...withoutNamesakes(platformNamed)];
  return [...parts, ...ownedAmongLoose(unnamed, place, new Set(parts.map(({ owner }) => owner.name)))];
}

/** Gives each file or folder to the pupil that a part of its name stands for. The rest stay as they are. */
function renamed<File extends ListedFile>(
  parts: readonly Owned<File>[],
  hints: NamingHints,
): { parts: Owned<File>[]; naming?: Naming } {
  const piecesOf = ({ owner, files, isFolder }: Owned<File>): (Named & Pick<Owned<File>, 'files'>)[] =>
    isFolder
      ? [{ name: owner.name, isFolder, files }]
      : files.map((one) => ({ name: fileName(one.file.path.normalize()), isFolder: false, files: [one] }));
  const isOpen = ({ owner }: Owned<File>): boolean =>
    ['none', 'classroom'].includes(owner.platform) || (owner.platform === 'canvas' && owner.name === 'anon');
  const open = parts.filter(isOpen).flatMap(piecesOf);
  const unknown = open.filter(({ name }) => !namelessOwner(name) && name !== DOWNLOAD_INDEX);
  const cut = 2 * unknown.length > parts.length - 1 ? cutNames(unknown, hints) : undefined;
  const isCut = unknown.some((named) => cut?.ownerOf(named));
  const changed = parts.flatMap((part): Owned<File>[] => {
    if (!isOpen(part)) return [part];
    if (isCut && part.files.length === 1 && part.files[0].rest === DOWNLOAD_INDEX && !part.isFolder)
      return [];
    const pieces = piecesOf(part).map(({ name, isFolder, files }): Owned<File> | undefined => {
      const nameless = namelessOwner(name);
      const found = nameless ? { ...nameless, besides: '' } : cut?.ownerOf({ name, isFolder });
      const own = files.map(({ file, rest }) => ({
        file,
        rest: isFolder ? found?.own + rest : found?.own || rest,
      }));
      return found && { owner: found, place: part.place + found.besides, files: own, isFolder };
    });
    if (!pieces.some(Boolean)) return [part];
    const left = part.isFolder ? [] : part.files.filter((_, at) => !pieces[at]);
    return [
      ...pieces.flatMap((piece) => piece ?? []),
      ...(left.length > 0 ? [{ ...part, files: left }] : []),
    ];
  });
  return { parts: changed, naming: cut?.naming };
}

/** Tells apart those who share a key. A date in a file's name can pass for Canvas's id, so there the name counts. */
function namesakeOf({ owner: { platform, id, name }, place }: Owned<unknown>): string {
  return platform === 'canvas' ? name : id && platform !== 'none' ? '' : place;
}

/** Teams keeps all of a pupil's tasks together and counts versions for each, so the last of every task is the latest. */
function versionsIn(files: readonly Below<unknown>[]): (path: string) => number {
  const taskOf = (path: string): string => {
    const folder = path.slice(0, path.indexOf('/') + 1);
    return versionIn(folder) > 0 ? '' : folder;
  };
  const last = new Map<string, number>();
  for (const { rest } of files)
    last.set(taskOf(rest), Math.max(last.get(taskOf(rest)) ?? 0, versionIn(rest)));
  const highest = Math.max(0, ...last.values());
  return (path) => (taskOf(path) && versionIn(path) === last.get(taskOf(path)) ? highest : versionIn(path));
}

function pupilsOf<File extends ListedFile>(owned: readonly Owned<File>[]): HandIn<File & HandedFile>[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const parts = owned.toSorted((one, other) => compare(one.place, other.place));
  const pupils = [
    ...grouped(parts, ({ owner, nameless }) => (nameless ? `file:${owner.name}` : pupilKey(owner))),
  ].flatMap(([key, namesakes]) =>
    [...grouped(namesakes, namesakeOf).values()].map((own, index) => {
      const { platform, name, id } = own[0].owner;
      const versionOf =
        platform === 'teams'
          ? versionsIn(own.flatMap(({ files, draft }) => (draft ? [] : files)))
          : versionIn;
      const files = own.flatMap(({ files, owner: { serial = 0 }, draft }) =>
        files
          .filter(({ file }) => !isFolder(file))
          .map(({ file, rest }) => ({
            ...file,
            own: rest,
            version: draft ? DRAFT : versionOf(rest),
            serial,
          })),
      );
      return {
        key: index === 0 ? key : `${key}/${index + 1}`,
        name: name || `${id}`,
        id,
        platform,
        late: own.some(({ owner }) => owner.late),
        files,
        strayList: own.length === 1 ? own[0].strayList : undefined,
      };
    }),
  );
  // The order of anonymous names says nothing, so those go as they were handed in.
  const turnOf = (pupil: HandIn): number => (isAnonymous(pupil) ? pupil.files[0].serial : 0);
  return pupils.sort(
    (one, other) =>
      turnOf(one) - turnOf(other) || compare(one.name, other.name) || compare(one.key, other.key),
  );
}

/** Shares out a listing among the pupils, in order of name. No file goes to two. `folder` counts as the start of every path. */
export function findPupils<File extends ListedFile>(
  listing: readonly File[],
  hints: NamingHints = {},
  folder = '',
): { pupils: HandIn<File & HandedFile>[]; naming?: Naming } {
  const files = listing.map((file) => ({ file, rest: (folder + file.path).normalize() }));
  const asNamed = ownedIn(files, '', 0, hints.known ?? (() => undefined));
  const { parts, naming } = renamed(asNamed, hints);
  const pupils = pupilsOf(parts);
  if (parts.every((part, at) => part === asNamed[at])) return { pupils, naming };
  const keyOfFile = new Map(pupils.flatMap(({ key, files }) => files.map(({ path }) => [path, key])));
  // A row that had several pupils' files is nobody's.
  const former = grouped(pupilsOf(asNamed), ({ files }) =>
    [...new Set(files.map(({ path }) => keyOfFile.get(path)))].join('\n'),
  );
  const formerKeysOf = (own: string): string[] =>
    (former.get(own) ?? []).map(({ key }) => key).filter((key) => key !== own);
  return { pupils: pupils.map((pupil) => ({ ...pupil, formerKeys: formerKeysOf(pupil.key) })), naming };
}
