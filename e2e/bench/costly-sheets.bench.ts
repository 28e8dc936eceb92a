import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { SheetFile } from '../../core/sheets/reading';
import { generateLevel } from '../../core/solver/generator/generate';
import { tilesOf } from '../../fixtures/drawn-sheets';
import { gridCsv, textFile } from '../../fixtures/sheet-files';
import { xlsxFile } from '../../fixtures/workbook-files';
import { median, reportRatio } from './measure';

const CANDY = resolve(import.meta.dirname, '../../out/cli/candy.js');
const MAZE = gridCsv('xxxxxxxxx xSooooxox xxxxxoxox xoooxooox xoxxxxxox xooooooEx xxxxxxxxx');
const PRINT_TIME = `data:text/javascript,process.on('exit', () => console.log(Object.values(process.cpuUsage()).join('+')))`;

const folder = mkdtempSync(join(tmpdir(), 'candy-costly-'));

/** The processor time of a whole `candy check`. */
function checkMs({ name, bytes }: SheetFile) {
  writeFileSync(join(folder, name), bytes);
  const { stdout } = spawnSync(process.execPath, ['--import', PRINT_TIME, CANDY, 'check', name], {
    cwd: folder,
    env: { ...process.env, CANDY_HOME: folder },
    encoding: 'utf8',
  });
  rmSync(join(folder, name));
  const [, user, system] = /(\d+)\+(\d+)\n$/.exec(stdout) ?? [];
  return (Number(user) + Number(system)) / 1000;
}

const textCell = (text: string) => (text.trim() ? `<c t="inlineStr"><is><t>${text}</t></is></c>` : '<c/>');

function sheetData(csv: string, cellOf = textCell) {
  const rows = csv.split('\n').map((row) => `<row>${row.split(',').map(cellOf).join('')}</row>`);
  return `<sheetData>${rows.join('')}</sheetData>`;
}

/** A maze in which each wall has a colour of its own. */
function manyColours(side: number) {
  const { design } = generateLevel({ width: side, height: side, seed: 'colours', difficulty: 'easy' });
  const fills = ['<fill/>'];
  const paint = () => ((fills.length * 2654435761) % 2 ** 24).toString(16).padStart(6, '0');
  const wall = () =>
    `<fill><patternFill patternType="solid"><fgColor rgb="${paint()}"/></patternFill></fill>`;
  const rows = tilesOf({ ...design, items: [] }).map((row) => [...row.replaceAll('o', ' ')].join(','));
  const tab = sheetData(rows.join('\n'), (tile) =>
    tile === 'x' ? `<c s="${fills.push(wall()) - 1}"/>` : textCell(tile),
  );
  const styles = fills.map((_, at) => `<xf fillId="${at}"/>`);
  return xlsxFile([tab], {
    'xl/styles.xml': `<styleSheet><fills>${fills.join('')}</fills><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
  });
}

const manyBlocks = (blocks: number) => textFile('maze.csv', MAZE + '\n\nx,x\nx,o'.repeat(blocks));

const COSTLY = {
  'a merge of 4 million cells': xlsxFile([
    `${sheetData(`${MAZE}\n\n\ntitle`)}<mergeCells><mergeCell ref="A10:BXX2000"/></mergeCells>`,
  ]),
  '1,500 small blocks': manyBlocks(1500),
  '15,000 small blocks': manyBlocks(15_000),
  'a 91 × 91 maze of all colours': manyColours(91),
  'a 287 × 287 maze of all colours': manyColours(287),
};

for (const [what, file] of Object.entries(COSTLY)) {
  // They take turns, as the machine's speed drifts.
  const rounds = Array.from({ length: 7 }, () => [file, textFile('maze.csv', MAZE)].map(checkMs));
  const [costly, plain] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  reportRatio(`Checking ${what}, against a plain maze`, costly, plain, 'ms', 8);
}
rmSync(folder, { recursive: true });
