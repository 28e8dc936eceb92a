import { columnName, rangeName } from '../sheets/address';
import { isPiece, textOf } from '../sheets/find/meanings';
import { meet, span } from '../sheets/find/ranges';
import { inspect, type MazePreview, shownSheets } from '../sheets/read/inspect';
import { BOTH_ENDS } from '../sheets/read/maze/ends';
import type { ParsedFiles } from '../sheets/read/read-sheets';
import {
  type Answers,
  type LookRole,
  type Offer,
  type Role,
  type RoleAnswer,
  sameLook,
} from '../sheets/reading';
import type { Sheet } from '../sheets/sheet';
import { listOf, quote } from '../text/words';

/** One way to read a doubtful sheet, with all that it takes for granted. */
export interface ShownOffer extends Offer {
  readonly maze: MazePreview;
  /** The looks whose meaning was guessed. */
  readonly looks: readonly (LookRole & { readonly role: Role })[];
  /** The other guesses, in words. */
  readonly notes: readonly string[];
}

const END_NAMES = { start: 'start', exit: 'door' };

function sheetNotes({ cells, answers }: Offer, sheet: Sheet): string[] {
  const [rows, columns] = [new Set(sheet.hiddenRows), new Set(sheet.hiddenColumns)];
  const hidden = [
    ...span(cells.top, cells.bottom).flatMap((row) => (rows.has(row) ? `row ${row + 1}` : [])),
    ...span(cells.left, cells.right).flatMap((at) => (columns.has(at) ? `column ${columnName(at)}` : [])),
  ];
  const lines = hidden.length > 2 ? 'rows or columns' : listOf(hidden, 'and');
  const rule = sheet.unknownRules?.find((one) => one.cells.some((other) => meet(other, cells)));
  return [
    lines && `${answers.hidden ? 'With' : 'Without'} hidden ${lines}`,
    rule ? `The game can't work out the colour rule ${quote(rule.name)}` : '',
  ];
}

/** The readings that these answers leave open, the likeliest first. */
export function shownOffers(files: ParsedFiles, known: Answers): ShownOffer[] {
  const { reading: asked } = inspect(files, known);
  if (asked.ok) return [];
  const offers = asked.readings;
  const named = offers.flatMap(({ answers }) => answers.roles?.slice(known.roles?.length) ?? []);
  const raggedEdges = asked.problems.flatMap(({ flags, row, cell = `Row ${row}`, message }) =>
    row && flags?.startsWith('--cells') ? `${cell}. ${message}` : [],
  );
  return offers.flatMap((offer) => {
    const { maze, drawing, reading } = inspect(files, offer.answers);
    const sheet = shownSheets(files).find(({ file, tab }) => file === offer.file && tab === offer.tab);
    if (!maze || !drawing || !sheet) return [];
    const looks = drawing.looks.flatMap(({ role = 'floor', ...one }) => {
      const isIt = ({ look }: RoleAnswer): boolean =>
        ('text' in look || 'fill' in look) && sameLook(look, one.look);
      const roles = named.filter(isIt).map((answer) => answer.role);
      const isAsked = asked.questions.some(
        (about) => about.about === 'look' && sameLook(about.look, one.look),
      );
      const isAgreedWall = !isAsked && roles.filter((other) => other === 'wall').length === offers.length;
      const text = textOf('text' in one.look ? one.typed : '');
      const isBare = !Object.values(one.look)[0] || text.kind === 'number' || !one.source;
      // What is just as it looks needs no saying, unless it is an end or an item in another picture.
      const isPlain = text.role === role || isAgreedWall || (role === 'floor' && isBare);
      const isSaid = roles.some((other) => !isPlain || (isPiece(other) && other !== role));
      return isSaid ? [{ ...one, role }] : [];
    });
    const ends = BOTH_ENDS.filter(
      (end) => offer.answers[end] !== known[end] || (reading.ok && reading.origins[end].from === 'shape'),
    ).map((end) => END_NAMES[end]);
    const cells = rangeName(offer.cells);
    const notes = [
      offers.some((other) => other.tab !== offer.tab) ? `Tab ${quote(offer.tab ?? '')}` : '',
      offers.some((other) => other.tab === offer.tab && rangeName(other.cells) !== cells)
        ? `Cells ${cells}`
        : '',
      offer.borders ? 'Lines are walls' : '',
      ['', `The ${ends[0]} is a guess`, 'The start and the door are guesses'][ends.length],
      ...sheetNotes(offer, sheet),
      ...raggedEdges,
    ];
    return [{ ...offer, maze, looks, notes: notes.filter(Boolean) }];
  });
}
