// Places where a new file would harm nothing today, but be read as a pupil's work the next time.
import { basename, dirname, isAbsolute, relative, sep } from 'node:path';
import { nameParts } from '../../sheets/file-names';
import { readdir } from '../any-names';
import { listFolder } from '../levels/level-folders';
import { Partners } from '../levels/level-partners';
import { CannotSave, realPlace } from '../outputs';

/** A listing passes over a report, but a level that is opened by itself takes the sheets beside it. */
export async function checkApartFromLevels(file: string): Promise<void> {
  const name = basename(file);
  if (!/\.csv$/i.test(name)) return;
  const partners = new Partners(await readdir(dirname(file)).catch(() => []));
  const { kind = 'maze-layout' } = nameParts(name);
  const joins =
    kind === 'maze-layout' ? partners.levelOf(name).length > 1 : partners.find(name, 'maze-layout');
  const message = 'It would be read as part of a level beside it. Choose another name.';
  if (joins) throw new CannotSave([{ file, message }]);
}

export async function checkOutsideClass(file: string, classFolder: string): Promise<void> {
  const way = relative(await realPlace(classFolder), await realPlace(file));
  const message = 'Among the hand-ins it would be taken for one. Save it somewhere else.';
  if (way && way.split(sep)[0] !== '..' && !isAbsolute(way)) throw new CannotSave([{ file, message }]);
}

/** Pages in a folder of their own are passed over. In a pupil's, they would show that pupil the whole class's marks. */
export async function checkApartFromPupils(folder: string, classFolder: string): Promise<void> {
  const [first] = relative(await realPlace(classFolder), await realPlace(folder)).split(sep);
  if (first === '' || first === '..') return;
  const listed = await listFolder(classFolder).catch(() => []);
  const message = "That folder counts as a pupil's. Choose one outside the hand-ins.";
  if (listed.some(({ path }) => path.startsWith(`${first}/`)))
    throw new CannotSave([{ file: folder, message }]);
}
