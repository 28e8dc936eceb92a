import * as z from 'zod/mini';
import { type Answers, type Look, sameLook } from '../../core/sheets/reading';
import { answersSchema, lookSchema } from '../../core/store/levels/answers-schema';
import { notify } from '../page/page';
import { storedFile } from './stored-files';

const mazeSchema = z.object({
  path: z.string(),
  answers: answersSchema,
  /** The left-out looks that the user has been told of. They are no answers, so they can't change the maze. */
  told: z.optional(z.array(lookSchema)),
});
type Maze = z.infer<typeof mazeSchema>;

/** The latest comes first. */
const schema = z.object({ mazes: z.array(mazeSchema) });
/** Versions 2 and 3 only added fields. */
const file = storedFile('answers', 3, schema, { mazes: [] }, { 1: (data) => data, 2: (data) => data });

const mazeAt = (mazes: readonly Maze[], path: string): Maze =>
  mazes.find((one) => one.path === path) ?? { path, answers: {} };

async function update(path: string, change: Partial<Maze>): Promise<void> {
  await file.update(({ mazes }) => {
    const others = mazes.filter((one) => one.path !== path);
    return { mazes: [{ ...mazeAt(mazes, path), ...change }, ...others] };
  });
}

/** What the user has settled about the maze in this file. `readAnswered` applies it. */
export async function answersFor(mazePath: string): Promise<Answers> {
  return mazeAt((await file.read()).mazes, mazePath).answers;
}

export async function rememberAnswers(mazePath: string, answers: Answers): Promise<void> {
  await update(mazePath, { answers }).catch(() =>
    notify('Your answer could not be saved, so it lasts only until you quit.'),
  );
}

/** Gives those of a maze's left-out looks that are new to the user, and notes them. */
export async function tellOf(mazePath: string, looks: readonly Look[]): Promise<Look[]> {
  const { told = [] } = mazeAt((await file.read()).mazes, mazePath);
  const untold = looks.filter((look) => !told.some((one) => sameLook(one, look)));
  // If the note can't be saved, the user is only told again.
  if (untold.length > 0) await update(mazePath, { told: [...told, ...untold] }).catch(() => {});
  return untold;
}
