import fc from 'fast-check';
import { expect, it } from 'vitest';
import { playChase } from '../../fixtures/chase-player';
import { perfectRun } from '../../fixtures/runner-player';
import { scene } from '../../fixtures/scene';
import { chase } from './chase/chase';
import { maze } from './maze/maze';
import { Playback } from './playback';
import { applyInputs } from './replay';
import { runner } from './runner/runner';
import { Session } from './session';

const CHASE_SETUP = { seed: 'fudge', difficulty: 'easy', goal: 'escape', scheme: 'direct' };
const RUNNER_INPUTS = ['F', 'F', ...perfectRun({ seed: 'fudge' }, 700).slice(2)];
const PACING = Array.from({ length: 600 }, (_, index) => 'da'[index % 2]);

const RECORDINGS = {
  chase: [chase, CHASE_SETUP, playChase(CHASE_SETUP).inputs],
  runner: [runner, { seed: 'fudge' }, RUNNER_INPUTS],
  maze: [maze, scene('S.E', { stamina: 999 }), PACING, PACING.map((_, index) => 100 * Math.floor(index / 3))],
};

const picture = ({ state, previous, blend, finished }) => ({ state, previous, blend, finished });

it.each(Object.keys(RECORDINGS))(
  'shows the same %s after seeks in any order as after straight play',
  (name) => {
    const open = () => new Playback(...RECORDINGS[name]);
    const moments = fc.integer({ min: -100, max: Math.ceil(open().durationMs) + 100 });
    fc.assert(
      fc.property(fc.array(moments, { minLength: 2 }), (seeks) => {
        const [wandering, straight] = [open(), open()];
        for (const moment of seeks) wandering.seek(moment);
        straight.seek(seeks.at(-1));
        expect(picture(wandering)).toEqual(picture(straight));
      }),
      { numRuns: 15 },
    );
  },
);

it.each(Object.keys(RECORDINGS))('ends %s where its inputs lead', (name) => {
  const [game, setup, inputs] = RECORDINGS[name];
  const playback = new Playback(...RECORDINGS[name]);
  playback.seek(playback.durationMs);
  expect(playback).toMatchObject({
    finished: true,
    blend: 1,
    state: applyInputs(game, game.start(setup), inputs),
  });
});

it('keeps step with live play, across every checkpoint', () => {
  const session = new Session(runner, { seed: 'fudge' });
  const playback = new Playback(...RECORDINGS.runner);
  for (let timeMs = 70; timeMs < playback.durationMs; timeMs += 70) {
    const events = session.advance(70, () => RUNNER_INPUTS[session.inputs.length]);
    expect(playback.seek(timeMs)).toEqual(events);
    expect(playback.state.ticks).toBe(session.state.ticks);
    expect(playback.blend).toBeCloseTo(session.blend);
  }
});

it('is silent going back, and tells the events again going forward', () => {
  const playback = new Playback(runner, { heights: [0] }, [...'F.J.']);
  playback.seek(250);
  expect(playback.seek(150)).toEqual([]);
  expect(playback.seek(250)).toEqual([{ type: 'jumped' }]);
});

it('shows the start of a run with no inputs', () => {
  const playback = new Playback(runner, { heights: [0] }, []);
  expect(playback.seek(500)).toEqual([]);
  expect(playback).toMatchObject({ durationMs: 0, finished: true, state: { ticks: 0 } });
});
