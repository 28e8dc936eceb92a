import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { highContrast } from '../app/preferences';
import { caption, prepareSound } from '../sound/sound';
import type { Painter } from './painter';
import './play.css';

export type CanvasEvents = Pick<
  JSX.IntrinsicElements['canvas'],
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerLeave' | 'onWheel'
>;

interface StageProps {
  readonly painter: Painter;
  /** What a screen reader calls the playfield. */
  readonly label: string;
  readonly events?: CanvasEvents;
  /** Laid over the canvas. */
  readonly children?: ComponentChildren;
}

export function Stage({ painter, label, events, children }: StageProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? painter.attach(canvas.current) : undefined), [painter]);
  useEffect(() => highContrast.subscribe(() => painter.request()), [painter]);
  useEffect(() => void prepareSound(), []);
  return (
    <div class="stage">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: only this role hands a screen reader's keys to the game. */}
      <canvas ref={canvas} role="application" aria-label={label} tabIndex={0} data-autofocus {...events} />
      {children}
      <p class="caption" aria-hidden="true">
        {caption}
      </p>
    </div>
  );
}
