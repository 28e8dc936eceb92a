import { messageLine } from '../../../../core/sheets/reading';
import { withProgress } from '../../../kit/controls/with-progress';
import { call } from '../../../platform/host';
import { openScreen, replaceScreen } from '../../../platform/navigation';
import { toast } from '../../../platform/toasts';
import { takeAssignment } from '../../assignment/take-assignment';
import { askAboutLevel } from '../../opening/asking/asking-dialog';
import { loadLevel } from '../../opening/loading/load-level';
import { isAllQuestions } from '../../opening/opening-dialog';

export async function openInEditor(): Promise<void> {
  const token = await call('levels.choose');
  if (token) await editLevel(token);
}

/** Questions are asked first. A level with problems goes to the screen that explains them. */
export async function editLevel(token: string, show = replaceScreen): Promise<void> {
  const loaded = await withProgress('Reading the maze', (options) => loadLevel(token, options));
  if (!loaded) return;
  const { reading, source, assignment } = loaded;
  if (assignment) return takeAssignment(assignment, token, (own) => editLevel(own, show));
  if (!reading.ok && isAllQuestions(reading)) {
    const answers = await askAboutLevel({ files: source.files, answers: source.answers, doneLabel: 'Edit' });
    if (!answers) return;
    await call('levels.remember', { token, answers });
    return editLevel(token, show);
  }
  if (!reading.ok) return openScreen('level', { token });
  await show('editor', { design: reading.design, token });
  await call('levels.opened', { token, title: reading.title });
  const [first, ...others] = reading.warnings;
  const more = others.length > 0 ? ` (And ${others.length} more.)` : '';
  if (first) toast(messageLine(first) + more, { tone: 'warning' });
}
