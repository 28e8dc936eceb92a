import { MAX_SIDE } from '../../level/level';
import { quote } from '../../text/words';
import type { Feature } from '../features';
import type { XmlElement } from './parsing/xml';
import type { CellFormat } from './styles/xlsx-styles';

/** Our own workbooks colour cells by their text, as far as a maze can reach. */
const OUR_RULE = /^A1="[^"]*"$/;
const OUR_REACH = new RegExp(`^A1:[A-Z]{3}${MAX_SIDE}$`);

const HARMLESS_PARTS =
  /^(\[content_types\]\.xml|docprops\/(app|core|custom|thumbnail)\.\w+|xl\/(theme\/theme\d*|calcchain|persons\/person)\.xml|(.*\/)?_rels\/[^/]*)$/;

/**
 * All that a workbook may hold and still be written again with nothing lost: elements, with the attributes
 * that they may have. `name=a|b` allows only those values, and `*` allows anything in the element. An attribute
 * that is switched off is always harmless.
 */
const HARMLESS = parseRules({
  workbook: 'Ignorable conformance',
  'fileVersion workbookPr bookViews calcPr revisionPtr absPath extCalcPr calcFeatures': '*',
  'sheets definedNames workbookProtection AlternateContent extLst sheetData cols sheetViews sheetPr': '',
  'Choice ext': 'Requires uri',
  sheet: 'name sheetId id state=visible',
  worksheet: 'Ignorable uid',
  'dimension selection pane outlinePr pageMargins ignoredErrors phoneticPr': '*',
  sheetView:
    'tabSelected workbookViewId topLeftCell zoomScale zoomScaleNormal zoomScalePageLayoutView colorId view=normal showGridLines showRowColHeaders showZeros showOutlineSymbols defaultGridColor',
  sheetFormatPr: 'baseColWidth defaultColWidth defaultRowHeight customHeight dyDescent thickTop thickBottom',
  col: 'min max width customWidth bestFit style',
  row: 'r spans s customFormat ht customHeight dyDescent thickTop thickBot',
  c: 'r s t',
  'v is si t': 'space',
  'pageSetUpPr headerFooter oddHeader oddFooter': '',
  printOptions: 'gridLinesSet',
  pageSetup:
    'paperSize scale=100 orientation=portrait|default firstPageNumber fitToWidth fitToHeight pageOrder horizontalDpi verticalDpi copies useFirstPageNumber usePrinterDefaults',
  xf: 'numFmtId fontId fillId borderId xfId quotePrefix applyNumberFormat applyFont applyFill applyBorder applyAlignment applyProtection',
  alignment: 'horizontal=general|left|center vertical=bottom|center',
  protection: 'locked',
  'font fill border diagonal b i u strike': '',
  'name sz family charset scheme fgColor bgColor': '*',
  color: 'auto theme=1 indexed=8|64 rgb=FF000000|00000000|000000',
  patternFill: 'patternType=solid',
  'left right top bottom': 'style=thin|medium|thick',
});
/** Their mere presence switches something on. */
const SWITCHES = new Set(['b', 'i', 'u', 'strike']);
const OFF = new Set(['0', 'false', 'none', '']);

/** The features that elements and parts stand for. */
const WORDS: readonly (readonly [RegExp, Feature])[] = [
  [/^f$/, 'formulas'],
  [/^mergeCells$/, 'merged cells'],
  [/^dataValidations$/, 'drop-down lists'],
  [/^hyperlinks$|externallink|^externalReferences$/, 'links'],
  [/^conditionalFormatting/, 'colour rules'],
  [/^headerFooter$/, 'page headers or footers'],
  [/^(page|print|rowBreaks|colBreaks)|printersettings/, 'print settings'],
  [/^(font|r)$/, 'text styles'],
  [/^alignment$/, 'text alignment'],
  [/^fill$/, 'patterned fills'],
  [/^border$/, 'coloured or dashed borders'],
  [/^(row|col|sheet|sheetFormatPr)$/, 'hidden or grouped rows, columns or tabs'],
  [/^definedName/, 'named ranges'],
  [/^tabColor$/, 'tab colours'],
  [/^autoFilter$|^sortState$/, 'filters'],
  [/[pP]rotection$/, 'protection'],
  [/comments|vmldrawing|^legacyDrawing$/, 'comments'],
  [/^xl\/(media|chart|drawings)/, 'pictures or charts'],
  [/^xl\/(tables|pivot)|^tableParts$|^pivotCaches$/, 'tables'],
  [/vbaproject/, 'macros'],
  [/^customxml\//, 'data from other programs'],
];
const MAX_FEATURES = 30;

function parseRules(rules: Record<string, string>): Map<string, Map<string, string[] | undefined>> {
  const attribute = (rule: string): [string, string[] | undefined] => {
    const [name, values] = rule.split('=');
    return [name, values?.split('|')];
  };
  return new Map(
    Object.entries(rules).flatMap(([names, allowed]) =>
      names.split(' ').map((name) => [name, new Map(allowed.split(' ').map(attribute))] as const),
    ),
  );
}

const wordsFor = (name: string): Feature | undefined => WORDS.find(([pattern]) => pattern.test(name))?.[1];

function isHarmless(element: XmlElement): boolean {
  const { name, attributes } = element;
  const allowed = HARMLESS.get(name);
  if (!allowed) return false;
  if (SWITCHES.has(name)) return OFF.has(element.get('val') ?? 'true');
  for (let at = 0; at < attributes.length; at += 2) {
    const value = attributes[at + 1];
    const isAllowed = allowed.has(attributes[at]) && (allowed.get(attributes[at])?.includes(value) ?? true);
    // Colour 0 is a colour, and a namespace is only declared.
    const isIdle = (OFF.has(value) && name !== 'color') || /^(https?|urn):/.test(value);
    if (!isAllowed && !isIdle) return false;
  }
  return name === 'v' || name === 't' || element.text.trim() === '';
}

/** What a workbook holds beyond text, plain fills and borders, and sizes: all that isn't known to be harmless. */
export class Features {
  readonly found = new Set<Feature>();

  part(path: string): void {
    if (!HARMLESS_PARTS.test(path)) this.add(wordsFor(path) ?? `the part ${quote(path)}`);
  }

  /** Something unknown takes the words of the nearest element around it that has any. */
  element(element: XmlElement, around: readonly string[] = []): void {
    const { name } = element;
    if (HARMLESS.get(name)?.has('*') || this.isOurs(element)) return;
    const path = [name, ...around];
    if (isHarmless(element)) for (const child of element.children()) this.element(child, path);
    else this.add(path.map(wordsFor).find(Boolean) ?? `the setting ${quote(name)}`);
  }

  /** The formats that cells use. One typeface throughout is harmless. */
  formats(used: readonly CellFormat[]): void {
    const parts = new Set(used.flatMap((format) => format.parts));
    for (const part of parts) this.element(part);
    for (const property of ['name', 'sz']) {
      const values = [...parts].map((part) => part.child(property)?.get('val')).filter(Boolean);
      if (new Set(values).size > 1) this.add('text styles');
    }
    if (used.some((format) => !format.showsAsTyped)) this.add('number formats');
  }

  private isOurs(element: XmlElement): boolean {
    // A drawing counts by its own part, as some programs give every tab an empty one.
    if (element.name === 'drawing') return true;
    if (element.name !== 'conditionalFormatting') return false;
    return (
      OUR_REACH.test(element.get('sqref') ?? '') &&
      element.children().every((rule) => OUR_RULE.test(rule.child('formula')?.text ?? ''))
    );
  }

  private add(words: Feature): void {
    if (this.found.size < MAX_FEATURES) this.found.add(words);
  }
}
