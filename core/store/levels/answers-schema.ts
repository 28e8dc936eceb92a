import * as z from 'zod/mini';
import { ROLES } from '../../level/roles';
import type { Answers } from '../../sheets/reading';

const point = z.object({ x: z.int(), y: z.int() });
const index = z.int().check(z.minimum(0));
const cell = z.object({ row: index, column: index });
const range = z.object({ top: index, left: index, bottom: index, right: index });
export const lookSchema = z.union([z.object({ text: z.string() }), z.object({ fill: z.string() })]);
const role = z.enum(['wall', 'floor', ...ROLES]);
const endBasis = z.optional(z.object({ walls: z.string(), marked: z.array(point) }));

export const answersSchema: z.ZodMiniType<Answers> = z.object({
  tab: z.optional(z.string()),
  cells: z.optional(range),
  borders: z.optional(z.boolean()),
  hidden: z.optional(z.boolean()),
  roles: z.optional(
    z.array(
      z.object({ look: z.union([lookSchema, z.object({ textOf: cell }), z.object({ fillOf: cell })]), role }),
    ),
  ),
  wall: z.optional(z.string()),
  start: z.optional(z.union([point, cell])),
  exit: z.optional(z.union([point, cell])),
  effects: z.optional(z.record(z.string(), z.enum(ROLES))),
  basis: z.optional(
    z.object({
      isScored: z.optional(z.boolean()),
      block: z.optional(z.object({ cells: range, rows: z.array(z.int()) })),
      others: z.optional(z.array(z.int())),
      looks: z.array(z.object({ look: lookSchema, role: z.optional(role) })),
      width: z.int(),
      height: z.int(),
      ends: z.object({ start: endBasis, exit: endBasis }),
    }),
  ),
});
