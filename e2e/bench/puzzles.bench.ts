// Whether generated puzzles keep their promises. Run alone, it takes a difficulty's name and a number of seeds.
import { generatePuzzle } from '../../core/puzzles/generate';
import { ideaOf } from '../../core/puzzles/request';
import { DIFFICULTIES } from '../../core/rules/game';
import { factsOf, PROMISED } from '../../fixtures/puzzle-facts';
import { cpuMs, median, percentile, reportTarget } from './measure';

const [wanted, seeds = '60'] = process.argv.slice(2);

for (const difficulty of DIFFICULTIES.filter((each) => each === (wanted ?? each))) {
  const { least, most, kinds } = PROMISED[difficulty];
  const rows = [];
  for (let index = 0; index < Number(seeds); index++) {
    const request = { seed: `bench-${index}`, difficulty };
    const made = [];
    const ms = await cpuMs(() => made.push(generatePuzzle(request)));
    rows.push({ ms, idea: ideaOf(request), puzzle: made[0], ...factsOf(made[0]) });
  }
  const share = (what: string, needed: number, holds: (row: (typeof rows)[number]) => boolean) => {
    const count = rows.filter(holds).length;
    reportTarget(
      `Puzzles, ${difficulty}: ${what}`,
      `${count} of ${rows.length}`,
      count >= needed * rows.length,
    );
  };
  share('at most 15 × 11', 1, ({ puzzle: { design } }) => design.width <= 15 && design.height <= 11);
  share(
    `the solver's par, ${least} to ${most}`,
    1,
    ({ par, puzzle }) => par === puzzle.par && par >= least && par <= most,
  );
  share(
    `${kinds} or more kinds, and nothing idle`,
    1,
    (row) => row.kinds.length >= kinds && row.idle.length === 0,
  );
  for (const player of ['door', 'sweet', 'clicker'])
    share(`the ${player} player fails`, difficulty === 'easy' ? 0 : 0.9, ({ wonBy }) => !wonBy[player]);

  const distinct = (of: (row: (typeof rows)[number]) => unknown) =>
    new Set(rows.map((row) => String(of(row)))).size;
  console.log(
    `Puzzles, ${difficulty}: ${distinct(({ idea }) => idea)} ideas, ${distinct((row) => row.kinds)} mixes of kinds, ${distinct(({ puzzle }) => puzzle.route)} different routes`,
  );
  const times = rows.map(({ ms }) => Math.round(ms));
  reportTarget(
    `Puzzles, ${difficulty}: made in under a second at the median`,
    `${median(times)} ms (9 in 10 within ${percentile(times, 0.9)} ms, the slowest ${Math.max(...times)} ms)`,
    median(times) < 1000,
  );
}
