import { reportCsv } from '../../sheets/formats/csv-text';
import { parText } from '../../solver/wording';
import { count } from '../../text/words';
import { rounded } from '../assignment/assignment';
import { shortDemand } from '../assignment/ticks';
import { OUTCOME_WORDS, sizeText } from '../overview';
import { classTally, flagsOf, hasGrade, notesOf, type PupilResult, verdictText } from '../pupils/result';
import { contestText, withRanks } from '../solving/solving';
import {
  html,
  legend,
  type Markup,
  markedToday,
  noteItems,
  page,
  picture,
  type ReportFormat,
  stars,
  summary,
  tickIcon,
  verdict,
} from './page';
import styles from './pupils.css?raw';

const SOLVING_HEADINGS = ['won', 'rank', 'unassisted wins', 'unassisted moves', 'unassisted ms'];

function solvingCells({ solving, rank }: PupilResult): (string | number)[] {
  if (!solving) return [];
  const { won, moves, timeMs } = solving.unassisted;
  return [...solving.mazes.map(({ stars }) => stars), solving.won, rank ?? '', won, moves, timeMs];
}

function csvReport(results: readonly PupilResult[]): string {
  const { ticks = [], solving } = results[0] ?? {};
  const checks = solving
    ? [...solving.mazes.map(({ title }) => title), ...SOLVING_HEADINGS]
    : ticks.map(shortDemand);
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
    ...solvingCells(result),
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
  const isPartial = waitsFor === 'check' && verdict !== 'missing';
  const shown = hasGrade(result) ? points : isPartial ? `${points}+` : '–';
  return html`<td class="number points"><strong>${shown}</strong> / ${outOf}</td>`;
}

/** A maze that waits for an answer hasn't been read, and so has failed nothing. */
function isChecked({ verdict, waitsFor }: PupilResult): boolean {
  return verdict !== 'missing' && verdict !== 'unmarked' && waitsFor !== 'answer';
}

function row(result: PupilResult): Markup {
  const { label, overview, files, otherFiles, ticks, comment, solving, rank } = result;
  const flags = flagsOf(result).map(({ kind, text }) => html`<li class="flag ${kind}">${text}</li>`);
  const size = overview && sizeText(overview);
  const facts = [solving && contestText(solving), size, overview?.win && `par ${parText(overview.win)}`];
  const unused = otherFiles.filter(({ problem }) => !problem).map(({ own }) => own);
  const asks = result.waitsFor === 'answer';
  return html`<tr>
<td>${overview?.maze ? picture(overview.maze.sketch) : rank}</td>
<th scope="row"><bdi>${label}</bdi><small>${files.map(({ own }) => own).join(', ')}</small>${unused.length > 0 ? html`<small>Not used: ${unused.join(', ')}</small>` : ''}</th>
<td>${verdict(asks ? 'undecided' : result.verdict, verdictText(result))}<small>${facts.filter(Boolean).join(', ')}</small></td>
${ticks.map((tick) => html`<td class="check">${isChecked(result) || tick.byTeacher ? tickIcon(tick) : ''}</td>`)}
${(solving?.mazes ?? []).map((maze) => html`<td class="check">${maze.best ? stars(maze) : ''}</td>`)}
${pointsCell(result)}
<td class="notes"><ul>${flags}${noteItems(overview)}</ul>${comment ? html`<blockquote dir="auto">${comment}</blockquote>` : ''}</td>
</tr>
`;
}

/** How many met each check or won each maze, which shows what to teach again. */
function checkShares(graded: readonly PupilResult[]): Markup {
  const rows = graded.map(
    ({ ticks, solving }) =>
      solving?.mazes.map(({ title, best }) => ({ demand: title, met: !!best, lead: 'Won' })) ??
      ticks.map(({ demand, met, points }) => ({ demand, met, lead: `${count(points, 'point')}, met` })),
  );
  const items = (rows[0] ?? []).map(({ demand, lead }, index) => {
    const met = rows.filter((row) => row[index].met).length;
    return html`<li><strong class="key">${index + 1}</strong><span>${demand}<small>${lead} by ${met} of ${graded.length}</small><i style="--share: ${Math.round((100 * met) / graded.length)}%"></i></span></li>`;
  });
  return html`<ul class="shares">${items}</ul>`;
}

const FOOTNOTES = {
  making:
    'The green line is the best route. Par is the fewest moves that win; with ≤, there may be a shorter way. Late work and shared walls cost no points.',
  solving:
    'A star is a point, and hollow stars were won with help. Rank goes by unassisted wins, then moves, then time. Late work and shared runs cost no points.',
};

function htmlReport(name: string, results: readonly PupilResult[]): string {
  const { ticks = [], outOf = 0, solving } = results[0] ?? {};
  const columns = solving?.mazes.map(({ title }) => title) ?? ticks.map(({ demand }) => demand);
  const graded = results.filter(hasGrade);
  const mean = rounded(graded.reduce((sum, { points }) => sum + points, 0) / graded.length).toFixed(1);
  const body = html`<header>
<p>Captured by Candy class report, for the teacher</p>
<h1>${name}</h1>
<p>${count(results.length, 'pupil')}, ${markedToday()}${outOf > 0 && graded.length > 0 ? `. The mean mark is ${mean} out of ${outOf}.` : ''}</p>
</header>
<main class="pupils">
${summary(classTally(results))}
${checkShares(results.filter(isChecked))}
<table>
<thead><tr><th>${solving ? 'Rank' : 'Maze'}</th><th>Pupil</th><th>Verdict</th>${columns.map((demand, index) => html`<th class="check"><abbr class="key" title="${demand}">${index + 1}</abbr></th>`)}${outOf > 0 ? html`<th class="number">Points</th>` : ''}<th>Notes</th></tr></thead>
<tbody>
${results.map(row)}</tbody>
</table>
</main>
<footer>
${legend(results.map(({ overview }) => overview))}
<p>${solving ? FOOTNOTES.solving : FOOTNOTES.making}</p>
</footer>`;
  return page(`${name}: class report`, body, styles);
}

/** Everyone's results, for the teacher alone. */
export function classReport(format: ReportFormat, name: string, results: readonly PupilResult[]): string {
  const ranked = withRanks(results);
  return format === 'csv' ? csvReport(ranked) : htmlReport(name, ranked);
}
