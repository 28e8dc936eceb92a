import * as z from 'zod/mini';
import { countSchema } from '../games/descriptor';
import { mazeDescriptor } from '../games/maze';
import { restoreLevel } from '../games/stored-level';
import { type Design, toDesign } from '../level/design';
import { EFFECTS } from '../level/items';
import { cellOf, MAX_SIDE, type Point } from '../level/level';
import { LEVEL_LOOKS, presentationOf } from '../level/presentation';
import { DATA_TAG, PAGE_FORMAT, PICTURE_URL } from './page-mark';

export const PAGE_VERSION = 1;

const presentationFields = {
  author: z.optional(z.string()),
  tip: z.optional(z.string()),
  clue: z.optional(z.string()),
  /** A later release may have more looks. */
  look: z.catch(z.optional(z.enum(LEVEL_LOOKS)), undefined),
};

export const mazeSchema = z.object({
  title: z.string(),
  ...presentationFields,
  /** As in a run. */
  setup: mazeDescriptor.setupSchema,
  /** Null where no win is known. */
  par: z.nullable(z.object({ moves: countSchema, optimal: z.boolean() })),
  /** The ends and items that have a name or a picture of their own. `picture` is a place in `pictures`. */
  looks: z.array(
    z.object({
      x: countSchema,
      y: countSchema,
      name: z.optional(z.string()),
      picture: z.optional(countSchema),
    }),
  ),
});

export const pageSchema = z.object({
  format: z.literal(PAGE_FORMAT),
  version: z.literal(PAGE_VERSION),
  title: z.string(),
  contest: z.boolean(),
  mazes: z.array(mazeSchema).check(z.minLength(1)),
  /** PNG or JPEG, in base64. */
  pictures: z.array(z.string().check(z.regex(/^[\w+/]*=*$/))),
});

export type PageData = z.output<typeof pageSchema>;
export type PageMaze = PageData['mazes'][number];

export function pictureIn(
  { pictures }: { readonly pictures: readonly string[] },
  url: string,
): Uint8Array | null {
  const picture = url.startsWith(PICTURE_URL) && pictures[Number(url.slice(PICTURE_URL.length))];
  return picture ? Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0)) : null;
}

export function designOf(maze: PageMaze): Design {
  const { title, setup, looks } = maze;
  const design = toDesign(restoreLevel(setup), title);
  const byCell = new Map(looks.map((look) => [cellOf(design, look), look]));
  const dressed = <Piece extends Point>(piece: Piece): Piece => {
    const { name, picture } = byCell.get(cellOf(design, piece)) ?? {};
    return { ...piece, ...(name && { name }), ...(picture !== undefined && { url: PICTURE_URL + picture }) };
  };
  return {
    ...design,
    ...presentationOf(maze),
    start: dressed(design.start),
    exit: dressed(design.exit),
    items: design.items.map(dressed),
  };
}

/** Its message is written for the user. */
export class BadPage extends Error {}

/** What a later release may have added to. */
const newnessSchema = z.object({
  version: z.number(),
  mazes: z.catch(
    z.array(z.object({ setup: z.object({ items: z.array(z.object({ effect: z.string() })) }) })),
    [],
  ),
});

function isNewer(json: unknown): boolean {
  const { version = 0, mazes = [] } = newnessSchema.safeParse(json).data ?? {};
  const known: readonly string[] = EFFECTS;
  return (
    version > PAGE_VERSION ||
    mazes.some(({ setup }) => setup.items.some(({ effect }) => !known.includes(effect)))
  );
}

function damaged(cause: string): BadPage {
  return new BadPage(`This shared page is damaged: ${cause}. Ask for it to be sent again.`);
}

export function parsePageData(text: string): PageData {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged('its data is cut short or garbled');
  }
  const page = pageSchema.safeParse(json);
  if (page.success) return page.data;
  if (isNewer(json))
    throw new BadPage(
      'This page was shared from a newer version of the game. Update the game, or play the page in a web browser.',
    );
  throw damaged(`"${page.error.issues[0].path.join('.')}" is missing or not valid`);
}

/** Finds the data in a page's text. Nothing else in the page is looked at, and none of it is run. */
export function readPageData(html: string): PageData {
  const from = html.indexOf('>', html.search(DATA_TAG)) + 1;
  // The data spells every `<` as an escape, so the next one ends it.
  const to = html.indexOf('<', from);
  return parsePageData(html.slice(from, to < 0 ? undefined : to));
}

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
