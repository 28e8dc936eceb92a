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

function Volume(props: { label: string; value: number; onChange(value: number): unknown }): JSX.Element {
  return (
    <label class="row volume">
      <span>{props.label}</span>
      <input
        class="spacer"
        type="range"
        max={100}
        step={5}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function SoundPanel(): JSX.Element {
  const { volume, music, muted, captions } = preferences.value;
  return (
    <section class="panel on-cream form">
      <h2>Sound</h2>
      <Volume label="Effects" value={volume} onChange={setVolume} />
      <Volume label="Music" value={music} onChange={(value) => changePreferences({ music: value })} />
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
