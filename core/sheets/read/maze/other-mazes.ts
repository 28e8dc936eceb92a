import type { Answers, OtherMaze } from '../../reading';
import { areApart, drawingName, drawingsOn, isPlainlyMaze, isRival, type Ranking } from '../score/ranking';
import type { Scored } from '../score/score';
import { NOT_WHAT_IT_SAYS, ONE_AT_A_TIME, type SheetRead, sheetName } from '../tables/sort-sheets';

/** A first level may be a bare corridor, with no turn to show that it is a maze. */
const isWalledRoute = ({ terms }: Scored): boolean =>
  terms.ring === 1 && !terms.thin && terms.markedEnds * terms.joined === 2;

/** Says why each other drawing is passed over, and returns those that are on other sheets. */
export function explainOthers(
  sheets: readonly SheetRead[],
  { candidates, rivals }: Ranking,
  answers: Answers,
): OtherMaze[] {
  const [best] = candidates;
  const chosen = best.drawing.looks.sheet;
  const isAnswered =
    answers.tab !== undefined ||
    answers.cells ||
    [answers.start, answers.exit].some((spot) => spot && 'row' in spot);
  const losesByName = (one: Scored): boolean =>
    one.terms.named < best.terms.named && isRival(one, best, 'aside');
  return sheets.flatMap(({ survey, findings, tables, mayBeMaze }): OtherMaze[] => {
    const { sheet, named } = survey;
    const isSameFile = sheet.file === chosen.file && (sheet.tab !== undefined || sheet === chosen);
    const isRoughWork = sheet !== chosen && chosen.tab === 'maze-layout' && !named;
    if (!mayBeMaze || (isSameFile && (isAnswered || isRoughWork))) return [];
    if (sheet === chosen && rivals.length > 0) return [];
    if (rivals.some(({ drawing }) => drawing.looks === survey.looks)) return ['as good'];

    const own = candidates.filter((one) => one.drawing.looks === survey.looks && areApart(one, best));
    const other = (sheet === chosen || own.length > 0 ? own : drawingsOn(survey)).find((one) =>
      isSameFile ? isPlainlyMaze(one) || isWalledRoute(one) || losesByName(one) : one.score > 0,
    );
    if (!other) return [];
    const rival = `This is a second maze, besides ${sheetName(chosen)}`;
    if (sheet === chosen) {
      const { top: row, left: column } = other.drawing.range;
      const text = `${drawingName(other, false)} is not used, as the maze is ${drawingName(best, false)}.`;
      findings.warnings.say(text, { row, column });
      return [];
    }
    if (tables.length === 0 && named && named !== 'maze-layout')
      findings.problems.say(NOT_WHAT_IT_SAYS[named]);
    else if (!isSameFile && (sheet.tab === undefined) === (chosen.tab === undefined)) {
      findings.problems.say(`${rival}. ${ONE_AT_A_TIME}`);
      return ['own file'];
    } else if (!isSameFile || (chosen.tab !== 'maze-layout' && rivals.length === 0))
      findings.warnings.say(`${rival}, so it is not used. To use it, put it in a tab named "maze-layout".`);
    if (!isSameFile && isPlainlyMaze(other)) return ['own file'];
    return [losesByName(other) ? 'as good' : 'lesser'];
  });
}
