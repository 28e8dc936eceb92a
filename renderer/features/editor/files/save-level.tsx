import './dialogs.css';
import type { ComponentChildren } from 'preact';
import type { LevelFile, SaveOutcome } from '../../../../core/bridge/editor-calls';
import type { Design } from '../../../../core/level/design';
import { titleFromName } from '../../../../core/sheets/file-names';
import type { Placement } from '../../../../core/sheets/placement';
import type { SaveFormat } from '../../../../core/sheets/write/save-formats';
import { templateDesign } from '../../../../core/sheets/write/template';
import { listOf } from '../../../../core/text/words';
import { ask } from '../../../kit/controls/prompts';
import { withProgress } from '../../../kit/controls/with-progress';
import { call, messageOf } from '../../../platform/host';
import { runJob } from '../../../platform/jobs';
import { startAfresh } from '../../../play/leave-run';

interface PlacedOutcome extends SaveOutcome {
  readonly placement: Placement;
  /** Whether the edits left the reader a question, whose answer only this computer has. */
  readonly isAnswered: boolean;
}

/** How a try at saving ended: well, or with the user's wish for the next. Null if they gave up. */
type Attempt = PlacedOutcome | 'copy' | 'again' | 'elsewhere' | null;

function paragraphs(sentences: readonly string[]): ComponentChildren {
  return (
    <div class="editor-paragraphs">
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

const SAVE_AS = { elsewhere: 'Save As…' };

/** Only the level's own file gets a copy beside it: for any other, the user has just chosen the place. */
function explain(reason: string, isOwn: boolean, mayPass: boolean): Promise<Attempt> {
  const way = isOwn ? 'Save them in a copy beside it, or somewhere else.' : 'Save them under another name.';
  const answers = {
    ...(isOwn && { copy: 'Save a copy' }),
    ...(mayPass && { again: 'Try again' }),
    ...SAVE_AS,
  };
  return ask({
    title: 'The maze was not saved',
    message: paragraphs([reason, `Your edits are still here. ${way}`]),
    answers: answers as Required<typeof answers>,
  });
}

function confirmReplacing(names: readonly string[], isOwn: boolean): Promise<'elsewhere' | 'replace' | null> {
  const files = listOf(names, 'and');
  return ask({
    title: isOwn ? 'The level has changed on disk' : 'Replace the sheets that are there?',
    message: isOwn
      ? `Something else has saved this level since you opened it. Saving now replaces its changes, in ${files}.`
      : `Saving here replaces what is in ${files}.`,
    answers: { ...SAVE_AS, replace: 'Replace' },
    dangerous: 'replace',
  });
}

async function saveInto(file: LevelFile, design: Design, isOwn: boolean): Promise<Attempt> {
  try {
    const { stamp, ...old } = await call('editor.files', file.token);
    const saved = await withProgress('Saving the maze', (options) =>
      runJob('saveLevel', { design, old }, options),
    );
    if (!saved) return null;
    if ('reason' in saved) return await explain(saved.reason, isOwn, false);
    const { maze, files, placement, answers } = saved;
    const replaced = files.flatMap(({ replaces }) => replaces ?? []);
    if (stamp !== file.stamp && replaced.length > 0) {
      const answer = await confirmReplacing(replaced, isOwn);
      if (answer !== 'replace') return answer;
    }
    const title = design.title || titleFromName(maze);
    const outcome = await call('editor.save', { token: file.token, saved: { maze, files }, stamp, title });
    if (answers) await call('levels.remember', { token: outcome.file.token, answers });
    return { ...outcome, placement, isAnswered: answers !== undefined };
  } catch (error) {
    return explain(messageOf(error), isOwn, true);
  }
}

function askFormat(): Promise<SaveFormat | null> {
  return ask({
    title: 'Save as',
    message: paragraphs([
      'Either way the whole level is one file. A workbook has square cells and colours, and a CSV file is plain text.',
      'Excel, LibreOffice and Google Sheets open both.',
    ]),
    answers: { workbook: 'Workbook', csv: 'CSV file' },
  });
}

async function chooseFile(name: string, wanted?: SaveFormat): Promise<LevelFile | null> {
  const format = wanted ?? (await askFormat());
  return format && call('editor.chooseFile', { name, format });
}

interface Destination {
  /** Without one, the user chooses. */
  readonly file?: LevelFile | null;
  /** Offered in the save dialog. */
  readonly name: string;
  readonly format?: SaveFormat;
}

/** Sees a save through, with whatever questions come up. Null if the user gave up. */
export async function saveLevel(
  design: Design,
  { file: own, name, format }: Destination,
): Promise<PlacedOutcome | null> {
  let file = own;
  let attempt: Attempt = own ? 'again' : 'elsewhere';
  while (typeof attempt === 'string') {
    try {
      if (attempt === 'elsewhere') file = await chooseFile(name, format);
      else if (attempt === 'copy' && own) file = await call('editor.copyBeside', own.token);
      attempt = file ? await saveInto(file, design, file === own) : null;
    } catch (error) {
      attempt = await explain(messageOf(error), false, false);
    }
  }
  return attempt;
}

export async function saveTemplate(format: SaveFormat): Promise<void> {
  const design = templateDesign();
  const { file } = (await saveLevel(design, { name: design.title, format })) ?? {};
  if (!file) return;
  const answer = await ask({
    title: 'The template is saved',
    message: `Draw in ${file.name} with your spreadsheet program. Keep it open here too, and the game shows your maze each time you save.`,
    answers: { open: 'Open it here' },
    cancel: 'Not now',
  });
  if (answer) await startAfresh('level', { token: file.token });
}
