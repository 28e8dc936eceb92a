import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type SheetCells, styleIn, textIn } from '../../../../core/asking/sheet-cells';
import {
  type CellPlace,
  type CellRange,
  cellName,
  parseRange,
  rangeBetween,
  rangeName,
} from '../../../../core/sheets/address';
import { areaOf } from '../../../../core/sheets/find/ranges';
import { usePainter } from '../../../kit/canvas/painter';
import { Button } from '../../../kit/controls/button';
import { useLatest } from '../../../platform/use-latest';
import { type Asking, isOn } from './asking';
import { HEADER, paintSheet } from './paint-sheet';
import { SheetScroller } from './sheet-scroller';

const FAR = 1e7;
/** Rows down and columns across. */
const KEY_STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [-FAR, -FAR],
  End: [FAR, FAR],
};
/** A click that wobbles into the next cell is still a click: no maze is so small. */
const LEAST_CELLS = 5;
const LABEL =
  'The sheet. Arrow keys move, and Enter clicks the cell. Shift with arrows, then Enter, chooses the cells of the maze.';

interface SheetPaneProps {
  readonly asking: Asking;
  readonly sheet: SheetCells;
}

function Tabs({ asking, sheet }: SheetPaneProps): JSX.Element {
  return (
    <fieldset class="sheet-tabs" aria-label="Tabs">
      {asking.opened.value.sheets.map((one) => (
        <button
          key={`${one.file} ${one.tab}`}
          type="button"
          class="cut-short"
          title={one.file}
          aria-pressed={one === sheet}
          onClick={() => {
            asking.sheet.value = one;
            asking.cursor.value = undefined;
          }}
        >
          {one.tab ?? one.file}
        </button>
      ))}
    </fieldset>
  );
}

/** The way to choose cells that are too many to drag over. */
function RangeField({ asking, range }: { asking: Asking; range?: CellRange }): JSX.Element {
  const name = range ? rangeName(range) : '';
  return (
    <input
      aria-label="The cells of the maze"
      placeholder="B2:K11"
      spellcheck={false}
      ref={(field) => {
        if (field && field !== document.activeElement) field.value = name;
      }}
      onChange={({ currentTarget: { value } }) => {
        const cells = parseRange(value);
        if (cells) asking.chooseCells(cells);
        else asking.refusal.value = 'Type two corners of the maze, such as B2:K11.';
      }}
    />
  );
}

function cellInWords(sheet: SheetCells, cell: CellPlace): string {
  const colour = styleIn(sheet, cell).fill ? ', coloured' : '';
  const isHidden = sheet.hiddenRows?.includes(cell.row) || sheet.hiddenColumns?.includes(cell.column);
  return `${cellName(cell)}: ${textIn(sheet, cell) || 'empty'}${colour}${isHidden ? ', hidden' : ''}`;
}

/** The sheet, on which a drag chooses the maze's cells and a click points one out. */
export function SheetPane({ asking, sheet }: SheetPaneProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scroller] = useState(() => new SheetScroller());
  /** Where a drag, or a run of Shift and arrows, began. */
  const anchor = useSignal<CellPlace | undefined>(undefined);
  /** The pointer during a drag. The sheet scrolls while it is held past an edge. */
  const held = useRef<PointerEvent | null>(null);
  const [drawing, topic, cursor] = [asking.step.value?.drawing, asking.topic.value, asking.cursor.value];
  const chosen = drawing && isOn(sheet, drawing) ? drawing.cells : undefined;
  const spanned = anchor.value && cursor && rangeBetween(anchor.value, cursor);
  const range = spanned && areaOf(spanned) >= LEAST_CELLS ? spanned : chosen;
  const look = topic.about === 'look' ? topic.look : undefined;
  const scene = useLatest({ sheet, range, look, cursor: cursor && rangeBetween(cursor, cursor) });

  const moveTo = (cell: CellPlace): void => {
    const now = asking.cursor.peek();
    if (now?.row !== cell.row || now.column !== cell.column) asking.cursor.value = cell;
  };
  const painter = usePainter((surface) => {
    if (held.current) moveTo(scroller.cellUnder(held.current));
    paintSheet(surface, scene.current, scroller.view(surface));
  });
  useLayoutEffect(() => (canvas.current ? painter.attach(canvas.current) : undefined), [painter]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      scroller.fit(sheet, scene.current.range);
      const pointedOut = asking.cursor.peek();
      if (pointedOut) scroller.reveal(pointedOut);
      painter.request();
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [asking, sheet, scene, scroller, painter]);
  const chosenName = chosen && rangeName(chosen);
  useLayoutEffect(() => {
    const cells = chosenName && parseRange(chosenName);
    if (cells && !scroller.shows(cells)) scroller.fit(scene.current.sheet, cells);
  }, [chosenName, scene, scroller]);
  useSignalEffect(() => asking.cursor.value && scroller.reveal(asking.cursor.value));

  const letGo = (): void => {
    held.current = null;
    anchor.value = undefined;
  };
  const commit = (): void => {
    const [from, to] = [anchor.peek(), asking.cursor.peek()];
    letGo();
    if (from && to && areaOf(rangeBetween(from, to)) >= LEAST_CELLS)
      asking.chooseCells(rangeBetween(from, to));
    else if (to) asking.clickCell(from ?? to);
  };
  const zoom = (way: 'in' | 'out'): void => {
    scroller.zoom(way);
    painter.request();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    const at = asking.cursor.peek() ?? { row: chosen?.top ?? 0, column: chosen?.left ?? 0 };
    if (step) {
      anchor.value = event.shiftKey ? (anchor.peek() ?? at) : undefined;
      moveTo(scroller.nearest({ row: at.row + step[0], column: at.column + step[1] }));
    } else if (event.key === 'Enter' || event.key === ' ') {
      moveTo(at);
      commit();
    } else return;
    event.preventDefault();
  };
  return (
    <section class="sheet-pane" aria-label="Your sheet">
      <div class="sheet-window">
        <canvas ref={canvas} />
        <div
          ref={(element) => {
            scroller.element = element;
          }}
          class="sheet-scroller"
          style={{ left: `${HEADER.width}px`, top: `${HEADER.height}px` }}
          role="application"
          aria-label={LABEL}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys.
          tabIndex={0}
          onScroll={() => painter.request()}
          onKeyDown={onKeyDown}
        >
          <div
            onPointerDown={(event) => {
              if (event.button !== 0) return;
              event.currentTarget.setPointerCapture(event.pointerId);
              held.current = event;
              anchor.value = scroller.cellUnder(event);
              moveTo(scroller.cellUnder(event));
            }}
            onPointerMove={(event) => {
              if (!held.current) return;
              held.current = event;
              moveTo(scroller.cellUnder(event));
            }}
            onPointerUp={() => held.current && commit()}
            onPointerCancel={letGo}
          />
        </div>
      </div>
      <p class="visually-hidden" role="status">
        {cursor && cellInWords(sheet, cursor)}
      </p>
      <div class="pane-foot">
        <Tabs asking={asking} sheet={sheet} />
        <RangeField asking={asking} range={range} />
        <Button icon="minus" label="Zoom out" onClick={() => zoom('out')} />
        <Button icon="plus" label="Zoom in" onClick={() => zoom('in')} />
      </div>
    </section>
  );
}
