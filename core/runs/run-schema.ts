import * as z from 'zod/mini';
import { countSchema, listOf } from '../games/descriptor';
import { type Contest, descriptorOf } from '../games/games';
import { GAME_IDS, type GameId } from '../games/names';
import { MAX_INPUTS } from '../rules/replay';
import { cleanPlayerName } from './players';
import { RUN_FORMAT, type Run } from './run';

const MAX_TITLE_LENGTH = 200;

/** One form for each game. The compiler can't follow a union that is built from a list, so `Value` is on trust. */
function byGame<Value>(shapeOf: (game: GameId) => z.core.$ZodShape): z.ZodMiniType<Value> {
  const [first, ...rest] = GAME_IDS.map((game) => z.object(shapeOf(game)));
  return z.discriminatedUnion('game', [first, ...rest]) as z.ZodMiniType as z.ZodMiniType<Value>;
}

function contestShape(game: GameId): z.core.$ZodShape {
  return { game: z.literal(game), setup: descriptorOf(game).setupSchema };
}

export const contestSchema = byGame<Contest>((game) => ({
  ...contestShape(game),
  rulesVersion: z.optional(countSchema),
}));

/** A long title or an odd name is tidied, not refused: neither is worth losing a run for. */
const details = {
  format: z.literal(RUN_FORMAT),
  version: z.int().check(z.gte(1)),
  rulesVersion: countSchema,
  title: z.string().check(z.overwrite((title) => title.slice(0, MAX_TITLE_LENGTH).replace(/\p{Cs}/gu, ''))),
  player: z.string().check(z.overwrite(cleanPlayerName)),
  date: z.iso.datetime({ offset: true }),
  assisted: z.boolean(),
  status: z.enum(['playing', 'won', 'lost']),
  timeMs: countSchema,
};

const times = listOf<number>(Number.isSafeInteger, MAX_INPUTS);

/** Checks a run's form. Whether its inputs give its result is `verifyRun`'s question. */
export const runSchema = byGame<Run>((game) => {
  const { metric, turnBased } = descriptorOf(game);
  return {
    ...details,
    [metric.field]: countSchema,
    ...contestShape(game),
    inputs: z.string(),
    ...(turnBased && { times }),
  };
});
