// Whether Rush's courses can be passed, its stars pay, and skill shows. Run alone, it takes one difficulty's name.
import { DIFFICULTIES, type ModeSetup } from '../../core/rules/game';
import { WINDOWS } from '../../core/rules/rush/course';
import { TICK_MS } from '../../core/rules/rush/motion';
import { rush } from '../../core/rules/rush/rush';
import {
  CASUAL,
  NOVICE,
  PRACTISED,
  playAs,
  playRush,
  STEADY,
  searchCourse,
} from '../../fixtures/rush/players';
import { reportTarget } from './measure';
import { medians, type Played, reportSkillShows, SKILL_SEEDS } from './skill';

const SEEDS = SKILL_SEEDS.slice(-60);
/** Five minutes. A script that lasts so long is stopped there. */
const MOST_TICKS = 15_000;
const OUT_BY_TICK = 600;
/** Every tick, up to every three seconds, and never. */
const RHYTHMS = [...Array.from({ length: 150 }, (_, index) => index + 1), Number.NaN];
const SKILLS = Object.entries({ novice: NOVICE, casual: CASUAL, steady: STEADY, practised: PRACTISED });

/** A rhythm is judged by the best of several ticks to begin it on. */
function reportRhythms(name: string, setups: readonly ModeSetup[]) {
  const results = RHYTHMS.flatMap((period) =>
    [0, 1, 2, 3].map((quarter) => {
      const begin = Math.floor((period * quarter) / 4);
      const runs = setups.map((setup) =>
        playRush(rush.start(setup), ({ ticks }) => ticks % period === begin, MOST_TICKS),
      );
      const out = runs.filter(({ state }) => state.ticks <= OUT_BY_TICK).length / runs.length;
      return { seconds: medians(runs).seconds, out };
    }),
  );
  const longest = Math.max(...results.map(({ seconds }) => seconds));
  const fewestOut = Math.min(...results.map(({ out }) => out));
  reportTarget(
    `${name}: each fixed rhythm, and never jumping, has a median under 20 s and is out by tick ${OUT_BY_TICK} on 95%`,
    `at best ${longest.toFixed(1)} s and ${(100 * fewestOut).toFixed(1)}% (never: ${results.at(-1).seconds.toFixed(1)} s)`,
    longest < 20 && fewestOut >= 0.95,
  );
}

const wanted = process.argv[2];
for (const difficulty of DIFFICULTIES.filter((each) => each === (wanted ?? each))) {
  const name = `Rush, ${difficulty}`;
  const setups = SEEDS.map((seed) => ({ seed, difficulty }));
  const runs: Record<string, Played[]> = {};
  let fair = 0;
  for (const setup of setups) {
    const search = searchCourse(setup, MOST_TICKS);
    fair += Number(search.isFair());
    const play = (label: string, skill: typeof CASUAL) => {
      const { score, seconds } = playAs(skill, search, setup.seed);
      runs[label] = [...(runs[label] ?? []), { score, seconds }];
    };
    for (const [who, skill] of SKILLS)
      for (const daring of [0, 100]) play(`${who} ${daring}`, { ...skill, daring });
    play('casual', CASUAL);
    play('practised', PRACTISED);
  }
  reportTarget(
    `${name}: every course can be passed with no shield, and ${WINDOWS[difficulty][1] * TICK_MS} ms or more for each press`,
    `${fair} of ${setups.length}`,
    fair === setups.length,
  );
  for (const [who] of SKILLS) {
    const [ignoring, chasing] = [0, 100].map((daring) => medians(runs[`${who} ${daring}`]));
    reportTarget(
      `${name}: the ${who} script's median score is a quarter higher when it chases stars`,
      `${chasing.score} in ${chasing.seconds.toFixed(0)} s / ${ignoring.score} in ${ignoring.seconds.toFixed(0)} s = ${(chasing.score / ignoring.score).toFixed(2)}×`,
      chasing.score >= 1.25 * ignoring.score,
    );
  }
  reportSkillShows(name, runs.casual, runs.practised);
  reportRhythms(name, setups);
}
