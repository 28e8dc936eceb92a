import { CAMPAIGN, CAMPAIGN_BOARDS } from '../../../core/campaign/campaign';
import { dayOfBoard } from '../../../core/games/mode-boards';
import { BASE_GAMES, fullName, GAME_NAMES, LEVEL_GAME, modesOf } from '../../../core/games/names';
import type { BoardSummary } from '../../../core/runs/board';

export interface BoardGroup {
  readonly name: string;
  readonly boards: readonly BoardSummary[];
}

/** The campaign by chapter, in playing order, then each mode's other boards in the order given, and last the games of the day. */
export function groupBoards(boards: readonly BoardSummary[]): BoardGroup[] {
  const rest = new Map(boards.map((summary) => [summary.board, summary]));
  const chapters = new Map<string, BoardSummary[]>();
  CAMPAIGN.forEach(({ chapter: { name: chapter }, title }, index) => {
    const summary = rest.get(CAMPAIGN_BOARDS[index]);
    if (!summary) return;
    rest.delete(summary.board);
    chapters.set(chapter, [
      ...(chapters.get(chapter) ?? []),
      { ...summary, title: `${index + 1}. ${title}` },
    ]);
  });
  const groups = [...chapters].map(([name, boards]) => ({
    name: `${GAME_NAMES[LEVEL_GAME]}: ${name}`,
    boards,
  }));
  const lasting = [...rest.values()].filter(({ board }) => !dayOfBoard(board));
  for (const game of BASE_GAMES.flatMap(modesOf)) {
    const name = game === LEVEL_GAME && chapters.size > 0 ? 'Other mazes' : fullName(game);
    groups.push({ name, boards: lasting.filter((summary) => summary.game === game) });
  }
  groups.push({ name: 'Games of the day', boards: boards.filter(({ board }) => dayOfBoard(board)) });
  return groups.filter((group) => group.boards.length > 0);
}
