import font from '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?inline';
import { familyOf, IDENTITIES, ROLES } from '../../level/roles';
import { type Sketch, type Stroke, signsOf } from '../../sketch/sketch';
import { count, plainText } from '../../text/words';
import { TICK_LOOKS, type Tick, tickState } from '../assignment/ticks';
import { GENERATOR } from '../hand-ins/listing';
import { noteText, OUTCOME_SHAPES, type Outcome, type Overview, type tallyOf } from '../overview';
import { bestText, type SolvedMaze } from '../solving/solving';
import styles from './report.css?raw';

export type ReportFormat = 'html' | 'csv';

export const reportFormat = (name: string): ReportFormat => (/\.csv$/i.test(name) ? 'csv' : 'html');

/** Text that is HTML already. Anything else that goes into a template is escaped. */
export interface Markup {
  readonly markup: string;
}
/** What is false or missing shows nothing. */
type Content = string | number | false | undefined | Markup | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

function markupOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content !== 'object')
    return `${content}`.replace(/[^\n]+/g, plainText).replace(/[&<>"']/g, (sign) => ENTITIES[sign]);
  return 'markup' in content ? content.markup : content.map(markupOf).join('');
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: String.raw({ raw: parts }, ...contents.map(markupOf)) };
}

function path(stroke: Stroke): Markup {
  return html`<path fill="none"${Object.entries(stroke).map(([name, value]) => html` ${name}="${value}"`)}/>`;
}

export function picture({ viewBox, strokes }: Sketch): Markup {
  return html`<svg class="sketch" viewBox="${viewBox}" role="img" aria-label="The maze">${strokes.map(path)}</svg>`;
}

export function verdict(outcome: Outcome, words: string): Markup {
  const shape = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${OUTCOME_SHAPES[outcome]}"/></svg>`;
  return html`<span class="verdict ${outcome}">${shape}${words}</span>`;
}

export function noteItems(overview: Overview | undefined): Markup[] {
  return (overview?.notes ?? []).map((note) => html`<li class="${note.kind}">${noteText(note)}</li>`);
}

/** What the signs in these pictures stand for. */
export function legend(overviews: readonly (Overview | undefined)[]): Markup {
  const colours = new Set(
    overviews.flatMap((overview) => overview?.maze?.sketch.strokes.map(({ stroke }) => stroke) ?? []),
  );
  // The arrows share a colour, and so a line.
  const lines = new Map<string, Markup>();
  for (const role of ROLES) {
    const { name, colour } = IDENTITIES[role];
    const sign = html`<svg class="sign" viewBox="-.5 -.5 1 1" aria-hidden="true">${path(signsOf(role, [{ x: 0, y: 0 }]))}</svg>`;
    if (colours.has(colour))
      lines.set(colour, html`<li>${sign}${(lines.has(colour) && familyOf(role)) || name}</li>`);
  }
  return html`<ul class="legend">${[...lines.values()]}</ul>`;
}

/** One page that runs no script and fetches nothing. */
export function page(title: string, body: Markup, moreStyles = ''): string {
  const face = `@font-face { font-family: Fredoka; font-weight: 300 700; src: url(${font}); }\n`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${{ markup: GENERATOR }}
<meta http-equiv="Content-Security-Policy" content="${{ markup: POLICY }}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ markup: face + styles + moreStyles }}</style>
</head>
<body>
${body}
</body>
</html>
`.markup;
}

export function summary(tally: ReturnType<typeof tallyOf>): Markup {
  return html`<ul class="summary">${tally.map(({ outcome, text }) => html`<li>${verdict(outcome, text)}</li>`)}</ul>`;
}

export function markedToday(): string {
  return `marked on ${new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}`;
}

export function tickIcon(tick: Tick): Markup {
  const name = tickState(tick);
  const { words, shape } = TICK_LOOKS[name];
  return html`<svg class="tick ${name}" viewBox="0 0 24 24" role="img" aria-label="${words}: ${tick.demand}"><title>${tick.demand}</title><path d="${shape}"/></svg>`;
}

export function stars(maze: SolvedMaze): Markup {
  const sign = maze.best?.assisted ? '☆' : '★';
  return html`<span class="stars" role="img" aria-label="${count(maze.stars, 'star')}" title="${bestText(maze)}">${maze.stars}${sign}</span>`;
}
