import * as z from 'zod/mini';
import { EFFECTS } from '../level/items';
import { MAX_SIDE } from '../level/level';
import { presentationFields } from './page-data';

const side = z.int().check(z.minimum(1), z.maximum(MAX_SIDE));
const texts = z.readonly(z.array(z.string()));
const point = { x: z.int(), y: z.int() };
const end = z.object({
  ...point,
  name: z.optional(z.string()),
  url: z.optional(z.string()),
  extra: z.optional(texts),
});

/** All of a design but its walls, which travel as bytes and are stored as text. */
export const designFields = {
  title: z.string(),
  ...presentationFields,
  width: side,
  height: side,
  start: end,
  exit: end,
  items: z.readonly(
    z.array(z.object({ ...point, effect: z.enum(EFFECTS), name: z.string(), url: z.string(), extra: texts })),
  ),
  extraColumns: texts,
  settings: z.object({
    stamina: z.union([z.int(), z.enum(['off', 'auto'])]),
    heal: z.int(),
    trap: z.int(),
    range: z.int(),
  }),
};
