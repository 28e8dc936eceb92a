// Runs in a window, where it gives the game's own sound code a context that records.
import { arrange } from '../../renderer/kit/music/arranger';
import { KEEP_UP_SECONDS, Performance } from '../../renderer/kit/music/performance';
import { TUNES, type TuneName } from '../../renderer/kit/music/tunes';
import { LOSS_SOUND, WIN_SOUND } from '../../renderer/kit/sound/sound';
import { bufferOf, HEADROOM } from '../../renderer/kit/sound/synthesiser';

const base64Of = (samples: Float32Array) => new Uint8Array(samples.buffer).toBase64();

/** At full volume. It fades out in its last two seconds, as when a screen closes. */
export async function recordTune(name: TuneName, seconds: number, sampleRate: number) {
  const context = new OfflineAudioContext(1, seconds * sampleRate, sampleRate);
  const performance = new Performance(context, TUNES[name], arrange(TUNES[name], name));
  performance.keepUp();
  performance.fadeTo(1);
  for (let time = KEEP_UP_SECONDS; time <= seconds - 2; time += KEEP_UP_SECONDS) {
    void context.suspend(time).then(() => {
      if (time < seconds - 2) performance.keepUp();
      else performance.fadeTo(0);
      return context.resume();
    });
  }
  return base64Of((await context.startRendering()).getChannelData(0));
}

/** Every game's, at full volume. */
export function recordEffects() {
  const files = Object.values(import.meta.glob('../../renderer/games/**/sounds.ts', { eager: true }));
  const sounds = files
    .flatMap(Object.values)
    .flat()
    .filter((exported) => exported.notes);
  return [...new Set([WIN_SOUND, LOSS_SOUND, ...sounds])].map((sound) =>
    base64Of(
      bufferOf(sound)
        .getChannelData(0)
        .map((sample) => sample * HEADROOM),
    ),
  );
}
