import { signal } from '@preact/signals';
import { preferences } from '../../platform/preferences';

export interface Tone {
  /** In Hz. */
  readonly pitch: number;
  /** In seconds, as is `at`. */
  readonly length: number;
  readonly at?: number;
  readonly wave?: 'sine' | 'triangle' | 'saw';
  /** Up if positive; 10 is a quick swoop. */
  readonly slide?: number;
  readonly noise?: number;
  readonly volume?: number;
}

export interface Sound {
  /** Shown when captions are on. Sounds that tell nothing, such as footsteps, have none. */
  readonly caption?: string;
  readonly notes: readonly Tone[];
}

const CAPTION_MS = 1600;

export const caption = signal('');
let captionTimer: number | undefined;

let synthesiser: typeof import('./synthesiser') | undefined;

/** Opening the audio device and mixing a sound each take longer than a frame may, so both are done ahead. */
export async function prepareSounds(sounds: readonly Sound[] = []): Promise<void> {
  synthesiser ??= await import('./synthesiser');
  const { bufferOf } = synthesiser;
  // Safari has no idle callback.
  const whenIdle: (work: () => void) => number = window.requestIdleCallback ?? window.setTimeout;
  for (const sound of sounds) whenIdle(() => bufferOf(sound));
}

function showCaption(text: string): void {
  caption.value = text;
  clearTimeout(captionTimer);
  captionTimer = window.setTimeout(() => {
    caption.value = '';
  }, CAPTION_MS);
}

export function playSound(sound: Sound): void {
  const { captions, muted, volume } = preferences.peek();
  if (captions && sound.caption) showCaption(sound.caption);
  // Loudness is heard on a curve, so the slider's middle should sound like the middle.
  if (!muted && volume > 0) synthesiser?.play(sound, (volume / 100) ** 2);
}

/** Notes one after another, `gap` seconds apart. */
export function tune(pitches: readonly number[], gap: number, voice: Omit<Tone, 'pitch' | 'at'>): Tone[] {
  return pitches.map((pitch, index) => ({ ...voice, pitch, at: index * gap }));
}

export const WIN_SOUND: Sound = {
  caption: 'Fanfare',
  notes: tune([523, 659, 784, 1047, 784, 1047], 0.1, { length: 0.3, wave: 'triangle' }),
};
export const LOSS_SOUND: Sound = {
  caption: 'Sad tune',
  notes: tune([392, 370, 349, 262], 0.17, { length: 0.32, wave: 'triangle', slide: -0.3 }),
};
