import * as z from 'zod/mini';
import { GOALS, SCHEMES } from '../rules/chase/setup';
import { DIFFICULTIES } from '../rules/game';
import { ACTION_NAMES, type Binding } from './actions';
import type { Preferences } from './preferences';

const percent = z.number().check(z.gte(0), z.lte(100));
const binding = z.custom<Binding>((value) => typeof value === 'string' && /^(code|key):.{1,40}$/.test(value));

export const preferencesSchema: z.ZodMiniType<Preferences> = z.object({
  volume: percent,
  // What a page kept before there was music has none, and has no version to migrate by.
  music: z._default(percent, 0),
  muted: z.boolean(),
  captions: z.boolean(),
  reducedMotion: z.nullable(z.boolean()),
  highContrast: z.nullable(z.boolean()),
  slowMode: z.boolean(),
  keys: z.partialRecord(z.enum(ACTION_NAMES), z.array(binding).check(z.maxLength(4))),
  chase: z.object({ difficulty: z.enum(DIFFICULTIES), goal: z.enum(GOALS), scheme: z.enum(SCHEMES) }),
  difficulties: z.optional(z.record(z.string(), z.enum(DIFFICULTIES))),
});
