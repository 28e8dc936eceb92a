import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toLevel } from '../../core/level/design';
import { generatePuzzle } from '../../core/puzzles/generate';
import { generateLevel } from '../../core/solver/generator/generate';
import { loadLevel } from '../../core/store/levels/level-files';
import { CANDY, runCandy } from '../../fixtures/run-candy';
import { folderWith } from '../../fixtures/temp-files';

const SHEETS = ['maze.csv', 'items.csv', 'settings.csv'];
const contents = (folder: string) => SHEETS.map((name) => readFileSync(join(folder, name), 'utf8'));
const generate = (out: string, ...more: string[]) => runCandy(['generate', '--out', out, ...more]);

test.each([
  { seed: 'toffee', width: 35, height: 19, difficulty: 'hard' },
  { seed: '=Crème, "brûlée"', width: 7, height: 5, difficulty: 'normal' },
  { seed: '7', width: 8, height: 30, difficulty: 'easy' },
] as const)('what it writes for %j reads back as the same level', async (request) => {
  const { seed, width, height, difficulty } = request;
  const out = join(folderWith(), 'new', 'folder');
  const flags = ['--seed', seed, '--size', `${width}x${height}`, '--difficulty', difficulty, '--json'];
  const { status, json } = generate(out, ...flags);
  const { design, par } = generateLevel(request);
  expect(status).toBe(0);
  expect(json).toMatchObject({
    difficulty,
    par,
    files: SHEETS.map((name) => join(out, name)),
    level: { width, height },
  });

  const { reading } = await loadLevel([join(out, 'maze.csv')]);
  expect(reading).toMatchObject({ ok: true, title: design.title, warnings: [] });
  expect(reading.ok && toLevel(reading.design)).toEqual(toLevel(design));
  const played = runCandy(['play', ...json.files, '--moves', json.route, '--json']);
  expect(played.json).toMatchObject({ status: 'won', moves: par, level: json.level });
});

test('with no options it writes a classic, normal maze to a folder named after a new seed', () => {
  const cwd = folderWith();
  const { json } = runCandy(['generate', '--json'], { cwd });
  expect(json).toMatchObject({ difficulty: 'normal', level: { width: 35, height: 19 } });
  expect(readdirSync(cwd)).toEqual([`maze-${json.seed}`]);
});

test('a seed that looks like a path names a folder in the current one', () => {
  const cwd = folderWith();
  const { stdout } = runCandy(['generate', '--seed', 'Up/../Down'], { cwd });
  expect(readdirSync(cwd)).toEqual(['maze-up-down']);
  expect(stdout).toMatch(
    /^Seed "up\/..\/down", 35 × 19, normal, \d+ sweets\.\nPar is \d+ moves\.\nWritten to /,
  );
});

test('it writes the same level again, but another only with --force', () => {
  const out = folderWith();
  generate(out, '--seed', 'toffee');
  const toffee = contents(out);
  expect(generate(out, '--seed', 'toffee').status).toBe(0);

  const refused = generate(out, '--seed', 'fudge');
  expect([refused.status, contents(out)]).toEqual([2, toffee]);
  expect(refused.stderr).toContain('--force');

  expect(generate(out, '--seed', 'fudge', '--force').status).toBe(0);
  expect(contents(out)[0]).not.toBe(toffee[0]);
  expect(readdirSync(out).sort()).toEqual(SHEETS.toSorted());
});

test("one sheet of somebody's own stops all three from being written", () => {
  const out = folderWith();
  writeFileSync(join(out, 'items.csv'), 'name,x,y\n');
  const { status, json } = generate(out, '--json');
  expect([status, readdirSync(out)]).toEqual([2, ['items.csv']]);
  expect(json.problems).toEqual([
    { file: join(out, 'items.csv'), message: expect.stringContaining('--force') },
  ]);
});

test('a file or a folder in the way is explained, even with --force', () => {
  const out = folderWith();
  writeFileSync(join(out, 'file'), '');
  mkdirSync(join(out, 'maze.csv'));
  const [file, folder] = [generate(join(out, 'file'), '--force'), generate(out, '--force')];
  expect([file.status, folder.status]).toEqual([2, 2]);
  expect(file.stderr).toContain('A file is in the place');
  expect(folder.stderr).toContain('A folder is in the place');
  expect(readdirSync(out).sort()).toEqual(['file', 'maze.csv']);
});

test('writes a puzzle that reads back as the same level, and refuses to give it a size', async () => {
  const cwd = folderWith();
  const flags = ['generate', '--style', 'puzzle', '--seed', 'toffee', '--difficulty', 'easy'];
  const sized = runCandy([...flags, '--size', '9x9'], { cwd });
  expect([sized.status, sized.stderr, readdirSync(cwd)]).toEqual([
    2,
    expect.stringContaining('Leave out --size'),
    [],
  ]);

  const { design, par } = generatePuzzle({ seed: 'toffee', difficulty: 'easy' });
  expect(runCandy([...flags, '--json'], { cwd }).json).toMatchObject({ par });
  const { reading } = await loadLevel([join(cwd, 'puzzle-toffee', 'maze.csv')]);
  expect(reading).toMatchObject({ ok: true, title: 'Puzzle toffee (easy)', warnings: [] });
  expect(reading.ok && toLevel(reading.design)).toEqual(toLevel(design));
});

test.each([
  ['--style', 'cave', 'maze, puzzle'],
  ['--size', 'big', 'such as 35x19'],
  ['--size', '35.5x19', 'such as 35x19'],
  ['--size', '3x3', '7 to 501 tiles wide'],
  ['--size', '9999x19', '7 to 501 tiles wide'],
  ['--difficulty', 'brutal', 'easy, normal, hard'],
  ['--seed', ' ', '1 to 60 characters'],
  ['--out', '', 'Name a folder'],
])('%s "%s" is wrong usage', (flag, value, advice) => {
  const cwd = folderWith();
  const { status, stderr } = runCandy(['generate', flag, value], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain(advice);
});

/** Runs a shell script with a small disk of its own mounted on an empty folder, which is `$1`. */
function onSmallDisk(script: string, ...args: string[]) {
  const mounted = `mount -t tmpfs -o size=160k tmpfs "$1" && ${script}`;
  return spawnSync('unshare', ['-Urm', 'sh', '-c', mounted, 'sh', ...args], { encoding: 'utf8' });
}

test.skipIf(onSmallDisk('true', tmpdir()).status !== 0)('a disk that fills keeps the old level whole', () => {
  const [disk, old, after] = [folderWith(), folderWith(), folderWith()];
  generate(old, '--seed', 'toffee');
  // The new lists fit, but the new maze does not.
  const force = '"$4" "$5" generate --out "$1" --force --seed fudge --size 301x301 --difficulty easy';
  const script = `cp "$2"/* "$1" && ${force}; status=$?; cp -r "$1"/. "$3"; exit $status`;
  const { status, stderr } = onSmallDisk(script, disk, old, after, process.execPath, CANDY);
  expect([status, stderr]).toEqual([2, expect.stringContaining("maze.csv can't be saved. The disk is full")]);
  expect(readdirSync(after).sort()).toEqual(SHEETS.toSorted());
  expect(contents(after)).toEqual(contents(old));
});
