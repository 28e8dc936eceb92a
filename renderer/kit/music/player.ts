import { audioContext } from '../sound/synthesiser';
import { arrange, type Bar } from './arranger';
import { KEEP_UP_SECONDS, Performance } from './performance';
import { TUNES, type TuneName } from './tunes';

/** A tune goes on from where it stopped, or its first bars would soon wear thin. */
const barsLeft: Partial<Record<TuneName, Iterator<Bar, never>>> = {};
let playing: { name: TuneName; performance: Performance; timer: number } | undefined;

// A browser keeps a page silent until it is played with.
for (const type of ['keydown', 'pointerup']) addEventListener(type, () => playing && audioContext.resume());

/** Fades to a tune, or with none to silence. One that is playing carries on. */
export function playMusic(name: TuneName | null, loudness: number): void {
  if (playing && playing.name !== name) {
    playing.performance.fadeTo(0);
    clearInterval(playing.timer);
    playing = undefined;
  }
  if (name && !playing) {
    barsLeft[name] ??= arrange(TUNES[name], String(Date.now()));
    const performance = new Performance(audioContext, TUNES[name], barsLeft[name]);
    performance.keepUp();
    playing = {
      name,
      performance,
      timer: window.setInterval(() => performance.keepUp(), KEEP_UP_SECONDS * 1000),
    };
  }
  playing?.performance.fadeTo(loudness);
}
