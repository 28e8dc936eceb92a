import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type CellPlace, cellName, columnName } from '../../../core/sheets/address';
import { isEnd, textOf } from '../../../core/sheets/find/meanings';
import type { Message, SheetPicture } from '../../../core/sheets/reading';
import { type CellStyle, PLAIN, SIDES } from '../../../core/sheets/sheet';
import { inkOn, LINES } from './asking/paint-sheet';
import { sheetPart } from './sheet-part';

interface SheetViewProps {
  readonly picture: SheetPicture;
  readonly messages: readonly Message[];
  readonly chosen: Message;
}

function lookOf(cell: string): string | undefined {
  const { key, role } = textOf(cell);
  if (isEnd(role)) return 'end';
  return role === 'wall' ? 'wall' : key === '1' ? 'one' : undefined;
}

function cssOf(style: CellStyle): CSSProperties {
  const lines = SIDES.flatMap((side) => {
    if (style[side] === 'none') return [];
    const [colour, weight] = LINES[style[side]];
    return [[`border-${side}`, `${weight}px solid ${colour}`]];
  });
  const { fill } = style;
  return { ...Object.fromEntries(lines), ...(fill && { backgroundColor: fill, color: inkOn(fill) }) };
}

/** The names of the cells that these messages mark in the picture's sheet. */
function markedCells({ file, sheet }: SheetPicture, messages: readonly Message[]): Set<string> {
  const own = messages.filter((message) => message.file === file && message.sheet === sheet);
  return new Set(own.flatMap(({ marks = [] }) => marks.map(cellName)));
}

/** A sheet as the spreadsheet shows it, with the cells of every message marked and the chosen one's lit. */
export function SheetView({ picture, messages, chosen }: SheetViewProps): JSX.Element {
  const { file, sheet, kind, rowCount, columnCount } = picture;
  const { corner, rows } = sheetPart(picture, chosen.marks?.[0]);
  const scroller = useRef<HTMLElement>(null);
  const lit = useMemo(() => markedCells(picture, [chosen]), [picture, chosen]);
  const marked = markedCells(picture, messages);
  useLayoutEffect(() => {
    // The dialog around it opens just after this, and until then nothing can scroll.
    const frame = requestAnimationFrame(() =>
      scroller.current?.querySelector('.lit')?.scrollIntoView({ block: 'center', inline: 'center' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [lit]);

  const columns = rows[0].map((_, x) => columnName(corner.column + x));
  const isPart = rows.length < rowCount || columns.length < columnCount;
  const lastCell = `${columns.at(-1)}${corner.row + rows.length}`;
  const [hiddenRows, hiddenColumns] = [new Set(picture.hiddenRows), new Set(picture.hiddenColumns)];
  const cell = (text: string, place: CellPlace): JSX.Element => {
    const name = cellName(place);
    const style = picture.styles?.[place.row - picture.corner.row]?.[place.column - picture.corner.column];
    const mark = lit.has(name) ? 'marked lit' : marked.has(name) && 'marked';
    const look = kind === 'maze-layout' ? lookOf(text) : undefined;
    const isHidden = hiddenRows.has(place.row) || hiddenColumns.has(place.column);
    return (
      <td
        key={name}
        class={mark || (isHidden ? 'hidden' : look)}
        style={cssOf((!isHidden && style) || PLAIN)}
        title={isHidden ? `${name} is hidden` : mark || text.length > 2 ? `${name}: ${text}` : undefined}
      >
        {(mark || !isHidden) && text}
      </td>
    );
  };
  return (
    <figure class="sheet">
      <figcaption>
        <bdi class="cut-short">{sheet ? `${file}, tab ${sheet}` : file}</bdi>
        {isPart && <span class="soft">{`${cellName(corner)} to ${lastCell}`}</span>}
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section ref={scroller} class="sheet-cells" aria-label="The sheet" tabIndex={0}>
        <table data-kind={kind}>
          <thead>
            <tr>
              <td />
              {columns.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((texts, y) => {
              const number = corner.row + y + 1;
              return (
                <tr key={number}>
                  <th scope="row">{number}</th>
                  {texts.map((text, x) => cell(text, { row: corner.row + y, column: corner.column + x }))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
    </figure>
  );
}
