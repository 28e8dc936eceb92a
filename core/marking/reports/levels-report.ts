import { reportCsv } from '../../sheets/formats/csv-text';
import { parText } from '../../solver/wording';
import { count, withCommas } from '../../text/words';
import { type Note, OUTCOME_WORDS, type Overview, sizeText, tallyOf } from '../overview';
import {
  html,
  legend,
  type Markup,
  markedToday,
  noteItems,
  page,
  picture,
  type ReportFormat,
  summary,
  verdict,
} from './page';

export interface ListedLevel {
  /** From the class folder, with forward slashes; empty at its top. */
  readonly folder: string;
  readonly file: string;
  readonly overview: Overview;
  /** The analysis in sentences, if it was asked for. */
  readonly advice?: readonly string[];
}

export function pathOf({ folder, file }: ListedLevel): string {
  return folder ? `${folder}/${file}` : file;
}

const HEADINGS = ['folder', 'file', 'title', 'verdict', 'width', 'height', 'items', 'moves', 'optimal'];
const NOTE_COLUMNS: readonly Note['kind'][] = ['problem', 'reason', 'mend', 'warning'];

function csvRow({
  folder,
  file,
  overview: { title, outcome, maze, win, notes },
}: ListedLevel): (string | number)[] {
  const numbers = [maze?.width, maze?.height, maze?.items, win?.moves].map((number) => number ?? '');
  const texts = NOTE_COLUMNS.map((wanted) =>
    notes.flatMap(({ kind, text }) => (kind === wanted ? [text] : [])).join(' '),
  );
  const optimal = win ? String(win.optimal) : '';
  return [folder, file, title, OUTCOME_WORDS[outcome].toLowerCase(), ...numbers, optimal, ...texts];
}

function csvReport(levels: readonly ListedLevel[]): string {
  const headings = [...HEADINGS, ...NOTE_COLUMNS.map((kind) => `${kind}s`)];
  if (!levels.some(({ advice }) => advice)) return reportCsv([headings, ...levels.map(csvRow)]);
  const rows = levels.map((level) => [...csvRow(level), level.advice?.join(' ') ?? '']);
  return reportCsv([[...headings, 'analysis'], ...rows]);
}

function htmlRow(level: ListedLevel): Markup {
  const { overview, advice = [] } = level;
  return html`<tr>
<td>${overview.maze ? picture(overview.maze.sketch) : ''}</td>
<th scope="row">${overview.title}<small>${pathOf(level)}</small></th>
<td class="number">${sizeText(overview)}</td>
<td class="number">${overview.maze ? withCommas(overview.maze.items) : ''}</td>
<td>${verdict(overview.outcome, OUTCOME_WORDS[overview.outcome])}</td>
<td class="number"><strong>${overview.win ? parText(overview.win) : ''}</strong></td>
<td class="notes"><ul>${noteItems(overview)}${advice.map((text) => html`<li>${text}</li>`)}</ul></td>
</tr>
`;
}

function htmlReport(name: string, levels: readonly ListedLevel[]): string {
  const body = html`<header>
<p>Captured by Candy class report</p>
<h1>${name}</h1>
<p>${count(levels.length, 'level')}, ${markedToday()}</p>
</header>
<main>
${summary(tallyOf(levels.map(({ overview }) => overview.outcome)))}
<table>
<thead><tr><th>Maze</th><th>Title and file</th><th class="number">Size</th><th class="number">Items</th><th>Verdict</th><th class="number">Par</th><th>Problems and mends</th></tr></thead>
<tbody>
${levels.map(htmlRow)}</tbody>
</table>
</main>
<footer>
${legend(levels.map(({ overview }) => overview))}
<p>The green line is the best route. Par is the fewest moves that win; with ≤, there may be a shorter way.</p>
</footer>`;
  return page(`${name}: class report`, body);
}

export function levelsReport(format: ReportFormat, name: string, levels: readonly ListedLevel[]): string {
  return format === 'csv' ? csvReport(levels) : htmlReport(name, levels);
}
