import { count } from '../../../core/text/words';
import { ask } from '../../kit/controls/prompts';

/** Nobody is asked for a name before playing, and names get mistyped, so a new name may own the earlier runs too. */
export async function areAlsoTheirs(from: string, to: string, runs: number, noun = 'run'): Promise<boolean> {
  const answer = await ask({
    title: 'Were the earlier runs yours too?',
    message: `“${from}” has ${count(runs, noun)}. They can move to “${to}”, with their stars.`,
    answers: { move: 'Yes, move them' },
    dangerous: 'move',
    cancel: 'No, I’m someone else',
  });
  return answer !== null;
}
