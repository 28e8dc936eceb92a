import * as z from 'zod/mini';

export type Handler<Payload, Answer> = ((payload: unknown) => Answer | Promise<Answer>) & {
  /** Never set: it only ties the schema's type to the call's. */
  readonly takes?: Payload;
};

export type Handlers<Area> = {
  readonly [Name in keyof Area]: Area[Name] extends (payload: infer Payload) => infer Answer
    ? Handler<Payload, Answer>
    : never;
};

export const noPayload = z.undefined();

/** The only way to answer a call, so no payload goes unchecked. What it throws is shown to the user. */
export function handler<Payload, Answer>(
  schema: z.ZodMiniType<Payload>,
  answer: (payload: Payload) => Answer | Promise<Answer>,
): Handler<Payload, Answer> {
  return (payload) => {
    const parsed = schema.safeParse(payload);
    if (!parsed.success) throw new Error('The request was not understood.');
    return answer(parsed.data);
  };
}
