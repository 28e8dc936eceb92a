// How often scripted players win Chase. Everything is seeded, so every machine prints the same figures.
import { TICKS_PER_SECOND } from '../../core/rules/chase/arena';
import { GOALS } from '../../core/rules/chase/setup';
import { DIFFICULTIES } from '../../core/rules/game';
import { CASUAL, PRACTISED, playChase } from '../../fixtures/chase-player';
import { median, reportTarget } from './measure';

const SEEDS = Array.from({ length: 300 }, (_, index) => `balance-${index}`);

/** The casual player's share of wins, in percent. */
const TARGETS = { easy: [90, 100], normal: [50, 85], hard: [10, 45] } as const;

for (const difficulty of DIFFICULTIES) {
  for (const goal of GOALS) {
    const [casual, practised] = [CASUAL, PRACTISED].map((limits) => {
      const ends = SEEDS.map((seed) => playChase({ seed, difficulty, goal }, limits).state);
      const wins = ends.filter(({ status }) => status === 'won');
      const percent = (100 * wins.length) / SEEDS.length;
      const seconds = median(wins.map(({ ticks }) => ticks / TICKS_PER_SECOND)) ?? Number.NaN;
      return { percent, text: `${percent.toFixed(0)}% (median win ${seconds.toFixed(0)} s)` };
    });
    const [least, most] = TARGETS[difficulty];
    reportTarget(
      `Chase, ${difficulty}, ${goal}: the casual script wins ${least} to ${most}% of ${SEEDS.length} seeds`,
      `casual ${casual.text}, practised ${practised.text}`,
      casual.percent >= least && casual.percent <= most,
    );
  }
}
