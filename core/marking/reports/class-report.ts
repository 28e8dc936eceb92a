import { reportCsv } from '../../sheets/formats/csv-text';
import { parText } from '../../solver/wording';
import { count } from '../../text/words';
import { rounded } from '../assignment/assignment';
import { shortDemand } from '../assignment/ticks';
import { OUTCOME_WORDS, sizeText, tallyOf } from '../overview';
import { flagsOf, hasGrade, notesOf, type PupilResult } from '../pupils/result';
import {
  dateText,
  html,
  legend,
  type Markup,
  noteItems,
  page,
  picture,
  type ReportFormat,
  summary,
  tickIcon,
  verdict,
} from './page';
import styles from './pupils.css?raw';

function csvReport(results: readonly PupilResult[]): string {
  const checks = (results[0]?.ticks ?? []).map(shortDemand);
  const headings = ['pupil', 'id', 'late', 'verdict', 'moves', 'points', 'out of', ...checks];
  const rows = results.map((result) => [
    result.name,
    result.id ?? '',
    String(result.late),
    OUTCOME_WORDS[result.verdict].toLowerCase(),
    result.overview?.win?.moves ?? '',
    hasGrade(result) ? result.points : '',
    result.outOf,
    ...result.ticks.map(({ met }) => String(met ?? '')),
    result.sameAs.join('; '),
    result.files.map(({ path }) => path).join('; '),
    result.otherFiles.map(({ path }) => path).join('; '),
    notesOf(result).join(' | '),
    result.comment,
  ]);
  return reportCsv([[...headings, 'same as', 'files', 'other files', 'notes', 'comment'], ...rows]);
}

function pointsCell(result: PupilResult): Markup {
  const { points, outOf, waitsFor, verdict } = result;
  if (outOf === 0) return html``;
  const shown = hasGrade(result)
    ? String(points)
    : waitsFor === 'check' && verdict !== 'missing'
      ? `${points}+`
      : '–';
  return html`<td class="number points"><strong>${shown}</strong> / ${String(outOf)}</td>`;
}

/** A maze that waits for an answer hasn't been read, and so has failed nothing. */
function isChecked({ verdict, waitsFor }: PupilResult): boolean {
  return verdict !== 'missing' && verdict !== 'unmarked' && waitsFor !== 'answer';
}

function row(result: PupilResult): Markup {
  const { label, overview, files, otherFiles, ticks, comment } = result;
  const flags = flagsOf(result).map(({ kind, text }) => html`<li class="flag ${kind}">${text}</li>`);
  const facts = [overview && sizeText(overview), overview?.win && `par ${parText(overview.win)}`]
    .filter(Boolean)
    .join(', ');
  const unused = otherFiles.filter(({ problem }) => !problem).map(({ own }) => own);
  const asks = result.waitsFor === 'answer';
  return html`<tr>
<td>${overview?.maze ? picture(overview.maze.sketch) : ''}</td>
<th scope="row"><bdi>${label}</bdi><small>${files.map(({ own }) => own).join(', ')}</small>${unused.length > 0 ? html`<small>Not used: ${unused.join(', ')}</small>` : ''}</th>
<td>${asks ? verdict('undecided', 'Has a question') : verdict(result.verdict, OUTCOME_WORDS[result.verdict])}<small>${facts}</small></td>
${ticks.map((tick) => html`<td class="check">${isChecked(result) || tick.byTeacher ? tickIcon(tick) : ''}</td>`)}
${pointsCell(result)}
<td class="notes"><ul>${flags}${noteItems(overview)}</ul>${comment ? html`<blockquote dir="auto">${comment}</blockquote>` : ''}</td>
</tr>
`;
}

/** How many met each check, which shows what to teach again. */
function checkShares(graded: readonly PupilResult[]): Markup {
  const items = (graded[0]?.ticks ?? []).map(({ demand, points }, index) => {
    const met = graded.filter(({ ticks }) => ticks[index].met).length;
    return html`<li><strong class="key">${String(index + 1)}</strong><span>${demand}<small>${count(points, 'point')}, met by ${String(met)} of ${String(graded.length)}</small><i style="--share: ${String(Math.round((100 * met) / graded.length))}%"></i></span></li>`;
  });
  return html`<ul class="shares">${items}</ul>`;
}

function htmlReport(name: string, results: readonly PupilResult[], when: Date): string {
  const { ticks = [], outOf = 0 } = results[0] ?? {};
  const graded = results.filter(hasGrade);
  const mean = rounded(graded.reduce((sum, { points }) => sum + points, 0) / graded.length).toFixed(1);
  const body = html`<header>
<p>Captured by Candy class report, for the teacher</p>
<h1>${name}</h1>
<p>${count(results.length, 'pupil')}, marked on ${dateText(when)}${outOf > 0 && graded.length > 0 ? `. The mean mark is ${mean} out of ${outOf}.` : ''}</p>
</header>
<main class="pupils">
${summary(tallyOf(results.map(({ verdict }) => verdict)))}
${checkShares(results.filter(isChecked))}
<table>
<thead><tr><th>Maze</th><th>Pupil</th><th>Verdict</th>${ticks.map(({ demand }, index) => html`<th class="check"><abbr class="key" title="${demand}">${String(index + 1)}</abbr></th>`)}${outOf > 0 ? html`<th class="number">Points</th>` : ''}<th>Notes</th></tr></thead>
<tbody>
${results.map(row)}</tbody>
</table>
</main>
<footer>
${legend(results.map(({ overview }) => overview))}
<p>The green line is the best route. Par is the fewest moves that win; with ≤, there may be a shorter way. Late work and shared walls cost no points.</p>
</footer>`;
  return page(`${name}: class report`, body, styles);
}

/** Everyone's results, for the teacher alone. */
export function classReport(
  format: ReportFormat,
  name: string,
  results: readonly PupilResult[],
  when = new Date(),
): string {
  return format === 'csv' ? csvReport(results) : htmlReport(name, results, when);
}
