import type { ComponentChildren, JSX, TargetedFocusEvent, TargetedKeyboardEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { CanvasEvents, Painter } from '../kit/canvas/painter';
import { caption, LOSS_SOUND, prepareSounds, type Sound, WIN_SOUND } from '../kit/sound/sound';
import { highContrast } from '../platform/preferences';
import './play.css';

interface StageProps {
  readonly painter: Painter;
  /** A game's. Without them, the audio device stays closed. */
  readonly sounds?: readonly Sound[];
  /** What a screen reader calls the playfield. */
  readonly label: string;
  /** A replay takes no keys. */
  readonly watching?: boolean;
  readonly events?: CanvasEvents;
  /** Laid over the canvas. */
  readonly children?: ComponentChildren;
}

const PICTURE = { role: 'img' } as const;
/** Only this role hands a screen reader's keys to the game. */
const PLAYFIELD = {
  role: 'application',
  tabIndex: 0,
  'data-autofocus': true,
  onKeyUp: ({ key, currentTarget }: TargetedKeyboardEvent<HTMLCanvasElement>) => {
    if (key === 'Tab') currentTarget.toggleAttribute('data-tabbed-to', true);
  },
  onBlur: ({ currentTarget }: TargetedFocusEvent<HTMLCanvasElement>) =>
    currentTarget.removeAttribute('data-tabbed-to'),
} as const;

export function Stage({ painter, sounds, label, watching, events, children }: StageProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? painter.attach(canvas.current) : undefined), [painter]);
  useEffect(() => highContrast.subscribe(() => painter.request()), [painter]);
  useEffect(() => {
    if (sounds) void prepareSounds([...sounds, WIN_SOUND, LOSS_SOUND]);
  }, [sounds]);
  return (
    <div class="stage">
      {children}
      <canvas ref={canvas} aria-label={label} {...(watching ? PICTURE : PLAYFIELD)} {...events} />
      <p class="caption" aria-hidden="true">
        {caption}
      </p>
    </div>
  );
}
