import { count } from '../../../core/text/words';
import { ask } from '../../kit/controls/prompts';
import { call } from '../../platform/host';
import { openFromHome } from '../../platform/navigation';
import type { ClassMarking, ClassView } from './class-marking';

/** Chooses another download for this assignment, or takes back one that was added by a slip. */
export async function addLaterWork(marking: ClassMarking, { updated }: ClassView): Promise<void> {
  const kind = await ask({
    title: 'Add a download',
    message: 'It may hold all the hand-ins, or only the late ones. Your marks and comments stay.',
    answers: {
      zip: 'Choose a zip',
      folder: 'Choose a folder',
      ...(updated.length > 0 && { back: 'Take back the last one' }),
    } as Record<'zip' | 'folder' | 'back', string>,
  });
  if (kind === 'back') {
    const isSure = await ask({
      title: 'Take back the last download?',
      message: `It brought new work by ${count(updated.length, 'pupil')}. To see that work again, you will need the download.`,
      answers: { yes: 'Take it back' },
      dangerous: 'yes',
    });
    if (!isSure) return;
    await call('class.takeBack', marking.id);
    return marking.open();
  }
  const token = kind && (await call('class.choose', kind));
  if (token) await openFromHome('classFolder', { token, into: marking.id });
}
