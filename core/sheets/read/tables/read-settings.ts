import { type DesignSettings, NO_SETTINGS } from '../../../level/design';
import { LEVEL_LOOKS, LONGEST_TIP, type Presentation } from '../../../level/presentation';
import { DEFAULT_SETTINGS, LARGEST_SETTING, SMALLEST_SETTING } from '../../../level/settings';
import { nearest } from '../../../text/nearest';
import { listOf, quote, withCommas } from '../../../text/words';
import type { CellPlace } from '../../address';
import { isPresentation, SETTING_NAMES, settingNamed, TELLING_NAMES } from '../../find/settings-columns';
import type { SettingsTable } from '../../find/tables';
import { couldBeThousands, isFilled, keyOf, numberIn, tidy } from '../../sheet';
import type { Findings } from '../messages/findings';

export interface SettingsRead extends Presentation {
  readonly title: string;
  readonly settings: DesignSettings;
}

type NumberSetting = keyof typeof SMALLEST_SETTING;

function numberSetting(
  name: NumberSetting,
  text: string,
  place: CellPlace,
  { problems }: Findings,
): number | undefined {
  const number = couldBeThousands(text, LARGEST_SETTING) ? undefined : numberIn(text);
  const smallest = SMALLEST_SETTING[name];
  if (number !== undefined && Number.isInteger(number) && number >= smallest && number <= LARGEST_SETTING) {
    return number;
  }
  const allowed = `a whole number from ${smallest} to ${withCommas(LARGEST_SETTING)} in digits only, such as ${DEFAULT_SETTINGS[name]}`;
  problems.say(
    `${quote(text)} won't do for ${name}. Type ${allowed}${name === 'stamina' ? ', or "off"' : ''}.`,
    place,
  );
  return undefined;
}

function reportUnknown(text: string, place: CellPlace, { problems, warnings }: Findings): void {
  const guess = nearest(keyOf(text), TELLING_NAMES);
  const what = text === '' ? 'This row names no setting' : `There is no setting called ${quote(text)}`;
  if (guess) problems.add(`unknown ${text}`, place, () => `${what}. Did you mean ${quote(guess)}?`);
  else {
    warnings.add(
      `unknown ${text}`,
      place,
      () => `${what}, so it is left out. The settings are ${listOf(SETTING_NAMES, 'and')}.`,
    );
  }
}

/** These can't change how a level plays, so a mistake in one never stops it. */
function presented(
  known: Presentation,
  name: keyof Presentation,
  text: string,
  place: CellPlace,
  { warnings }: Findings,
): Presentation {
  const value = name === 'look' ? LEVEL_LOOKS.find((look) => keyOf(text).includes(look)) : text;
  if (text === '' || (value && value === known[name])) return known;
  if (text.length > LONGEST_TIP)
    warnings.say(`This may not fit on the screen. Keep it to ${LONGEST_TIP} letters.`, place);
  if (known[name]) warnings.say(`An earlier row already sets ${name}, so this one is left out.`, place);
  else if (value) return { ...known, [name]: value };
  else
    warnings.say(
      `There is no look called ${quote(text)}, so the usual one is used. Choose ${listOf(LEVEL_LOOKS, 'or')}.`,
      place,
    );
  return known;
}

export function readSettings({ columns, rows }: SettingsTable, findings: Findings): SettingsRead {
  const { problems } = findings;
  const settings = { ...NO_SETTINGS.settings };
  let { title } = NO_SETTINGS;
  let presentation: Presentation = {};
  const given = new Map<string, { row: number; text: string }>();

  rows.forEach((cells, row) => {
    if (row === columns.headingRow || !cells.some(isFilled)) return;
    const label = tidy(cells[columns.name]);
    const name = settingNamed(label);
    const text = tidy(cells[columns.value]);
    const isAbove =
      columns.headingRow === undefined ? given.size === 0 && !name && !text : row < columns.headingRow;
    if (isAbove || (label === '' && text === '')) return;
    if (!name) reportUnknown(label, { row, column: columns.name }, findings);
    const place = { row, column: columns.value };
    if (isPresentation(name)) {
      const next = { row, column: columns.value + 1 };
      if (
        text &&
        isFilled(cells[next.column] ?? '') &&
        findings.sheet.tab === undefined &&
        !tidy(rows[columns.headingRow ?? -1]?.[next.column])
      )
        findings.warnings.say(
          `A comma seems to have split this ${name}, so only its start is used. Put it in "quotes".`,
          next,
        );
      presentation = presented(presentation, name, text, place, findings);
      return;
    }
    // An empty title, or stamina left to the sweets, is no mistake unless a number stands in the wrong cell.
    const mayBeEmpty =
      (name === 'title' || name === 'stamina') && cells.every((cell) => numberIn(cell) === undefined);
    if (name && text === '' && !mayBeEmpty) {
      findings.warnings.add(
        'empty',
        place,
        () => 'This setting has no value, so the usual one is used. Type a number here to change it.',
      );
    }
    if (!name || text === '') return;

    const isSplit = name !== 'title' && /^\d+$/.test(text) && /^\d+$/.test(tidy(cells[columns.value + 1]));
    if (isSplit && !tidy(rows[columns.headingRow ?? -1]?.[columns.value + 1])) {
      problems.say(
        'A comma seems to have split this number over two cells. Type it with digits only.',
        place,
      );
    }
    const earlier = given.get(name);
    if (earlier) {
      if (earlier.text === text) return;
      problems.add(
        `twice ${name}`,
        place,
        () => `Row ${earlier.row + 1} already sets ${name}. Keep only one of them.`,
      );
      return;
    }
    given.set(name, { row, text });
    if (name === 'title') title = text;
    else if (name === 'stamina' && keyOf(text) === 'off') settings.stamina = 'off';
    else settings[name] = numberSetting(name, text, place, findings) ?? DEFAULT_SETTINGS[name];
  });
  return { title, settings, ...presentation };
}
