import { type CellPlace, type CellRange, cellName, parseCell, rangeBetween } from '../../address';
import { MAX_ROWS } from '../../limits';
import type { Border } from '../../sheet';
import { isDateFormat } from '../parsing/cell-text';
import { BLACK, mixed, PALETTE, PATTERNS, seenLine, styleOf, tinted, WHITE } from '../parsing/colours';
import type { XmlElement } from '../parsing/xml';
import type { CellFormat } from '../shown/book';
import { type ColourRule, conditionOf, cornerOf, SCALE_NAME } from '../shown/colour-rules';
import { type CellColours, inksOf } from '../shown/paint';

export interface XlsxStyles {
  readonly formats: readonly CellFormat[];
  readonly colours: Colours;
  /** What the formats do that rules name by number. */
  readonly rulePaints: readonly CellColours[];
  readonly paintOf: (ruleFormat: XmlElement) => CellColours;
}

/** Excel's kinds of line, in the order of their numbers. */
export const LINES =
  `none thin medium dashed dotted thick double hair mediumDashed dashDot mediumDashDot dashDotDot
  mediumDashDotDot slantDashDot`.split(/\s+/);

/** In the order of their numbers, with the colours of a workbook that has no theme. */
const THEME = {
  lt1: WHITE,
  dk1: BLACK,
  lt2: '#e7e6e6',
  dk2: '#44546a',
  accent1: '#4472c4',
  accent2: '#ed7d31',
  accent3: '#a5a5a5',
  accent4: '#ffc000',
  accent5: '#5b9bd5',
  accent6: '#70ad47',
  hlink: '#0563c1',
  folHlink: '#954f72',
};
/** Some programs name a cell's sides by the direction of writing. */
const OTHER_NAMES = { top: 'top', right: 'end', bottom: 'bottom', left: 'start' };

type Colours = (colour: XmlElement | undefined) => string | undefined;

/** Spreadsheets ignore the opacity that may come first. */
function rgb(digits: string | undefined): string | undefined {
  return digits && /^[\da-f]{6,8}$/i.test(digits) ? `#${digits.slice(-6).toLowerCase()}` : undefined;
}

export function themeColours(theme: XmlElement | undefined): string[] {
  const scheme = theme?.child('themeElements')?.child('clrScheme');
  return Object.entries(THEME).map(([name, usual]) => {
    const colour = scheme?.child(name)?.children()[0];
    return rgb(colour?.get('lastClr')) ?? rgb(colour?.get('val')) ?? usual;
  });
}

function coloursOf(styles: XmlElement, theme: XmlElement | undefined): Colours {
  const themed = themeColours(theme);
  const indexed = styles.child('colors')?.child('indexedColors')?.children() ?? [];
  return (colour) => {
    if (!colour) return undefined;
    const index = Number(colour.get('indexed'));
    const base =
      themed[Number(colour.get('theme'))] ??
      rgb(colour.get('rgb')) ??
      rgb(indexed[index]?.get('rgb')) ??
      PALETTE[index];
    return base && tinted(base, Number(colour.get('tint')));
  };
}

function fillOf(fill: XmlElement, colours: Colours): string | undefined {
  const stops = fill.child('gradientFill')?.children('stop') ?? [];
  const [from, to = from] = stops.slice(0, 2).map((stop) => colours(stop.child('color')) ?? WHITE);
  if (from) return mixed(from, to, 0.5);
  const pattern = fill.child('patternFill');
  const share = PATTERNS.get(pattern?.get('patternType') ?? 'none');
  if (!pattern || !share) return undefined;
  return mixed(colours(pattern.child('fgColor')) ?? BLACK, colours(pattern.child('bgColor')) ?? WHITE, share);
}

/** A rule's plain fill is in the colour that is a pattern's background. */
function ruleFillOf(fill: XmlElement, colours: Colours): string | undefined {
  const pattern = fill.child('patternFill');
  const kind = pattern?.get('patternType') ?? 'solid';
  if (pattern && kind === 'solid') return colours(pattern.child('bgColor'));
  return kind === 'none' ? undefined : fillOf(fill, colours);
}

export function weightOf(line = 'none'): Border {
  if (line === 'none') return 'none';
  if (/^(medium|thick|double|slant)/.test(line)) return 'thick';
  return /^(hair|dot|dash)/.test(line) ? 'faint' : 'thin';
}

function borderOf(line: XmlElement | undefined, colours: Colours): Border {
  return seenLine(weightOf(line?.get('style')), colours(line?.child('color')));
}

export function readStyles(styles: XmlElement, theme: XmlElement | undefined): XlsxStyles {
  const colours = coloursOf(styles, theme);
  const list = (name: string): XmlElement[] =>
    // An entry that needs a newer program comes with a stand-in for the others.
    (styles.child(name)?.children() ?? []).map((entry) => entry.child('Fallback')?.children()[0] ?? entry);
  const [fonts, fills, borders] = ['fonts', 'fills', 'borders'].map(list);
  const fillColours = fills.map((fill) => fillOf(fill, colours));
  const lines = borders.map((border) =>
    styleOf(undefined, (side) => borderOf(border.child(side) ?? border.child(OTHER_NAMES[side]), colours)),
  );
  const codes = new Map(list('numFmts').map((one) => [Number(one.get('numFmtId')), one.get('formatCode')]));
  const formats = list('cellXfs').map((format) => {
    const [font, fill, border, id] = ['fontId', 'fillId', 'borderId', 'numFmtId'].map((name) =>
      Number(format.get(name) ?? 0),
    );
    const code = codes.get(id);
    const style = styleOf(fillColours[fill], (side) => lines[border]?.[side] ?? 'none');
    // Far quicker than a spread, and a workbook may have tens of thousands of formats.
    Object.assign(style, { ink: colours(fonts[font]?.child('color')), inks: inksOf(code) });
    return { style, isDate: isDateFormat(id, code) };
  });
  const paintOf = (format: XmlElement): CellColours => {
    const fill = format.child('fill');
    return {
      fill: fill && ruleFillOf(fill, colours),
      ink: colours(format.child('font')?.child('color')),
      inks: inksOf(format.child('numFmt')?.get('formatCode')),
    };
  };
  return { formats, colours, rulePaints: list('dxfs').map(paintOf), paintOf };
}

/** Reads `A1:C3`, `A1`, `A:C` and `1:3`. */
function rangeOf(name: string): CellRange[] {
  const [first, last = first] = name.split(':');
  const corner = (part: string, letters: string, row: number): CellPlace | undefined =>
    parseCell(part) ?? parseCell(part + row) ?? parseCell(letters + part);
  const [one, other] = [corner(first, 'A', 1), corner(last, 'XFD', MAX_ROWS)];
  return one && other ? [rangeBetween(one, other)] : [];
}

function conditionIn(rule: XmlElement, corners: readonly CellPlace[]): ReturnType<typeof conditionOf> {
  const type = rule.get('type') ?? '';
  const formulas = [...rule.children('formula'), ...rule.children('f')].map(({ text }) =>
    text.replace(/^=/, ''),
  );
  const named = new Set(formulas.join().match(/\w+/g));
  // Programs differ in which corner of several ranges they write for.
  const origin = corners.find((corner) => named.has(cellName(corner))) ?? corners[0];
  if (type === 'cellIs') return conditionOf(rule.get('operator') ?? '', formulas.join(), origin);
  // Most other kinds come with a formula that says the same.
  if (formulas.length > 0) return conditionOf('expression', formulas[0], origin);
  if (type === 'top10')
    return conditionOf(rule.isOn('bottom') ? 'bottom' : 'top', rule.get('rank') ?? '', origin);
  const text = rule.get('text');
  return conditionOf(type, text === undefined ? '' : `"${text.replaceAll('"', '""')}"`, origin);
}

/** A tab's conditional formats by priority, with those that Excel keeps apart for its newer versions. */
export function rulesOf(tab: XmlElement, { colours, rulePaints, paintOf }: XlsxStyles): ColourRule[] {
  const newer =
    tab
      .child('extLst')
      ?.children()
      .flatMap((ext) => ext.children('conditionalFormattings')) ?? [];
  const groups = [tab, ...newer].flatMap((list) => list.children('conditionalFormatting'));
  const rules = groups.flatMap((group) => {
    const cells = (group.get('sqref') ?? group.child('sqref')?.text ?? '').split(/\s+/).flatMap(rangeOf);
    if (cells.length === 0) return [];
    const corners = [cornerOf(cells), cornerOf(cells.slice(0, 1))];
    return group.children('cfRule').map((rule) => {
      const [own, scale] = [rule.child('dxf'), rule.child('colorScale')];
      const shades = scale?.children('color') ?? [];
      return {
        ...conditionIn(rule, corners),
        cells,
        priority: Number(rule.get('priority')) || 0,
        stops: rule.isOn('stopIfTrue'),
        paint: own ? paintOf(own) : rulePaints[Number(rule.get('dxfId'))],
        ...(scale && {
          name: SCALE_NAME,
          scale: scale.children('cfvo').map((stop, at) => ({
            kind: stop.get('type') ?? '',
            value: stop.get('val') ?? stop.child('f')?.text ?? '',
            colour: colours(shades[at]) ?? WHITE,
          })),
        }),
      };
    });
  });
  return rules.sort((one, other) => one.priority - other.priority);
}
