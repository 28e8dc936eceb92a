import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shortDemand } from '../../../core/marking/assignment/ticks';
import { noteText } from '../../../core/marking/overview';
import { flagsOf, type PupilResult } from '../../../core/marking/pupils/result';
import { bestText, contestText } from '../../../core/marking/solving/solving';
import { Icon, Stars } from '../../kit/controls/icon';
import { TickIcon } from '../assignment/assignment-ticks';
import { COLUMNS, flagLabel, MazeSketch, type Order, showsPoints, Verdict } from './rows';

const ROW_REM = 4.2;
/** Enough that the focus always has a row to move on to. */
const SPARE_ROWS = 5;

/** Which of a scroller's equally high rows need to exist. `to` is excluded. */
function useVisibleRows(scroller: RefObject<HTMLElement | null>): { from: number; to: number } {
  const [from, setFrom] = useState(0);
  const [to, setTo] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => {
      // While another screen hides this one, its rows stay, and with them the focus.
      if (element.clientHeight === 0) return;
      const rowHeight = ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setFrom(Math.max(0, Math.floor(element.scrollTop / rowHeight) - SPARE_ROWS));
      setTo(Math.ceil((element.scrollTop + element.clientHeight) / rowHeight) + SPARE_ROWS);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    measure();
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller]);
  return { from, to };
}

interface TableProps {
  readonly rows: readonly PupilResult[];
  readonly order: Order;
  /** A new value scrolls back to the top. */
  readonly filter: unknown;
  /** A new value brings that pupil's row into view, with the focus. */
  readonly returnTo?: { readonly key: string };
  readonly onOrder: (order: Order) => void;
  readonly onOpen: (place: number) => void;
}

const ARROWS = { ascending: 'm6 15 6-6 6 6', descending: 'm6 9 6 6 6-6' };

/** What is wrong, in a line. A warning may be why a check isn't met, as when a sweet's name wasn't known. */
function shortfall({ overview, ticks, waitsFor, solving }: PupilResult): string {
  if (!overview || waitsFor === 'answer') return '';
  const unmet = overview.win ? ticks.filter(({ met }) => met === false) : [];
  const notMet = unmet.length > 0 ? [`Not met: ${unmet.map(shortDemand).join(', ')}`] : [];
  return [...notMet, solving && contestText(solving), ...overview.notes.slice(0, 1).map(noteText)]
    .filter(Boolean)
    .join('. ');
}

function Row({ result, place, onOpen }: { result: PupilResult; place: number; onOpen(): void }): JSX.Element {
  const { label, overview, ticks, points, outOf, comment, solving, rank } = result;
  return (
    <tr aria-rowindex={place + 2} style={{ height: `${ROW_REM}rem` }} onClick={onOpen}>
      <td class={solving ? 'by-rank' : 'by-maze'}>{solving ? rank : <MazeSketch result={result} />}</td>
      <th scope="row">
        <button type="button" class="class-name cut-short" title={label}>
          <bdi>{label}</bdi>
        </button>
        <Verdict result={result} />
      </th>
      <td>
        <span class="ticks">
          {result.verdict === 'played' &&
            solving?.mazes.map((maze, index) => (
              <span key={index} title={`${maze.title}: ${bestText(maze)}`}>
                <Stars count={maze.stars} />
              </span>
            ))}
          {overview?.maze &&
            ticks.map((tick, index) => <TickIcon key={index} tick={tick} about={tick.demand} />)}
        </span>
      </td>
      <td class="class-points">
        <strong>{showsPoints(result) ? points : '–'}</strong> / {outOf}
      </td>
      <td>
        <span class="class-notes">
          {flagsOf(result).map(flagLabel)}
          {comment ? <q dir="auto">{comment}</q> : <span>{shortfall(result)}</span>}
        </span>
      </td>
    </tr>
  );
}

function Gap({ rows }: { rows: number }): JSX.Element | null {
  return rows > 0 ? <tbody style={{ display: 'block', height: `${rows * ROW_REM}rem` }} /> : null;
}

/** Only the rows in sight exist, so thousands scroll as smoothly as ten. */
export function ClassTable({ rows, order, filter, returnTo, onOrder, onOpen }: TableProps): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const { from, to } = useVisibleRows(scroller);
  useLayoutEffect(() => void scroller.current?.scrollTo({ top: 0 }), [order, filter]);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !returnTo) return undefined;
    const place = Math.max(
      0,
      rows.findIndex(({ key }) => key === returnTo.key),
    );
    if (place < from || place >= to) element.scrollTo({ top: (element.scrollHeight * place) / rows.length });
    // The row exists only once the scroll has been noticed.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() =>
        element.querySelector<HTMLElement>(`[aria-rowindex="${place + 2}"] button`)?.focus(),
      );
    });
    return () => cancelAnimationFrame(frame);
  }, [returnTo]);
  const isSolving = !!rows[0]?.solving;
  const direction = order.descending ? 'descending' : 'ascending';
  return (
    <div ref={scroller} class="class-scroller">
      <table class="class-table" aria-label="Pupils" aria-rowcount={rows.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            {!isSolving && <th class="by-maze">Maze</th>}
            {COLUMNS[isSolving ? 'solving' : 'making'].map((column) => (
              <th
                key={column}
                class={`by-${column.toLowerCase()}`}
                aria-sort={column === order.column ? direction : undefined}
              >
                <button
                  type="button"
                  onClick={() =>
                    onOrder({ column, descending: column === order.column && !order.descending })
                  }
                >
                  {column}
                  {column === order.column && <Icon shape={{ path: ARROWS[direction] }} />}
                </button>
              </th>
            ))}
            <th>Notes</th>
          </tr>
        </thead>
        <Gap rows={Math.min(from, rows.length)} />
        <tbody>
          {rows.slice(from, to).map((result, offset) => (
            <Row
              key={result.key}
              result={result}
              place={from + offset}
              onOpen={() => onOpen(from + offset)}
            />
          ))}
        </tbody>
        <Gap rows={rows.length - to} />
      </table>
    </div>
  );
}
