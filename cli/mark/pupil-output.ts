import { checkName } from '../../core/marking/assignment/assignment';
import { shortDemand } from '../../core/marking/assignment/ticks';
import {
  classTally,
  hasGrade,
  notesOf,
  type PupilResult,
  verdictText,
} from '../../core/marking/pupils/result';
import { contestText } from '../../core/marking/solving/solving';
import { count } from '../../core/text/words';

export function pupilJson(result: PupilResult): unknown {
  const { id, late, verdict, points, outOf, waitsFor, sameAs, original } = result;
  return {
    pupil: result.name,
    id,
    late,
    files: result.files.map(({ path }) => path),
    otherFiles: result.otherFiles.map(({ path }) => path),
    verdict,
    ...result.overview?.win,
    won: result.solving?.won,
    rank: result.rank,
    unassisted: result.solving?.unassisted,
    mazes: result.solving?.mazes.map(({ title, stars, best }) => ({
      title,
      stars,
      moves: best?.moves,
      timeMs: best?.timeMs,
      assisted: best?.assisted,
    })),
    checks: result.ticks.map(({ check, met }) => ({ check: checkName(check), met })),
    points,
    outOf,
    waitsFor,
    doubt: result.doubt,
    givenTo: result.entries?.map(({ name }) => name),
    sameAs,
    original,
    notes: notesOf(result),
  };
}

function pupilLines(result: PupilResult): string[] {
  const { label, overview, ticks, points, outOf, solving, rank } = result;
  const score = outOf > 0 ? `${hasGrade(result) ? points : '-'}/${outOf}`.padStart(7).padEnd(9) : '';
  const lead = verdictText(result).padEnd(15) + score;
  const unmet = overview?.maze ? ticks.filter(({ met }) => met === false).map(shortDemand) : [];
  const notes = [
    ...(solving && rank ? [`Rank ${rank}: ${contestText(solving)}`] : []),
    ...(unmet.length > 0 ? [`Not met: ${unmet.join(', ')}`] : []),
    ...notesOf(result),
  ];
  return [lead + label, ...notes.map((note) => ' '.repeat(lead.length + 2) + note)];
}

export function classLines(results: readonly PupilResult[]): string[] {
  const tally = classTally(results).map(({ text }) => text);
  return [...results.flatMap(pupilLines), '', `${count(results.length, 'pupil')}: ${tally.join(', ')}.`];
}
