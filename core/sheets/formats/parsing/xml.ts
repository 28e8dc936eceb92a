import { limitLength } from '../../limits';

/** Of what stays in the tree. A workbook's styles are its largest such part. */
const MAX_NODES = 1_000_000;
const MAX_DEPTH = 200;

const [SPACE, BANG, QUOTE, APOSTROPHE, SLASH, COLON, EQUALS, CLOSE, QUESTION] = Array.from(
  ' !"\'/:=>?',
  (sign) => sign.charCodeAt(0),
);
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00A0' }),
);

/** Entities that a file declares for itself stay as they are, so none can swell. */
export function withoutEntities(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#(x[\da-f]{1,6}|\d{1,7})|([a-z]{2,4}));/gi, (whole, digits, name) => {
    if (name) return ENTITIES.get(name) ?? whole;
    const code = Number(`0${digits}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

/** Names have no prefix, as each program chooses its own. */
export class XmlElement {
  /** `attributes` has names and values in turn, which is far cheaper than a map for each of a million cells. */
  constructor(
    readonly name: string,
    readonly attributes: readonly string[] = [],
    readonly content: (XmlElement | string)[] = [],
  ) {}

  get(name: string): string | undefined {
    const { attributes } = this;
    for (let at = 0; at < attributes.length; at += 2) {
      if (attributes[at] === name) return withoutEntities(attributes[at + 1]);
    }
    return undefined;
  }

  isOn(name: string): boolean {
    const value = this.get(name);
    return value === '1' || value === 'true';
  }

  child(name: string): XmlElement | undefined {
    for (const node of this.content) if (typeof node !== 'string' && node.name === name) return node;
    return undefined;
  }

  /** Those with a name, or all. */
  children(name?: string): XmlElement[] {
    return this.content.filter(
      (node): node is XmlElement => typeof node !== 'string' && (name === undefined || node.name === name),
    );
  }

  /** Without that of its children. */
  get text(): string {
    let text = '';
    for (const node of this.content) if (typeof node === 'string') text += node;
    return text;
  }
}

export interface XmlVisitor {
  /** May read whole elements from `start` by itself, where that is quicker. Returns where it stopped. */
  skim?(xml: string, start: number, parent: XmlElement): number;
  /** The element has its attributes, but no content yet. */
  open?(element: XmlElement, parent: XmlElement): void;
  /** Returns whether it has dealt with the element, which is then left out of the tree. */
  take?(element: XmlElement, parent: XmlElement): boolean;
}

/** Parses XML as it arrives. With a visitor that takes the cells, a tab of any length needs little memory. */
export class XmlParser {
  private readonly path = [new XmlElement('')];
  /** How many nodes the tree held before each element of `path`. */
  private readonly nodesBefore: number[] = [];
  private nodes = 0;
  private waiting = '';
  private unfinishedLength = 0;

  constructor(private readonly visitor: XmlVisitor = {}) {}

  write(piece: string): void {
    // Joining makes one flat text, which is quicker to step through than a sum of two.
    this.waiting = [this.waiting, piece].join('');
    // A long token is not begun again for every small piece.
    if (this.waiting.length >= 2 * this.unfinishedLength) this.parseWaiting();
  }

  /** The root element. */
  end(): XmlElement {
    this.parseWaiting();
    const [root] = this.path[0].children();
    if (!root || this.path.length > 1) throw new Error('a part is cut short');
    return root;
  }

  private parseWaiting(): void {
    const xml = this.waiting;
    let at = 0;
    for (let start = xml.indexOf('<'); start >= 0; start = xml.indexOf('<', at)) {
      if (start > at) this.addText(withoutEntities(xml.slice(at, start)));
      at = this.visitor.skim?.(xml, start, this.path[this.path.length - 1]) ?? start;
      if (at > start) continue;
      const next = xml.charCodeAt(start + 1);
      let end: number;
      if (next === SLASH) end = this.closingTag(xml, start);
      else if (next === BANG || next === QUESTION) end = this.otherMarkup(xml, start);
      else end = this.openingTag(xml, start);
      if (end < 0) break;
      at = end;
    }
    this.waiting = xml.slice(at);
    this.unfinishedLength = this.waiting.length;
    limitLength(this.waiting);
  }

  /** Like the next two, returns where the tag ends, or -1 if its end hasn't arrived. */
  private openingTag(xml: string, start: number): number {
    const attributes: string[] = [];
    let name = '';
    let word = '';
    let wordStart = start + 1;
    for (let at = wordStart; at < xml.length; at++) {
      const code = xml.charCodeAt(at);
      if (code > CLOSE) continue;
      if (code === COLON) wordStart = at + 1;
      else if (code === QUOTE || code === APOSTROPHE) {
        const end = xml.indexOf(code === QUOTE ? '"' : "'", at + 1);
        if (end < 0) return -1;
        attributes.push(word, xml.slice(at + 1, end));
        at = end;
        wordStart = end + 1;
      } else if (code <= SPACE || code === EQUALS || code === SLASH || code === CLOSE) {
        if (at > wordStart) word = xml.slice(wordStart, at);
        name ||= word;
        wordStart = at + 1;
        if (code !== CLOSE) continue;
        this.open(new XmlElement(name, attributes));
        if (xml.charCodeAt(at - 1) === SLASH) this.close();
        return at + 1;
      }
    }
    return -1;
  }

  private closingTag(xml: string, start: number): number {
    const end = xml.indexOf('>', start);
    if (end < 0) return -1;
    const { name } = this.path[this.path.length - 1];
    let nameEnd = end;
    while (xml.charCodeAt(nameEnd - 1) <= SPACE) nameEnd--;
    if (this.path.length === 1 || !xml.endsWith(name, nameEnd)) throw new Error('its tags do not match');
    this.close();
    return end + 1;
  }

  /** A comment, a declaration or literal text. */
  private otherMarkup(xml: string, start: number): number {
    const isLiteral = xml.startsWith('<![', start);
    const otherEnding = xml.startsWith('<!--', start) ? '-->' : '>';
    const ending = isLiteral ? ']]>' : otherEnding;
    const end = xml.indexOf(ending, start);
    if (end < 0) return -1;
    if (isLiteral) this.addText(xml.slice(start + '<![CDATA['.length, end));
    return end + ending.length;
  }

  private countNodes(added: number): void {
    this.nodes += added;
    if (this.nodes > MAX_NODES || this.path.length > MAX_DEPTH) throw new Error('a part holds too much');
  }

  private addText(text: string): void {
    limitLength(text);
    this.countNodes(1 + (text.length >> 6));
    this.path[this.path.length - 1].content.push(text);
  }

  private open(element: XmlElement): void {
    this.visitor.open?.(element, this.path[this.path.length - 1]);
    this.nodesBefore.push(this.nodes);
    this.path.push(element);
    this.countNodes(1 + (element.attributes.length >> 4));
  }

  private close(): void {
    const element = this.path.pop() as XmlElement;
    const nodesBefore = this.nodesBefore.pop() as number;
    const parent = this.path[this.path.length - 1];
    const { content } = parent;
    if (!this.visitor.take?.(element, parent)) {
      // Arrays that grew have room to spare, which would treble the size of the tree.
      content.push(new XmlElement(element.name, element.attributes.slice(), element.content.slice()));
      return;
    }
    this.nodes = nodesBefore;
    // The indentation before it goes too.
    if (content.length > 0 && typeof content[content.length - 1] === 'string') {
      content.pop();
      this.nodes--;
    }
  }
}
