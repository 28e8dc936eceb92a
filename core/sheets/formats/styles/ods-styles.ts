import { PLAIN } from '../../sheet';
import { cssBorder, cssColour, styleOf, WHITE } from '../parsing/colours';
import type { XmlElement } from '../parsing/xml';
import type { OwnStyle } from '../shown/book';
import { type CellColours, inksOf } from '../shown/paint';

const MAX_PARENTS = 20;
const SIZES = { row: 'row-height', column: 'column-width' };
/** The conditions with which the parts of a number format are written, for the numbers that each is for. */
const SECTIONS = [/\(\)>=?0$/, /\(\)<=?0$/, /\(\)[<>]?=0$/];

/** One part of a number format in Excel's spelling, as far as its colour and whether it shows anything. */
function sectionOf(format: XmlElement | undefined): string {
  if (!format) return '0';
  const colour = format.child('text-properties')?.get('color');
  const shows = format
    .children()
    .some(({ name, text }) => (name === 'text' ? text.trim() : name !== 'map' && name !== 'text-properties'));
  return `${colour ? `[${colour}]` : ''}${shows ? '0' : ''}`;
}

/** Named styles, each of which takes what it doesn't say from its parent. */
export class OdsStyles {
  private readonly elements = new Map<string, XmlElement>();
  private readonly known = new Map<string, OwnStyle>();

  add(list: XmlElement | undefined): void {
    for (const style of list?.children() ?? []) {
      const family = style.name === 'style' ? style.get('family') : 'data';
      // LibreOffice's rules name a style as its users see it.
      for (const name of [style.get('display-name'), style.get('name')])
        if (name !== undefined) this.elements.set(`${family} ${name}`, style);
    }
  }

  isHidden(table: XmlElement): boolean {
    return this.property('table', table.get('style-name'), ['display']) === 'false';
  }

  isRightToLeft(table: XmlElement): boolean {
    return this.property('table', table.get('style-name'), ['writing-mode']) === 'rl-tb';
  }

  hidesLine(along: 'row' | 'column', line: XmlElement): boolean {
    const size = this.property(`table-${along}`, line.get('style-name'), [SIZES[along]]);
    return (line.get('visibility') ?? 'visible') !== 'visible' || Number.parseFloat(size ?? '') === 0;
  }

  has(cellStyle: string): boolean {
    return this.elements.has(`table-cell ${cellStyle}`);
  }

  cellStyle(name: string): OwnStyle {
    let style = this.known.get(name);
    if (!style && this.has(name)) {
      const { fill, ink, inks } = this.paint(name);
      const border = (side: string): string | undefined =>
        this.property('table-cell', name, [`border-${side}`, 'border']);
      style = { ...styleOf(fill, (side) => cssBorder(border(side))), ink, inks };
      this.known.set(name, style);
    }
    return style ?? PLAIN;
  }

  /** A rule's style changes only what it says itself, so it takes nothing from `Default`. */
  paint(name: string | undefined, isRule = false): CellColours {
    const inherited = (read: (style: XmlElement) => string | undefined): string | undefined =>
      this.inherited('table-cell', name, (style) =>
        isRule && style.get('name') === 'Default' ? undefined : read(style),
      );
    const fill = inherited((style) => style.child('table-cell-properties')?.get('background-color'));
    const ink = inherited((style) => {
      const font = style.child('text-properties');
      return font?.isOn('use-window-font-color') ? 'automatic' : font?.get('color');
    });
    return {
      fill: fill && (cssColour(fill) ?? WHITE),
      ink: ink && cssColour(ink),
      inks: inksOf(this.numberFormat(inherited((style) => style.get('data-style-name')))),
    };
  }

  /** The conditions that older programs keep in a cell's style. */
  conditions(name: string): XmlElement[] {
    return this.elements.get(`table-cell ${name}`)?.children('map') ?? [];
  }

  private numberFormat(name: string | undefined): string | undefined {
    const format = this.elements.get(`data ${name}`);
    if (!format) return undefined;
    const maps = format.children('map');
    const isFor = (map: XmlElement, section: RegExp): boolean => section.test(map.get('condition') ?? '');
    if (!maps.every((map) => SECTIONS.some((section) => isFor(map, section)))) return undefined;
    const [forNumbers, forText] = format.name === 'text-style' ? [undefined, format] : [format, undefined];
    const parts = SECTIONS.map((section) => {
      const map = maps.find((map) => isFor(map, section));
      return map ? this.elements.get(`data ${map.get('apply-style-name')}`) : forNumbers;
    });
    return [...parts, forText].map(sectionOf).join(';');
  }

  private property(family: string, name: string | undefined, names: readonly string[]): string | undefined {
    return this.inherited(family, name, (style) => {
      const properties = style.child(`${family}-properties`);
      return names.map((name) => properties?.get(name)).find(Boolean);
    });
  }

  private inherited(
    family: string,
    name: string | undefined,
    read: (style: XmlElement) => string | undefined,
  ): string | undefined {
    let style = this.elements.get(`${family} ${name}`);
    for (let depth = 0; style && depth < MAX_PARENTS; depth++) {
      const value = read(style);
      if (value) return value;
      style = this.elements.get(`${family} ${style.get('parent-style-name')}`);
    }
    return undefined;
  }
}
