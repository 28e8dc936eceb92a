import { expect, it } from 'vitest';
import { rush } from '../../core/rules/rush/rush';
import { frameOf } from './frame';
import { rushPicture } from './rush-frame';

const start = rush.start({ seed: 'fudge', difficulty: 'normal' });
const course = {
  ...start.course,
  stretches: [
    { kind: 'spikes', from: 3000, to: 4000 },
    { kind: 'whisk', from: 6000, to: 8000 },
    { kind: 'vat', from: 10_000, to: 15_000 },
    { kind: 'jelly', from: 12_000, to: 13_000 },
    { kind: 'crystals', from: 19_000, to: 19_500 },
  ],
  pickups: [
    { kind: 'star', x: 2000, y: 450 },
    { kind: 'sweet', x: 12_000, y: 5000 },
  ],
};
const snapshot = {
  state: { ...start, course },
  seed: 'fudge',
  phase: 'running',
  note: '',
  saveFailed: false,
};

it('names the room and its advice, and the next goal after a loss', () => {
  const messageOf = (shown) => frameOf(shown, rushPicture(shown), { columns: 80, rows: 24 }, false)[1];
  expect(messageOf(snapshot)).toBe('Factory Floor: Jump the candy corn. Stay under the whisks.');
  expect(messageOf({ ...snapshot, phase: 'over', state: { ...start, caughtBy: 'vat' } })).toBe(
    'Game over. Dunked! Next: Take 3 stars to earn a shield.',
  );
});

it('shows all 20 metres ahead in the smallest terminal', () => {
  expect(frameOf(snapshot, rushPicture(snapshot), { columns: 32, rows: 9 }, false).slice(3, -1)).toEqual([
    '            WWWW    o',
    '            WWWW             AA',
    '                             AA',
    '     @ * ^^                  AA',
    '==================~~mm~~~======',
  ]);
});
