import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { fromRoot } from './support/paths.mjs';

const CODE_FOLDERS = ['build', 'cli', 'core', 'e2e', 'electron', 'fixtures', 'renderer'];

const read = (file) => readFileSync(fromRoot(file), 'utf8');
const found = (text, pattern) => text.match(pattern) ?? [];
const filesIn = (folder) =>
  readdirSync(fromRoot(folder), { recursive: true }).map((path) => `${folder}/${path.replaceAll('\\', '/')}`);

const pages = [...readdirSync(fromRoot()), ...filesIn('docs')].filter((file) => file.endsWith('.md'));

/** As GitHub spells them. */
const anchorsOf = (page) =>
  found(read(page), /(?<=^#+ ).+/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** From the project's root. */
const linksOf = (page) =>
  found(read(page), /(?<=\]\(|src=")(?!https:)[^)"]+/g).map((link) =>
    link.startsWith('#') ? page + link : posix.join(posix.dirname(page), link),
  );

function isDead(link) {
  const [file, anchor] = link.split('#');
  return !existsSync(fromRoot(file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
}

it('tells a dead link from a live one', () => {
  const links = ['README.md', 'README.md#captured-by-candy', 'README.md#nowhere', 'nowhere.md'];
  expect(links.map(isDead)).toEqual([false, false, true, true]);
});

it.each(pages)('%s has no dead link, and names no file that is gone', (page) => {
  const paths = found(
    read(page),
    new RegExp(`(?<=\`)(${CODE_FOLDERS.join('|')}|assets)/[a-z\\d./-]+(?=\`)`, 'g'),
  );
  expect([...linksOf(page), ...paths].filter(isDead)).toEqual([]);
});

it('links to every page and picture', () => {
  const linked = pages.flatMap(linksOf).map((link) => link.split('#')[0]);
  expect(filesIn('docs').filter((file) => file.includes('.') && !linked.includes(file))).toEqual([]);
});

it('has code that names only pages that exist', () => {
  const code = CODE_FOLDERS.flatMap(filesIn).filter((file) => /\.(tsx?|mjs)$/.test(file));
  const named = code.flatMap((file) => found(read(file), /\bdocs\/[\w/-]+\.md/g));
  expect(named).not.toEqual([]);
  expect(named.filter(isDead)).toEqual([]);
});
