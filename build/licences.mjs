import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fromRoot } from './paths.mjs';

const FONT = '@fontsource-variable/fredoka';

/** Joins the lists that Vite writes for each bundle, and adds the font, which Vite misses in a style sheet. */
export function writeLicences() {
  const sections = readdirSync(fromRoot('out'))
    .map((bundle) => fromRoot('out', bundle, 'licenses.md'))
    .filter((list) => existsSync(list))
    .flatMap((list) =>
      readFileSync(list, 'utf8')
        .split(/^(?=## \S+ - \d)/m)
        .slice(1),
    )
    .filter((section) => !section.startsWith(`## ${FONT} `));
  const font = `## ${FONT} (OFL-1.1)\n\n${readFileSync(fromRoot('node_modules', FONT, 'LICENSE'), 'utf8')}`;
  const unique = new Set([font, ...sections].map((section) => section.trim()).sort());
  writeFileSync(
    fromRoot('out/licenses.md'),
    `${['# Licences of the bundled font and libraries', ...unique].join('\n\n')}\n`,
  );
}
