import { movesForStars } from '../../runs/stars';
import { count } from '../../text/words';
import { hasGrade, type PupilResult, type PupilTick, takesNoMark } from '../pupils/result';
import { bestText, MOST_STARS, type SolvedMaze } from '../solving/solving';
import styles from './feedback.css?raw';
import { html, legend, type Markup, page, picture, stars, tickIcon } from './page';
import { toPupil } from './pupil-words';

export interface FeedbackPage {
  /** A bare name that is safe on every system, and unique whatever its case. */
  readonly fileName: string;
  /** Made on demand, as each page carries the typeface. */
  text(): string;
}

const LONGEST_NAME = 50;

function headline({ verdict, ticks, waitsFor, solving }: PupilResult): string {
  if (verdict === 'missing') return 'Nothing has been handed in yet.';
  if (verdict === 'unmarked') return "Your work hasn't been marked yet.";
  if (waitsFor) return 'Your teacher will take a look at your work.';
  if (solving)
    return `You won ${solving.won} of ${count(solving.mazes.length, 'maze')}${solving.stars === MOST_STARS * solving.mazes.length ? ', with every star. Well done!' : '.'}`;
  if (verdict === 'unreadable') return "The game couldn't open your maze yet. Here is how to mend that.";
  if (verdict === 'unwinnable') return "Doug can't reach your door yet. Here is how to help him.";
  if (verdict === 'undecided') return 'Your maze is a real puzzle: the game ran out of time on it.';
  const left = ticks.filter(({ met }) => met === false).length;
  if (left > 0)
    return `Doug made it through your maze! There ${left === 1 ? 'is one thing' : `are ${left} things`} to try next.`;
  return ticks.length > 0 && ticks.every(({ met }) => met)
    ? 'Doug made it through your maze, and it meets every check. Well done!'
    : 'Doug made it through your maze!';
}

function tickItem(tick: PupilTick, hasPoints: boolean): Markup {
  const { met, demand, byTeacher } = tick;
  const remark = byTeacher ? 'Your teacher decided this one.' : tick.remark;
  const points = met === null ? '?' : met ? tick.points : 0;
  return html`<li>${tickIcon(tick)}<span><strong>${demand}</strong><small>${remark}</small></span>${hasPoints ? html`<span class="number">${points} / ${tick.points}</span>` : ''}</li>`;
}

/** Work that waits, or wouldn't open, gets no ticks or crosses to add up. */
function aimItem({ demand, points }: PupilTick): Markup {
  return html`<li><strong>${demand}</strong><span class="number">${count(points, 'point')}</span></li>`;
}

function mazeItem(maze: SolvedMaze, hasPoints: boolean): Markup {
  const { title, par, best, stars: earned } = maze;
  const next =
    par &&
    best &&
    (earned === 1 || earned === 2) &&
    `. ${count(movesForStars(earned === 1 ? 2 : 3, par), 'move')} would earn another star.`;
  return html`<li><span><strong><bdi>${title}</bdi></strong><small>${bestText(maze)}${next || ''}</small></span>${hasPoints ? html`<span class="number">${stars(maze)} / ${MOST_STARS}</span>` : ''}</li>`;
}

function section(heading: string, texts: readonly string[]): Markup {
  if (texts.length === 0) return html``;
  return html`<section><h2>${heading}</h2><ul class="advice">${[...new Set(texts)].map((text) => html`<li>${text}</li>`)}</ul></section>`;
}

/** It leaves out lateness, shared walls and all text from the pupil's files. Work that waits shows no points. */
export function feedbackPage(result: PupilResult): string {
  const { label, overview, ticks, solving, files, otherFiles } = result;
  const { points, outOf, changedFrom, comment, waitsFor } = result;
  const names = [...files, ...otherFiles].map(({ own }) => own);
  const notes = (isWarning: boolean): string[] =>
    (overview?.notes ?? [])
      .filter(({ kind }) => (kind === 'warning') === isWarning)
      .flatMap(({ kind, text, source }) =>
        source ? toPupil(source, names) : kind === 'reason' || kind === 'mend' ? text : [],
      );
  const unusable = otherFiles.flatMap(({ own, problem }) =>
    problem ? toPupil({ file: own, message: problem }, names) : [],
  );
  // Until the teacher has looked again, it may be about other work.
  const isCommented = comment && !(waitsFor && result.outdated && result.outdated !== 'assignment');
  const isRead = !!overview?.maze || result.verdict === 'played';
  const isChecked = !waitsFor && (isRead || ticks.some(({ byTeacher }) => byTeacher));
  const hasPoints = outOf > 0 && !takesNoMark(result);
  const isScored = hasPoints && hasGrade(result) && (isChecked || changedFrom !== undefined);
  const caption = [
    overview?.maze && `${overview.maze.width} × ${overview.maze.height} tiles`,
    overview?.win && `The green line wins in ${count(overview.win.moves, 'move')}`,
  ];
  const body = html`<header>
<div><p>Captured by Candy</p><h1><bdi>${label}</bdi></h1></div>
${isScored ? html`<p class="score"><strong>${points}</strong> out of ${outOf}</p>` : ''}
</header>
<main>
<p class="headline">${changedFrom !== undefined && !isRead && !waitsFor ? 'Your teacher has marked your work.' : headline(result)}</p>
${isCommented ? html`<section class="comment"><h2>From your teacher</h2><p dir="auto">${comment}</p></section>` : ''}
${overview?.maze ? html`<figure>${picture(overview.maze.sketch)}<figcaption>${caption.filter(Boolean).join('. ')}.${legend([overview])}</figcaption></figure>` : ''}
${section(overview?.win ? 'Worth knowing' : 'What to try', isRead ? notes(false) : [...notes(false), ...unusable])}
${ticks.length > 0 ? html`<section><h2>${isChecked ? 'The checks' : 'What to aim for'}</h2><ul class="ticks">${ticks.map((tick) => (isChecked ? tickItem(tick, hasPoints) : aimItem(tick)))}</ul></section>` : ''}
${solving && isChecked ? html`<section><h2>The mazes</h2><ul class="ticks">${solving.mazes.map((maze) => mazeItem(maze, hasPoints))}</ul></section>` : ''}
${section('About your files', [...notes(true), ...(isRead ? unusable : [])])}
</main>
<footer>
${isScored && changedFrom !== undefined ? html`<p>Your teacher set your mark, so it may differ from the total above.</p>` : ''}
${hasPoints && waitsFor ? html`<p>Your teacher will give you your mark.</p>` : ''}
</footer>`;
  return page(`${label}: your ${solving ? 'runs' : 'maze'}`, body, styles);
}

function safeName(label: string): string {
  const letters = [...label.normalize().replace(/[^\p{L}\p{M}\p{N}(),'’-]+/gu, ' ')];
  const name =
    letters
      .slice(0, LONGEST_NAME)
      .join('')
      .replace(/^[\s-]+|\s+$/g, '') || 'Pupil';
  // Windows keeps these names for devices.
  return /^(con|prn|aux|nul|(com|lpt)\p{N})$/iu.test(name) ? `${name}_` : name;
}

export function feedbackPages(results: readonly PupilResult[]): FeedbackPage[] {
  const uses = new Map<string, number>();
  return results.map((result) => {
    const name = safeName(result.label);
    const folded = name.toUpperCase().toLowerCase();
    const use = (uses.get(folded) ?? 0) + 1;
    uses.set(folded, use);
    // No safe name has an underscore before a number, so these can't clash with one.
    return { fileName: `${name}${use > 1 ? `_${use}` : ''}.html`, text: () => feedbackPage(result) };
  });
}
