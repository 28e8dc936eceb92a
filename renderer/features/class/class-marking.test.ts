import { expect, it, onTestFinished, vi } from 'vitest';
import type { Download } from '../../../core/marking/hand-ins/download';
import { fakeHost } from '../../../fixtures/fake-host';
import { downloadOf } from '../../../fixtures/hand-ins';
import { corridor } from '../../../fixtures/marker';
import { ClassMarking } from './class-marking';
import { chooseGradebook } from './gradebook';
import { FILTERS, sorted } from './rows';

const BLOCKED = 'x,x,x,x,x\nx,S,x,E,x\nx,x,x,x,x';
const WINNABLE = [{ check: 'winnable', points: 2 }];

function classOf(files, answers = {}) {
  let download: Download;
  const decisions = {};
  const host = fakeHost({
    'class.lastAssignment': () => WINNABLE,
    'class.open': async () => {
      download = await downloadOf(files);
      const { name, handIns } = download;
      return { name, handIns, decisions, updated: [] };
    },
    'class.load': ({ key }) => {
      if (key === 'name:Gone') throw new Error('The drive has gone.');
      return download.load(key);
    },
    'class.close': () => {},
    'class.decide': ({ key, decision }) => void Object.assign(decisions, { [key]: decision }),
    'class.change': () => {},
    ...answers,
  });
  const marking = new ClassMarking('id');
  onTestFinished(() => marking.close());
  const marked = async () => {
    await marking.open();
    await vi.waitFor(() => expect(marking.view.value.running).toBe(false), { timeout: 60_000 });
    return marking.view.value.results;
  };
  return { host, marking, marked };
}

it('marks every pupil, and lets one whose files are lost cost only their own row', async () => {
  const { marked } = classOf({ 'Blue/a.csv': corridor(3), 'Gone/a.csv': corridor(3), 'Red/a.csv': BLOCKED });
  const results = await marked();
  expect(results.map(({ verdict, points }) => `${verdict} ${points}`)).toEqual([
    'winnable 2',
    'unreadable 0',
    'unwinnable 0',
  ]);
  expect(results.filter(FILTERS['to settle']).map(({ name }) => name)).toEqual(['Gone']);
  expect(sorted(results, { column: 'Points', descending: true }).map(({ name }) => name)).toEqual([
    'Blue',
    'Red',
    'Gone',
  ]);
});

it('ties a class that has no assignment to the last one, and keeps a decision when the work changes', async () => {
  const files = { 'Blue/a.csv': corridor(3), 'Red/a.csv': BLOCKED };
  const { host, marking, marked } = classOf(files);
  await marked();
  await marking.decide('name:Red', { points: 1 });
  expect(host.payloadsOf('class.change')).toEqual([{ id: 'id', settings: { assignment: WINNABLE } }]);
  expect(host.payloadsOf('class.decide')).toMatchObject([
    { key: 'name:Red', decision: { mark: { points: 1 } } },
  ]);

  files['Red/a.csv'] = corridor(5);
  expect((await marked())[1]).toMatchObject({ verdict: 'winnable', points: 1, outdated: 'work' });
});

it("says that a decision couldn't be stored, and still shows it", async () => {
  const full = () => Promise.reject(new Error('The disk is full.'));
  const { marking, marked } = classOf(
    { 'Blue/a.csv': corridor(3), 'Red/a.csv': BLOCKED },
    { 'class.decide': full },
  );
  await marked();
  await expect(marking.decide('name:Red', { comment: 'Nearly' })).rejects.toThrow('The disk is full.');
  expect(marking.view.value.results[1].comment).toBe('Nearly');
});

it('lets go of a class that finishes opening after its screen has closed', async () => {
  const { host, marking } = classOf({ 'Blue/a.csv': corridor(3) });
  const opening = marking.open();
  marking.close();
  await opening;
  expect([marking.view.value, host.payloadsOf('class.close')]).toEqual([null, ['id']]);
});

it("refuses another class's gradebook, whose pupils would all join this one", async () => {
  const book = { name: '8C.csv', bytes: new TextEncoder().encode('Name\nPink\nGrey') };
  const { marking, marked } = classOf(
    { 'Blue/a.csv': corridor(3), 'Red/a.csv': BLOCKED },
    { 'class.chooseSheet': () => book },
  );
  await marked();
  await expect(chooseGradebook(marking)).rejects.toThrow('8C.csv fits none of these hand-ins');
  expect(marking.results()).toHaveLength(2);
});
