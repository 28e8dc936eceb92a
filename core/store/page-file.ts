import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Assignment } from '../marking/assignment/assignment';
import { GENERATOR } from '../marking/hand-ins/listing';
import { html, type Markup } from '../marking/reports/page';
import type { PageData } from '../page-format/page-data';
import { ASSIGNMENT_ID, NOTICES_ID, PAGE_FORMAT, SOLVER_ID } from '../page-format/page-mark';

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** With no `<` in it, no text can end the element or begin another. */
function dataBlock(id: string, value: unknown): Markup {
  const json = JSON.stringify(value).replace(
    /[<\u007f-\uffff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return html`<script type="application/json" id="${id}">${{ markup: json }}</script>`;
}

interface Contents {
  readonly title: string;
  readonly data: Markup;
  readonly hasSolver: boolean;
  /** Whether it is nobody's work, if it is found among hand-ins. */
  readonly isOwn: boolean;
}

/** `built` is the folder that the build wrote the page's parts to. */
async function joined(built: string, { title, data, hasSolver, isOwn }: Contents): Promise<string> {
  const names = await readdir(built);
  const part = (pattern: RegExp): Promise<string> =>
    readFile(join(built, names.find((name) => pattern.test(name)) ?? pattern.source), 'utf8');
  const [code, style, solver, ...licences] = await Promise.all(
    [/^page\.js$/, /\.css$/, /^solver\b.*\.js$/, /^licenses\.md$/, /^worker-licenses\.md$/].map(part),
  );
  // The page and its worker share some libraries.
  const notices = [...new Set(licences.flatMap((text) => text.trim().split(/\n+(?=## )/)))].join('\n\n');
  const script = code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    'font-src data:',
    `worker-src ${hasSolver ? 'blob:' : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  // The data comes before all that varies in length, as a file's format is told from its first bytes.
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">${{ markup: isOwn ? GENERATOR : '' }}
<meta http-equiv="Content-Security-Policy" content="${{ markup: policy }}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#3a1f3d">
${data}
<title>${title} · Captured by Candy</title>
<link rel="icon" href="data:,">
<style>${{ markup: style }}</style>
</head>
<body>
<p class="no-game">This page is a game. If it doesn’t start, open the file in an up-to-date web browser: a preview can’t play it.</p>
${dataBlock(NOTICES_ID, notices)}
${hasSolver ? dataBlock(SOLVER_ID, solver) : []}
<script type="module">${{ markup: script }}</script>
</body>
</html>
`.markup;
}

/** One file that plays some mazes. `out` is the build's folder. */
export function pageText(out: string, page: PageData): Promise<string> {
  const data = dataBlock(PAGE_FORMAT, page);
  // A single maze may well be a pupil's.
  return joined(join(out, 'page'), {
    title: page.title,
    data,
    hasSolver: !page.contest,
    isOwn: page.mazes.length > 1,
  });
}

/** One file in which a pupil makes, checks and saves a maze. */
export function workshopText(out: string, assignment: Assignment | null): Promise<string> {
  const data = dataBlock(ASSIGNMENT_ID, assignment);
  // A pupil may hand it in by mistake, and must still have a row.
  return joined(join(out, 'workshop'), { title: 'Maze workshop', data, hasSolver: true, isOwn: false });
}
