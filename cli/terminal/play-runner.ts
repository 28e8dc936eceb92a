import { constants } from 'node:os';
import type { Key } from 'node:readline';
import { candyHome } from '../../core/store/home';
import { EXIT, type OutputOptions, print, printErrors } from '../support/output';
import { frameOf, hasRoom } from './frame';
import type { RunnerMode } from './modes';
import { RunSaver } from './run-saver';
import { RunnerGame } from './runner-game';
import { Screen } from './screen';

/** Well under the shortest tick, so that ticks are shown evenly. */
const FRAME_MS = 5;

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
type EndingSignal = (typeof ENDING_SIGNALS)[number];

/** What a shell reports for a program that a signal ended. */
const SIGNAL_EXIT_BASE = 128;

export async function playInTerminal<Setup, State>(
  mode: RunnerMode<Setup, State>,
  seed: string | undefined,
  options: OutputOptions,
): Promise<void> {
  const saver = new RunSaver(candyHome());
  const game = new RunnerGame(mode, saver, seed);
  const signal = await playUntilLeaving(game, saver);
  await game.stop();

  const result = { ...mode.result(game.lastPlayed.state), seed: game.lastPlayed.seed };
  const savedNote = saver.failed || saver.note === '' ? [] : [saver.note];
  print(options, result, () => [
    `${mode.describe(game.lastPlayed.state)}, seed: ${result.seed}`,
    ...savedNote,
  ]);
  for (const notice of saver.notices) printErrors([notice]);
  if (saver.failed) printErrors([saver.note]);
  if (signal) process.exitCode = SIGNAL_EXIT_BASE + constants.signals[signal];
  else if (saver.failed) process.exitCode = EXIT.badInput;
}

/** Resolves once the terminal is restored, with the signal that ended play or null for a plain quit. */
function playUntilLeaving<Setup, State>(
  game: RunnerGame<Setup, State>,
  saver: RunSaver,
): Promise<EndingSignal | null> {
  return new Promise((resolve) => {
    // The handlers stay to the end, so that a second signal can't cut the last save short.
    for (const signal of ENDING_SIGNALS) process.on(signal, () => leave(signal));
    // A terminal that was closed fails every read and write.
    process.stdin.on('end', () => leave('SIGHUP'));
    for (const stream of [process.stdin, process.stdout, process.stderr])
      stream.on('error', () => leave('SIGHUP'));

    const screen = new Screen(onKey);
    const colour = process.stdout.hasColors();
    const timer = setInterval(frame, FRAME_MS);
    let lastFrameMs = performance.now();
    let drawn: readonly unknown[] = [];

    function frame(): void {
      const nowMs = performance.now();
      const { size } = screen;
      if (!hasRoom(size)) game.pause();
      game.advance(nowMs - lastFrameMs);
      lastFrameMs = nowMs;
      const { snapshot } = game;
      const wanted = [...Object.values(snapshot), screen.resizes];
      if (wanted.some((part, index) => part !== drawn[index]))
        screen.draw(frameOf(snapshot, game.mode.picture(snapshot), size, colour));
      drawn = wanted;
    }

    function onKey({ name = '', ctrl }: Key): void {
      if (ctrl && name === 'c') leave('SIGINT');
      else if (ctrl ? name === 'd' : name === 'q') void quit();
      else if (ctrl) game.pause();
      else game.press(name);
    }

    /** Stays if the save fails and the player has not yet been offered a retry. */
    async function quit(): Promise<void> {
      const { phase, saveFailed } = game.snapshot;
      const wasOffered = phase === 'over' && saveFailed;
      await game.stop();
      if (wasOffered || !saver.failed || !hasRoom(screen.size)) leave(null);
    }

    function leave(signal: EndingSignal | null): void {
      resolve(signal);
      clearInterval(timer);
      screen.close();
    }
  });
}
