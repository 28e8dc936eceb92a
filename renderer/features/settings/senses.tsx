import type { JSX } from 'preact';
import { Switch } from '../../kit/controls/switch';
import { playSound, prepareSounds, type Sound } from '../../kit/sound/sound';
import { changePreferences, highContrast, preferences, reducedMotion } from '../../platform/preferences';
import './settings.css';

const SAMPLE: Sound = { notes: [{ pitch: 659, length: 0.2, wave: 'triangle' }] };

async function setVolume(volume: number): Promise<void> {
  changePreferences({ volume });
  await prepareSounds();
  playSound(SAMPLE);
}

export function SoundPanel(): JSX.Element {
  const { volume, muted, captions } = preferences.value;
  return (
    <section class="panel on-cream form">
      <h2>Sound</h2>
      <label class="row volume">
        Volume
        <input
          class="spacer"
          type="range"
          max={100}
          step={5}
          value={volume}
          onChange={(event) => void setVolume(event.currentTarget.valueAsNumber)}
        />
      </label>
      <Switch label="Mute" on={muted} onChange={(on) => changePreferences({ muted: on })} />
      <Switch
        label="Captions"
        detail="Shows each sound in words."
        on={captions}
        onChange={(on) => changePreferences({ captions: on })}
      />
    </section>
  );
}

export function SightSwitches(): JSX.Element {
  return (
    <>
      <Switch
        label="Reduced motion"
        detail="No gliding, sparkles or pop-ups that bounce."
        on={reducedMotion.value}
        onChange={(on) => changePreferences({ reducedMotion: on })}
      />
      <Switch
        label="High contrast"
        detail="Plain walls and strong edges."
        on={highContrast.value}
        onChange={(on) => changePreferences({ highContrast: on })}
      />
    </>
  );
}
