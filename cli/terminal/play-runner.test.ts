import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { PlayerStore } from '../../core/store/players/player-store';
import { RunStore } from '../../core/store/runs/run-store';
import { HAS_TMUX, PseudoTerminal } from '../../fixtures/pseudo-terminal';
import { CANDY } from '../../fixtures/run-candy';

let folder: string;
let home: string;
let terminal: PseudoTerminal;

const savedRuns = () => new RunStore(home).all();

async function open(options = [], nodeOptions = []) {
  const command = [process.execPath, ...nodeOptions, CANDY, 'runner', '--seed', 'Fudge', ...options];
  terminal = new PseudoTerminal(folder, ['env', `CANDY_HOME=${home}`, ...command]);
  await terminal.waitFor(/score: 0 .*Press a key.*@.*####.*Q quit/s);
}

/** A paused game holds still, however slow the machine is. */
async function playThenPause() {
  terminal.press('b');
  await terminal.waitFor(/score: [1-9]/);
  terminal.press('p');
  return Number((await terminal.waitFor(/score: (\d+).*Paused/s))[1]);
}

async function expectRestored(exitStatus) {
  const [ending] = await terminal.waitFor(/exit \d+, modes \w+/);
  expect(ending).toBe(`exit ${exitStatus}, modes same`);
  expect(terminal.isRestored).toBe(true);
  expect(terminal.text).not.toContain('####');
}

describe.skipIf(!HAS_TMUX)('Runner in a pseudo-terminal', () => {
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'candy-'));
    home = join(folder, 'home');
  });

  afterEach(() => {
    terminal.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  it('plays Rush of the day to a loss, and marks it as the best in the next run', async () => {
    const command = [process.execPath, CANDY, 'runner', '--mode', 'rush', '--seed', '2026-03-14'];
    terminal = new PseudoTerminal(folder, ['env', `CANDY_HOME=${home}`, ...command]);
    await terminal.waitFor(/Press a key.*@.*\^.*====/s);
    terminal.press('j');
    const [, score] = await terminal.waitFor(/score: (\d+).*Spiked!.*Saved for Player/s);
    terminal.press('r');
    await terminal.waitFor(new RegExp(`best: ${score} .*\\|best`, 's'));
    terminal.press('q');
    await expectRestored(0);
    expect(await savedRuns()).toMatchObject([
      { game: 'rush', title: 'Rush of the day', status: 'lost', score: Number(score) },
    ]);
  });

  it('plays to a loss, saves it for the current player, plays again and prints JSON', async () => {
    await new PlayerStore(home).choose('Red');
    await open(['--json']);
    expect(terminal.isRestored).toBe(false);
    terminal.press('Right');
    const [, shown] = await terminal.waitFor(/score: (\d+) +speed: 1.*Game over.*Saved for Red: rank 1/s);
    terminal.press('r');
    await terminal.waitFor(/score: 0 +speed: 0.*Press a key/s);
    terminal.press('q');
    await expectRestored(0);

    const result = { status: 'lost', score: Number(shown), seed: 'fudge' };
    expect(JSON.parse(/\{.*\}/.exec(terminal.text)[0])).toMatchObject({ ...result, pushedBack: 21 });
    expect(await savedRuns()).toMatchObject([{ ...result, game: 'runner', player: 'Red' }]);
  });

  it('shows the same game after shrinking to almost nothing and growing back', async () => {
    await open();
    await playThenPause();
    const before = (await terminal.waitFor(/score.*Paused.*Q quit/s))[0];
    terminal.resize(40, 12);
    await terminal.waitFor(/@.*J jump F\/B speed/s);
    terminal.resize(12, 3);
    await terminal.waitFor(/Too small/);
    terminal.resize(80, 24);
    const after = (await terminal.waitFor(/score.*Paused.*Space.*Q quit/s))[0];
    expect(after.replace(/ +$/gm, '')).toBe(before.replace(/ +$/gm, ''));
  });

  it.each([
    ['q', 0, () => terminal.press('q')],
    ['Ctrl+C', 130, () => terminal.press('C-c')],
    ['SIGTERM', 143, () => process.kill(terminal.commandPid, 'SIGTERM')],
    ['SIGHUP', 129, () => process.kill(terminal.commandPid, 'SIGHUP')],
  ])('restores the terminal and saves the score on %s', async (_way, exitStatus, leave) => {
    await open();
    const score = await playThenPause();
    leave();
    await expectRestored(exitStatus);
    expect(terminal.text).toContain(`score: ${score},`);
    expect(await savedRuns()).toMatchObject([{ status: 'playing', score }]);
  });

  it('saves the score when its window is closed', async () => {
    await open();
    const score = await playThenPause();
    terminal.close();
    await vi.waitFor(async () => expect(await savedRuns()).toMatchObject([{ score }]), 60_000);
  });

  it('restores the terminal before reporting a crash', async () => {
    const fault = join(folder, 'fault.cjs');
    writeFileSync(fault, `process.on('SIGUSR2', () => { throw new Error('Staged ' + 'fault'); });`);
    await open([], ['--require', fault]);
    process.kill(terminal.commandPid, 'SIGUSR2');
    await expectRestored(1);
    expect(terminal.text).toContain('Error: Staged fault');
  });

  it('keeps a run that could not be saved, and saves it on a retry', async () => {
    writeFileSync(home, 'A file where the folder should be.');
    await open();
    const score = await playThenPause();
    terminal.press('q');
    await terminal.waitFor(/Not saved\..*S retry/s);
    rmSync(home);
    terminal.press('s');
    await terminal.waitFor(/Saved for Player/);
    expect(await savedRuns()).toMatchObject([{ score }]);
  });

  it('says so when the player leaves with a run unsaved', async () => {
    writeFileSync(home, 'A file where the folder should be.');
    await open();
    await playThenPause();
    terminal.press('q');
    await terminal.waitFor(/S retry/);
    terminal.press('q');
    await expectRestored(2);
    expect(terminal.text).toContain('Not saved.');
  });
});
