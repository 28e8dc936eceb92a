import { surveyOf } from '../sheets/find/survey';
import { parseFiles } from '../sheets/read/read-level';
import type { ParsedFiles } from '../sheets/read/read-sheets';
import { contentsOf, drawingsOn } from '../sheets/read/score/ranking';
import type { SheetFile } from '../sheets/reading';
import { isEmpty, keyOf, type Sheet } from '../sheets/sheet';
import { quote } from '../text/words';

/** One of a workbook's mazes, with the tabs that go with it. */
export interface MazeTab extends ParsedFiles {
  readonly tab: string;
  /** Settings that several mazes share can't give them a title. */
  readonly hasOwnSettings: boolean;
}

const UNNAMED = /^(sheet\d+|rules)?$/;

/** What a tab's name says of its level: `Cave`, `Cave maze` and `Cave items` all give `cave`. */
function levelNameOf({ tab = '' }: Sheet): string {
  return keyOf(tab).replace(/maze|layout|items|settings/g, '');
}

/**
 * Parts a workbook of several mazes, or gives none if it has just one. A list goes with the maze that it is named
 * after. Settings that are named after nothing go with every maze that has none, but such items could be any one's.
 */
export function mazeTabs({ sheets, unread }: ParsedFiles): {
  mazes: MazeTab[];
  unused: { tab: string; reason: string }[];
} {
  const tabs = sheets
    .filter(({ hidden, tab }) => !hidden && tab !== undefined)
    .map((sheet) => {
      const survey = surveyOf(sheet);
      const { tables, mayBeMaze } = contentsOf(survey);
      const isList = survey.named === 'items' || survey.named === 'settings';
      const isMaze = mayBeMaze && !isList && drawingsOn(survey).length > 0;
      const kinds = [...tables.map(({ kind }) => kind), ...(isList ? [survey.named] : [])];
      return { sheet, tab: sheet.tab ?? '', name: levelNameOf(sheet), isMaze, kinds };
    });
  const drawn = tabs.filter(({ isMaze }) => isMaze);
  // A tab of this name has always been its workbook's one maze, and the others rough work.
  if (drawn.length < 2 || drawn.some(({ tab }) => tab === 'maze-layout')) return { mazes: [], unused: [] };
  const lists = tabs.filter(({ isMaze, kinds }) => !isMaze && kinds.length > 0);
  const rest = tabs.filter(({ isMaze, kinds }) => !isMaze && kinds.length === 0);
  const strays = lists.filter(({ name }) => !drawn.some((maze) => maze.name === name));
  const common = strays.filter(({ name, kinds }) => UNNAMED.test(name) && !kinds.includes('items'));
  const strayItems = strays.find(({ kinds }) => kinds.includes('items'));
  const mazes = drawn.map((maze) => {
    const own = [maze, ...lists.filter(({ name }) => name === maze.name)];
    const has = (kind: string): boolean => own.some(({ kinds }) => kinds.some((one) => one === kind));
    const { file } = maze.sheet;
    const doubts = strayItems && !has('items') ? [strayItems.tab] : [];
    const mend = `Name that tab after its maze, such as ${quote(`${maze.tab} items`)}.`;
    return {
      tab: maze.tab,
      hasOwnSettings: has('settings'),
      // Any of the rest may hold a key.
      sheets: [...own, ...(has('settings') ? [] : common), ...rest].map(({ sheet }) => sheet),
      unread: [
        ...unread,
        ...doubts.map((tab) => ({ file, message: `The items on ${quote(tab)} may be this maze's. ${mend}` })),
      ],
    };
  });
  const unused = [
    ...strays
      .filter((list) => !common.includes(list))
      .map(({ tab }) => ({ tab, reason: 'This list is named after no maze, so it is not used.' })),
    ...rest
      .filter(({ sheet }) => !isEmpty(sheet) || sheet.styles.length > 1 || sheet.notices.length > 0)
      .map(({ tab }) => ({ tab, reason: 'No maze was found on this tab.' })),
  ];
  return { mazes, unused };
}

/** Not where none would play: that is likelier one level, with its items and some rough work. */
export async function holdsSeveralMazes(files: readonly SheetFile[]): Promise<boolean> {
  return mazeTabs(await parseFiles(files)).mazes.some(({ unread }) => unread.length === 0);
}
