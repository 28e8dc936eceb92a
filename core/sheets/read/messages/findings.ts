import { count, listOf, withCommas } from '../../../text/words';
import { type CellPlace, cellName } from '../../address';
import type { Message, Question } from '../../reading';
import type { Sheet } from '../../sheet';

const MAX_MESSAGES = 40;
const MAX_MARKS = 10_000;
const PLACES_NAMED = 5;

/** A cell, a whole row, or else the whole sheet. */
export type MessagePlace = Partial<CellPlace>;

interface Finding {
  readonly text: string;
  readonly places: MessagePlace[];
  readonly flags?: string;
  readonly leftOut?: Message['leftOut'];
  isGuess?: true;
  repeats: number;
}

function placeName({ row = 0, column }: MessagePlace): string {
  return column === undefined ? `row ${row + 1}` : cellName({ row, column });
}

function repeatsText({ places, repeats }: Finding): string {
  if (repeats === 0) return '';
  const named = places.slice(1, 1 + PLACES_NAMED).map(placeName);
  if (repeats > named.length) named.push(`${withCommas(repeats - named.length)} more`);
  return ` The same goes for ${listOf(named, 'and')}.`;
}

/** One sheet's problems or warnings, with repeats folded into one message. */
class MessageList {
  private readonly findings = new Map<string, Finding>();
  private untold = 0;

  constructor(private readonly sheet: Sheet) {}

  get any(): boolean {
    return this.findings.size > 0;
  }

  /** Findings of one `kind` share the first one's text. Returns whether this one began a message. */
  add(
    kind: string,
    place: MessagePlace,
    text: () => string,
    flags?: string,
    leftOut?: Message['leftOut'],
  ): boolean {
    const earlier = this.findings.get(kind);
    if (earlier) {
      earlier.repeats++;
      if (earlier.places.length < MAX_MARKS) earlier.places.push(place);
      return false;
    }
    if (this.findings.size === MAX_MESSAGES) {
      this.untold++;
      return false;
    }
    this.findings.set(kind, { text: text(), places: [place], flags, leftOut, repeats: 0 });
    return true;
  }

  /** A finding whose text is its kind. */
  say(text: string, place: MessagePlace = {}, flags?: string): void {
    this.add(text, place, () => text, flags);
  }

  /** A warning that the author may mean another level than the one that was read. */
  guess(text: string, place: MessagePlace = {}, kind = text): void {
    this.add(kind, place, () => text);
    const finding = this.findings.get(kind);
    if (finding) finding.isGuess = true;
  }

  messages(): Message[] {
    const { file, tab } = this.sheet;
    const source = { file, ...(tab !== undefined && { sheet: tab }) };
    const messages = [...this.findings.values()].map((finding): Message => {
      const [{ row, column }] = finding.places;
      const told = {
        ...source,
        ...(finding.flags && { flags: finding.flags }),
        ...(finding.isGuess && { isGuess: finding.isGuess }),
        ...(finding.leftOut && { leftOut: finding.leftOut }),
      };
      if (row === undefined) return { ...told, message: finding.text };
      return {
        ...told,
        row: row + 1,
        ...(column !== undefined && { cell: cellName({ row, column }) }),
        message: finding.text + repeatsText(finding),
        marks: this.marks(finding.places),
      };
    });
    messages.sort((one, other) => (one.row ?? 0) - (other.row ?? 0));
    if (this.untold === 0) return messages;
    const message = `That leaves ${count(this.untold, 'more cell')} to look at. Mend these first, then open it again.`;
    return [...messages, { ...source, message }];
  }

  private marks(places: readonly MessagePlace[]): CellPlace[] {
    const marks: CellPlace[] = [];
    for (const { row = 0, column } of places) {
      const end = column === undefined ? (this.sheet.rows[row]?.length ?? 0) : column + 1;
      for (let at = column ?? 0; at < end && marks.length < MAX_MARKS; at++) marks.push({ row, column: at });
    }
    return marks;
  }
}

/** A sheet, and all that reading it has turned up. */
export class Findings {
  readonly problems: MessageList;
  readonly warnings: MessageList;
  readonly questions: Question[] = [];

  constructor(readonly sheet: Sheet) {
    this.problems = new MessageList(sheet);
    this.warnings = new MessageList(sheet);
  }

  /** A problem that an answer can settle. */
  ask(question: Question, text: string, flags: string, place: MessagePlace = {}, kind = text): void {
    if (this.problems.add(kind, place, () => text, flags)) this.questions.push(question);
  }
}
