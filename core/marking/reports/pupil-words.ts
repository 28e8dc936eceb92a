// A copied file may bear its maker's name in any cell, tab or file name, so a pupil is shown none of those.
import { IDENTITIES, ROLES } from '../../level/roles';
import { DEFAULT_SETTINGS } from '../../level/settings';
import { nameParts } from '../../sheets/file-names';
import { type Message, messageLine } from '../../sheets/reading';
import { fileName } from '../hand-ins/listing';

/** What the game's own advice puts in quotation marks. One that is missing here is only hidden needlessly. */
const OWN_WORDS = new Set([
  ...ROLES.flatMap((role) => [role, IDENTITIES[role].name]),
  ...Object.keys(DEFAULT_SETTINGS),
  ...[
    'wall',
    'floor',
    'title',
    'effect',
    'off',
    'items',
    'settings',
    'maze-layout',
    'CSV UTF-8',
    'Start,1,1',
  ],
]);
/** A single letter or sign, or a number. */
const NAMES_NOBODY = /^([ -~]|[\d.,-]{0,4})$/;

/** Says where by the sheet's kind and the cell, and leaves out what was typed. `files` are all of the pupil's. */
export function toPupil({ file, sheet = '', row, cell, message }: Message, files: readonly string[]): string {
  const list = [sheet, file]
    .map((name) => nameParts(name).kind)
    .find((kind) => kind && kind !== 'maze-layout');
  const unnamed = files
    .map(fileName)
    .filter((name) => !NAMES_NOBODY.test(name))
    .sort((one, other) => other.length - one.length)
    .reduce((text, name) => text.replaceAll(name, '…'), message);
  return messageLine({
    file: list ? `Your ${list}` : cell || row ? 'Your sheet' : 'Your file',
    row,
    cell,
    message: unnamed.replace(/"([^"]*)"/g, (quoted, typed) =>
      OWN_WORDS.has(typed) || NAMES_NOBODY.test(typed) ? quoted : '"…"',
    ),
  });
}
