// How long a scripted player with imperfect timing lasts in Runner. Seeded, so the same on every machine.
import { MAX_SPEED, MIN_SPEED } from '../../core/rules/runner/runner';
import { playRunner } from '../../fixtures/runner-player';
import { median, reportTarget } from './measure';

const SEEDS = Array.from({ length: 40 }, (_, index) => `balance-${index}`);
const SLIP_MS = 200;
const MOST_TICKS = 10_000;

for (let speed = MIN_SPEED; speed <= MAX_SPEED; speed++) {
  const runs = SEEDS.map((seed) => playRunner(seed, speed, SLIP_MS, MOST_TICKS));
  const lost = runs.filter(({ state }) => state.status === 'lost').length;
  const seconds = median(runs.map(({ timeMs }) => timeMs / 1000)).toFixed(0);
  const score = median(runs.map(({ state }) => state.score));
  reportTarget(
    `Runner, speed ${speed}: most of ${SEEDS.length} runs are lost within ${MOST_TICKS} ticks`,
    `${lost} lost, median ${seconds} s and ${score} points`,
    lost > SEEDS.length / 2,
  );
}
