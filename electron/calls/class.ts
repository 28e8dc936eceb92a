import { basename, join } from 'node:path';
import { shell } from 'electron';
import * as z from 'zod/mini';
import type { ClassCalls } from '../../core/bridge/class-calls';
import { type Decision, decisionSchema } from '../../core/marking/decision';
import { assignmentSchema, settingsSchema } from '../../core/marking/settings';
import { Queue } from '../../core/queue';
import { EXTENSIONS } from '../../core/sheets/formats/formats';
import { identityOnDisk } from '../../core/store/any-names';
import {
  checkApartFromLevels,
  checkApartFromPupils,
  checkOutsideClass,
} from '../../core/store/class/class-outputs';
import { ClassStore } from '../../core/store/class/class-store';
import { originalsOf } from '../../core/store/class/kept-downloads';
import { listClass, openClass } from '../../core/store/class/open-class';
import { copyToShow } from '../../core/store/class/shown-file';
import { candyHome } from '../../core/store/home';
import { loadSheetFiles } from '../../core/store/levels/level-files';
import { checkOutputs, type Guard, saveOutputs } from '../../core/store/outputs';
import { type Handlers, handler, noPayload } from '../page/handler';
import { notify } from '../page/page';
import { pathsOf, tokenFor, tokenSchema } from '../page/tokens';
import { lastAssignment } from '../stored/last-assignment';
import { chooseToOpen, chooseToSave } from '../window/dialogs';
import { packFilesAt } from './shelf';

const SAVE_TITLES = {
  page: 'Save the report',
  gradebook: 'Save the filled gradebook',
  feedback: 'Save the feedback to upload',
  assignment: 'Save the assignment for pupils',
};

const store = new ClassStore(candyHome(), notify);
/** The assignments whose zips are in memory. One that is missing is opened when it is needed. */
const opened = new Map<string, ReturnType<ClassStore['open']>>();
/** The `identityOnDisk` of each hand-in and gradebook that was opened, so that nothing replaces it. */
const inputs = new Set<string>();
const writes = new Queue();
/** By assignment and pupil. Every letter of a comment is sent, and only the latest need be written. */
const unwritten = new Map<string, Decision>();

const id = z.uuid();
const pupil = z.object({ id, key: z.string() });

function open(id: string): ReturnType<ClassStore['open']> {
  const opening = opened.get(id) ?? writes.settled().then(() => store.open(id));
  opened.set(id, opening);
  return opening;
}

async function originalPaths(id: string): Promise<string[]> {
  return (await store.read(id)).downloads.map(({ from }) => from);
}

export const classGuard: Guard = { inputs, wayOn: 'Choose another folder, or move that file away.' };

async function guardInput(path: string): Promise<void> {
  const identity = await identityOnDisk(path);
  if (identity) inputs.add(identity);
}

function writeDecision({
  id,
  key,
  decision,
}: {
  id: string;
  key: string;
  decision: Decision;
}): Promise<void> {
  unwritten.set(id + key, decision);
  return writes.add(async () => {
    const latest = unwritten.get(id + key);
    unwritten.delete(id + key);
    if (latest) await store.saveDecision(id, key, latest);
  });
}

export const handlers: Handlers<ClassCalls> = {
  'class.choose': handler(z.enum(['zip', 'folder']), async (kind) => {
    const paths = await chooseToOpen(
      kind === 'zip'
        ? { title: 'Mark a zip', properties: ['openFile'], filters: [{ name: 'Zip', extensions: ['zip'] }] }
        : { title: 'Mark a folder', properties: ['openDirectory'] },
    );
    return paths.length > 0 ? tokenFor(paths) : null;
  }),
  'class.list': handler(noPayload, () => writes.add(() => store.list())),
  'class.examine': handler(
    z.object({ token: tokenSchema, namePart: z.optional(z.int()) }),
    async ({ token, namePart }) => {
      const download = await openClass(pathsOf(token)[0]);
      const { name, handIns, naming } = download.named({ namePart });
      return { name, handIns, naming, kept: await store.compare(download) };
    },
  ),
  'class.add': handler(
    z.object({ token: tokenSchema, to: z.union([id, settingsSchema]) }),
    async ({ token, to }) => store.add(await listClass(pathsOf(token)[0]), to),
  ),
  'class.takeBack': handler(id, (id) => store.takeBack(id)),
  'class.change': handler(z.object({ id, settings: z.partial(settingsSchema) }), ({ id, settings }) =>
    store.change(id, settings),
  ),
  'class.erase': handler(id, (id) => store.erase(id)),
  'class.open': handler(id, async (id) => {
    opened.delete(id);
    const { record, download, identity, updated } = await open(id);
    for (const original of await originalsOf(record.downloads)) inputs.add(original);
    const { handIns, naming } = download;
    return {
      ...settingsSchema.parse(record),
      handIns,
      naming,
      identity,
      decisions: record.decisions,
      updated,
    };
  }),
  'class.close': handler(id, (id) => void opened.delete(id)),
  'class.load': handler(pupil, async ({ id, key }) => (await open(id)).download.load(key)),
  'class.decide': handler(z.extend(pupil, { decision: decisionSchema }), writeDecision),
  'class.lastAssignment': handler(noPayload, async () => (await lastAssignment.read()).checks ?? null),
  'class.setLastAssignment': handler(assignmentSchema, async (checks) => {
    await lastAssignment.update(() => ({ checks }));
  }),
  'class.showFile': handler(z.extend(pupil, { path: z.string() }), async ({ id, key, path }) => {
    const content = await (await open(id)).download.read(key, path);
    if (!content) throw new Error('That file was not handed in.');
    const { copy, mayOpen } = await copyToShow(path, content, join(store.folderOf(id), 'shown'));
    if (!mayOpen) return shell.showItemInFolder(copy);
    // On Linux it may answer only once the other program ends.
    void shell
      .openPath(copy)
      .then((problem) => problem && notify(`The file could not be opened. ${problem}`));
  }),
  'class.guardGradebook': handler(tokenSchema, (token) => guardInput(pathsOf(token)[0])),
  'class.filesBeside': handler(z.object({ token: tokenSchema, name: z.string() }), ({ token, name }) => {
    const others = pathsOf(token).filter((path) => basename(path) !== name);
    return others.length > 0 && others.length < pathsOf(token).length ? tokenFor(others) : null;
  }),
  'class.choosePack': handler(z.enum(['file', 'folder']), async (kind) => {
    const [path] = await chooseToOpen({
      title: 'Open the mazes that you set',
      properties: [kind === 'file' ? 'openFile' : 'openDirectory'],
    });
    if (!path) return null;
    for (const sheet of (await packFilesAt(path)).paths) await guardInput(sheet);
    return tokenFor([path]);
  }),
  'class.chooseSheet': handler(z.enum(['assignment', 'gradebook']), async (kind) => {
    const [path] = await chooseToOpen({
      title: `Open the ${kind}`,
      properties: ['openFile'],
      filters: [{ name: 'Spreadsheets', extensions: EXTENSIONS }],
    });
    if (!path) return null;
    const { files, problems } = await loadSheetFiles([path]);
    if (problems.length > 0) throw new Error(problems[0].message);
    if (kind === 'gradebook') await guardInput(path);
    return files[0];
  }),
  'class.save': handler(
    z.object({
      id: z.optional(id),
      kind: z.enum(['page', 'gradebook', 'feedback', 'assignment']),
      name: z.string(),
      content: z.union([z.string(), z.instanceof(Uint8Array)]),
    }),
    async ({ id, kind, name, content }) => {
      const path = await chooseToSave(SAVE_TITLES[kind], name);
      if (!path) return null;
      if (kind === 'page') await checkApartFromLevels(path);
      else if (id) for (const from of await originalPaths(id)) await checkOutsideClass(path, from);
      const guard = { ...classGuard, givesAway: kind === 'assignment' };
      await saveOutputs([{ path, content: () => content, force: true }], guard);
      return basename(path);
    },
  ),
  'class.chooseFeedbackFolder': handler(
    z.object({ id, fileNames: z.readonly(z.array(z.string())) }),
    async ({ id, fileNames }) => {
      const [folder] = await chooseToOpen({
        title: 'Choose a folder for the feedback pages',
        buttonLabel: 'Save here',
        properties: ['openDirectory', 'createDirectory'],
      });
      if (!folder) return null;
      for (const from of await originalPaths(id)) await checkApartFromPupils(folder, from);
      const planned = fileNames.map((name) => ({ path: join(folder, basename(name)) }));
      await checkOutputs(planned, classGuard);
      return { token: tokenFor([folder]), name: basename(folder) };
    },
  ),
  'class.saveFeedback': handler(
    z.object({
      token: tokenSchema,
      pages: z.readonly(
        z.array(z.object({ fileName: z.string().check(z.endsWith('.html')), text: z.string() })),
      ),
    }),
    ({ token, pages }) => {
      const [folder] = pathsOf(token);
      const outputs = pages.map(({ fileName, text }) => ({
        path: join(folder, basename(fileName)),
        content: () => text,
      }));
      return saveOutputs(outputs, classGuard);
    },
  ),
};
