import type { End } from '../level/roles';
import { type Inspection, inspectionOf } from '../sheets/read/inspect';
import { BOTH_ENDS } from '../sheets/read/maze/ends';
import { type ParsedFiles, readSheets } from '../sheets/read/read-sheets';
import { remember } from '../sheets/read/remembered';
import { type Answers, type DrawingPlace, type Look, type Role, sameLook } from '../sheets/reading';

/** One thing that the user can settle. */
export type Topic =
  | { readonly about: 'drawing' }
  | { readonly about: 'look'; readonly look: Look }
  | { readonly about: 'effect'; readonly name: string }
  | { readonly about: End };

/** The level that the answers give, with the best reading standing in for what they leave open. */
export interface Proposal extends Inspection {
  /** What was guessed, in the order to ask about it. */
  readonly open: readonly Topic[];
  /** The answers and the guesses together. */
  readonly guessed: Answers;
  /** The item names that only an answer or a guess explains. */
  readonly ownNames: readonly string[];
}

export function sameTopic(one: Topic, other: Topic): boolean {
  if (one.about === 'look') return other.about === 'look' && sameLook(one.look, other.look);
  if (one.about === 'effect') return other.about === 'effect' && one.name === other.name;
  return one.about === other.about;
}

export function propose(files: ParsedFiles, answers: Answers): Proposal {
  const first = readSheets(files, answers);
  const { questions = [], readings = [] } = first.reading.ok ? {} : first.reading;
  let guessed = readings[0]?.answers ?? answers;
  for (const one of questions)
    if (one.about === 'effect')
      guessed = { ...guessed, effects: { ...guessed.effects, [one.name]: one.suggestion ?? 'heal' } };
  const outcome = guessed === answers ? first : readSheets(files, guessed);
  const missing = questions.flatMap((one) => (one.about === 'ends' ? one.missing : []));
  const ends = BOTH_ENDS.filter((end) => missing.includes(end) || guessed[end] !== answers[end]);
  const open = [...questions.filter((one) => one.about !== 'ends'), ...ends.map((about) => ({ about }))];
  return { ...inspectionOf(outcome), open, guessed, ownNames: outcome.answeredNames };
}

/** Answers that choose a drawing. Ends that were chosen in another are dropped. */
export function withDrawing(answers: Answers, { tab, cells, borders }: Omit<DrawingPlace, 'file'>): Answers {
  return { ...answers, tab, cells, borders, start: undefined, exit: undefined };
}

/** Answers that give one look a role, and hold every other look to the role that the user sees. */
export function answerLook(
  answers: Answers,
  { drawing, guessed }: Proposal,
  look: Look,
  role: Role,
): Answers {
  if (!drawing) return answers;
  const isEnd = role === 'start' || role === 'exit';
  const others = drawing.looks.filter((one) => !sameLook(one.look, look));
  const hasWall = role === 'wall' || others.some((one) => one.role === 'wall');
  // Once a wall is named, the floor needs no naming.
  const held = others
    .filter((one) => one.source === 'answer' || !hasWall || (one.role ?? 'floor') !== 'floor')
    .map((one) => ({ look: one.look, role: (isEnd && one.role === role ? undefined : one.role) ?? 'floor' }));
  const { tab, cells, borders } = drawing;
  const pinned = { tab, cells, borders, hidden: guessed.hidden, roles: [...held, { look, role }] };
  return { ...answers, ...pinned, wall: undefined, ...(isEnd && { [role]: undefined }) };
}

export function hasAnswers({ basis, roles, effects, ...rest }: Answers): boolean {
  return [roles?.[0], ...Object.values({ ...effects }), ...Object.values(rest)].some(
    (one) => one !== undefined,
  );
}

/** The answers to store, so that they give the very level that is read with them now. */
export function toKeep(files: ParsedFiles, answers: Answers): Answers {
  return hasAnswers(answers) ? remember(files, answers) : {};
}
