// XML as it is written, so that all which is not changed can be copied letter for letter.
import { CannotKeep } from './sheet-changes';

export interface Tag {
  /** With its prefix. */
  readonly name: string;
  readonly attributes: string;
  readonly content: string;
}

export interface FoundTag extends Tag {
  readonly start: number;
  readonly end: number;
}

export const UNKNOWN_BUILD = "The workbook is put together in a way that the game can't write.";

const TAG_END = `((?:\\s+[^\\s=<>/]+\\s*=\\s*(?:"[^"]*"|'[^']*'))*)\\s*(/?)>`;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const patterns = new Map<string, RegExp>();

/** A large tab asks for the same few patterns millions of times. */
function search(source: string, xml: string, from = 0): RegExpExecArray | null {
  const pattern = patterns.get(source) ?? new RegExp(source, 'g');
  patterns.set(source, pattern);
  pattern.lastIndex = from;
  return pattern.exec(xml);
}

function closingTag(xml: string, name: string, from: number): { start: number; end: number } {
  for (let [at, depth] = [from, 1]; ; ) {
    const found = search(`<(/?)${name}${TAG_END}`, xml, at);
    if (!found) throw new CannotKeep(UNKNOWN_BUILD);
    at = found.index + found[0].length;
    if (!found[3]) depth += found[1] ? -1 : 1;
    if (depth === 0) return { start: found.index, end: at };
  }
}

/** The outermost elements whose names fit a pattern, under any prefix. */
export function* tagsIn(xml: string, names = '[\\w-]+'): Generator<FoundTag> {
  const opening = `<((?:\\w+:)?(?:${names}))${TAG_END}`;
  for (let found = search(opening, xml); found; ) {
    const [whole, name, attributes, isEmpty] = found;
    const from = found.index + whole.length;
    const { start, end } = isEmpty ? { start: from, end: from } : closingTag(xml, name, from);
    yield { name, attributes, content: xml.slice(from, start), start: found.index, end };
    found = search(opening, xml, end);
  }
}

export function firstTag(xml: string, names: string): FoundTag | undefined {
  return tagsIn(xml, names).next().value;
}

export function tagXml({ name, attributes, content }: Tag): string {
  return content ? `<${name}${attributes}>${content}</${name}>` : `<${name}${attributes}/>`;
}

/** The XML with an element replaced. */
export function spliced(xml: string, { start, end }: Pick<FoundTag, 'start' | 'end'>, put: string): string {
  return xml.slice(0, start) + put + xml.slice(end);
}

/** With its entities still in it. */
export function attributeOf({ attributes }: Pick<Tag, 'attributes'>, name: string): string | undefined {
  const found = search(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`, attributes);
  return found?.[1] ?? found?.[2];
}

export function attributesWithout({ attributes }: Pick<Tag, 'attributes'>, names: string): string {
  return attributes.replace(new RegExp(`\\s(?:${names})\\s*=\\s*(?:"[^"]*"|'[^']*')`, 'g'), '');
}

export function withEntities(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => ENTITIES[sign]);
}

/** The letters that XML can't hold, and text that looks like Excel's escape for one. */
const NEEDS_ESCAPE = /[^\P{Cc}\t\n]|[\uFFFD\p{Noncharacter_Code_Point}\p{Cs}]|_(?=x[\dA-Fa-f]{4})/gu;

/** Any text as an .xlsx workbook holds it. */
export function xlsxText(text: string): string {
  const unit = (letter: string): string =>
    `_x${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return withEntities(text.replace(NEEDS_ESCAPE, (letter) => letter.split('').map(unit).join('')));
}
