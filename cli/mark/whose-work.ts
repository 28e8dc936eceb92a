import type { ClassMarker } from '../../core/marking/engine/class-marker';
import { entriesNamed, pupilChoices } from '../../core/marking/gradebook/match-pupils';
import { CannotMark } from '../../core/marking/hand-ins/limits';
import type { Naming } from '../../core/marking/hand-ins/name-parts';
import { byName } from '../../core/marking/hand-ins/names';
import type { Roster } from '../../core/marking/settings';

/** One `--give`. Each side is a name or an id. */
export interface Gift {
  readonly row: string;
  readonly pupil: string;
}

function theOne<Value>(found: readonly Value[], what: string, given: string): Value {
  if (found.length === 1) return found[0];
  throw new CannotMark(
    `--give: ${found.length > 0 ? 'more than one' : 'no'} ${what} has the name or id "${given}".`,
  );
}

export function giveRows(marker: ClassMarker, roster: Roster, gifts: readonly Gift[]): void {
  if (gifts.length === 0) return;
  const choices = pupilChoices(roster);
  const handedIn = marker.results().filter(({ verdict }) => verdict !== 'missing');
  const rowsNamed = byName(handedIn, ({ name, label, id }) => [name, label, id]);
  const named = entriesNamed(roster);
  for (const { row, pupil } of gifts) {
    const { key } = theOne(rowsNamed(row), 'hand-in', row);
    const exact = choices.flatMap(({ label, entry }) => (label === pupil || entry.id === pupil ? entry : []));
    const added = theOne(exact.length > 0 ? exact : named(pupil), 'pupil in the gradebook', pupil);
    const entries = [...(marker.result(key).entries ?? []), added];
    const pupils = choices.filter(({ entry }) => entries.includes(entry)).map(({ label }) => label);
    marker.decide(key, { pupils });
  }
}

/** Says which part of the names was taken for the pupil, unless that is the usual one. Refuses a part that they lack. */
export function namingNotice(naming: Naming | undefined, namePart = 0): string[] {
  const { parts = [], chosen = 0, isClose } = naming ?? {};
  const numbered = parts.map((part, at) => `${at + 1} "${part}"`).join(', ');
  if (namePart > parts.length)
    throw new CannotMark(
      `--name-part: ${naming ? `the names have the parts ${numbered}` : "these names have no parts, or are in a platform's own form"}.`,
    );
  if (namePart > 0 || chosen === 0 || (chosen === 1 && parts.length === 2 && !isClose)) return [];
  return [
    `Each pupil is taken from part ${chosen} of names such as ${numbered}. To change that, use --name-part NUMBER.`,
  ];
}
