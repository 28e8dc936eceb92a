// Chooses what is heard. All that makes the sound loads only once there is something to hear.
import { computed, signal } from '@preact/signals';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { ScreenKey, stack } from '../../platform/navigation';
import { preferences } from '../../platform/preferences';
import type { TuneName } from './tunes';

/** People work on these. What opens over them, such as a test play, is silent too. */
const WORK_SCREENS: readonly string[] = ['editor', 'workshop', 'classFolder', 'markedClass'];
/** Opening the audio device would hold up the first screen's pictures. */
const FIRST_WAIT_MS = 700;

interface Cue {
  readonly tune: TuneName;
  /** Of the full loudness, while its screen is on top. */
  readonly share: number;
}

const cues = signal<ReadonlyMap<number | null, Cue>>(new Map());
const isInFront = signal(false);

/** A screen with no tune of its own carries on the one beneath. */
const wanted = computed((): [TuneName | null, loudness: number] => {
  const { music, muted } = preferences.value;
  const asked = stack.value.map(({ key }) => cues.value.get(key));
  const loudness = (music / 100) ** 2 * (asked.at(-1)?.share ?? 1);
  const isAtWork = stack.value.some(({ name }) => WORK_SCREENS.includes(name));
  if (muted || loudness === 0 || isAtWork || !isInFront.value) return [null, 0];
  return [asked.filter(Boolean).at(-1)?.tune ?? 'home', loudness];
});

/** Gives this component's screen a tune. */
export function useTune(tune: TuneName, share: number): void {
  const key = useContext(ScreenKey);
  useLayoutEffect(() => {
    cues.value = new Map(cues.value).set(key, { tune, share });
    return () => {
      cues.value = new Map([...cues.value].filter(([cued]) => cued !== key));
    };
  }, [key, tune, share]);
}

let player: typeof import('./player') | undefined;

async function playWhatIsWanted(): Promise<void> {
  if (wanted.peek()[0]) player ??= await import('./player');
  player?.playMusic(...wanted.peek());
}

/** Plays each screen's tune, while the window is the one in use. */
export function useMusic(): void {
  useLayoutEffect(() => {
    const look = (): void => {
      isInFront.value = !document.hidden && document.hasFocus();
    };
    const events = ['focus', 'blur', 'visibilitychange'];
    look();
    for (const type of events) window.addEventListener(type, look);
    let timer: number | undefined;
    const stop = wanted.subscribe(() => {
      clearTimeout(timer);
      // One level closes before the next asks for the same tune, which must not stop in between.
      timer = window.setTimeout(playWhatIsWanted, player ? 0 : FIRST_WAIT_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
      for (const type of events) window.removeEventListener(type, look);
    };
  }, []);
}
