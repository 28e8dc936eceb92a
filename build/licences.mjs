import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fromRoot } from './support/paths.mjs';

/** Each bundle is built apart from the others, so they leave their sections here. */
const SECTIONS = fromRoot('out/licenses');
const LIBRARY_FOLDER = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** @param {string} library Its folder. @param {string} sections */
function noteLicence(library, sections) {
  const read = (/** @type {string} */ file) => readFileSync(join(library, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(library).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so it can't be shipped.`);
  const section = [`## ${name} - ${version} (${license})`, ...files.map((file) => read(file).trim())];
  mkdirSync(sections, { recursive: true });
  writeFileSync(join(sections, encodeURIComponent(`${name} ${version}`)), section.join('\n\n'));
}

/**
 * Notes the licence of each library that a bundle takes code or a file from. Vite's own list misses workers and fonts.
 * @returns {import('vite').Plugin}
 */
export function noteLicences(sections = SECTIONS) {
  return {
    name: 'note-licences',
    apply: (_config, { mode }) => mode === 'production',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      for (const library of new Set(sources.flatMap((source) => LIBRARY_FOLDER.exec(source)?.[0] ?? [])))
        noteLicence(resolve(this.environment.config.root, library), sections);
    },
  };
}

/** Runs a build, and joins the licences that it noted into one file. @param {() => void} build */
export function withLicences(build) {
  rmSync(SECTIONS, { recursive: true, force: true });
  build();
  const sections = readdirSync(SECTIONS)
    .sort()
    .map((file) => readFileSync(join(SECTIONS, file), 'utf8'));
  const text = ['# Licences of the bundled font and libraries', ...sections].join('\n\n');
  writeFileSync(fromRoot('out/licenses.md'), `${text}\n`);
  rmSync(SECTIONS, { recursive: true });
}
