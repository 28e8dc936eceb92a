import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../../build/support/paths.mjs';
import { DEFAULT_ASSIGNMENT } from '../../core/marking/assignment/assignment';
import { assignmentSheet } from '../../core/marking/assignment/assignment-sheet';
import { writeFiles } from '../../fixtures/class-folder';
import { realisticClass } from '../../fixtures/hand-ins';
import { median, reportRatio, reportTarget } from './measure';

/** A multiple of 30, after which the kinds of hand-in repeat. */
const SMALL = Number(process.env.PUPILS ?? 300);
const LARGE = 10 * SMALL;
const ROUNDS = 3;
const scratch = mkdtempSync(join(tmpdir(), 'candy-marking-'));
/** Without it the other cores still collect garbage and compile, and only the number of workers differs. */
const canPin = spawnSync('taskset', ['-c', '0,1', 'true']).status === 0;

/** The whole command, from starting Node to its last line. */
function candy(args: string[], cores?: 1 | 2) {
  const pin = cores && canPin ? ['taskset', '-c', cores === 1 ? '0' : '0,1'] : [];
  const jobs = cores && !canPin ? ['--jobs', `${cores}`] : [];
  const [command, ...rest] = [
    ...pin,
    process.execPath,
    fromRoot('out/cli/candy.js'),
    ...args,
    ...jobs,
    '--json',
  ];
  const started = performance.now();
  const { stdout } = spawnSync(command, rest, { cwd: scratch, encoding: 'utf8', maxBuffer: 2 ** 29 });
  return { seconds: (performance.now() - started) / 1000, rows: JSON.parse(stdout) };
}

function mark(size: number, cores: 1 | 2) {
  const { seconds, rows } = candy(['mark', `${size}.zip`, '--assignment', 'assignment.csv'], cores);
  // One in thirty hands nothing in, and one in thirty copies another.
  assert.equal(rows.length, size - size / 30);
  assert.ok(rows.filter(({ sameAs }) => sameAs.length > 0).length >= size / 15);
  assert.ok(rows.filter(({ verdict }) => verdict === 'winnable').length > size / 2);
  return seconds;
}

function check() {
  const { seconds, rows } = candy(['check', 'levels']);
  // Nor does it count the one in thirty that is a PDF.
  assert.equal(rows.length, SMALL - SMALL / 15);
  return seconds;
}

try {
  const small = realisticClass(SMALL);
  writeFiles(scratch, {
    'assignment.csv': assignmentSheet(DEFAULT_ASSIGNMENT),
    [`${SMALL}.zip`]: small.zip,
  });
  // Only the mazes that count, so that `check` has no more to do than `mark`.
  for (const { name, kind, work } of small.pupils) {
    const counted = Object.entries(work).filter(([file]) => kind !== 'two mazes' || file.includes('(1)'));
    writeFiles(join(scratch, 'levels', name), Object.fromEntries(counted));
  }
  const rounds = Array.from({ length: ROUNDS }, () => [mark(SMALL, 2), check()]);
  const [marked, checked] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  reportRatio(
    `Marking ${SMALL} zipped hand-ins, against check on the same levels`,
    marked,
    checked,
    's',
    1.5,
  );

  writeFiles(scratch, { [`${LARGE}.zip`]: realisticClass(LARGE).zip });
  const two = mark(LARGE, 2);
  reportRatio(`Marking ${LARGE} pupils, against ${SMALL}`, two, marked, 's', 12);

  if (availableParallelism() > 1) {
    const one = mark(LARGE, 1);
    reportTarget(
      `Marking ${LARGE} pupils on two cores, at least 1.5× as fast as on one`,
      `${one.toFixed(2)} s / ${two.toFixed(2)} s = ${(one / two).toFixed(2)}×`,
      one >= 1.5 * two,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
