import type { JSX } from 'preact';

/** Strokes on a 24 × 24 grid. */
const ICONS = {
  back: 'M19 12H5m6-7-7 7 7 7',
  next: 'M5 12h14m-6-7 7 7-7 7',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14m8-14v14',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3',
  restart: 'M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14',
  hint: 'M10 21h4m-5-4c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  sound: 'M4 9v6h4l5 4V5L8 9zm13 0q2 3 0 6m3-9q4 6 0 12',
  muted: 'M4 9v6h4l5 4V5L8 9zm13 .5 5 5m0-5-5 5',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  save: 'M4 4h13l3 3v13H4zm4 0v5h7M8 20v-6h8v6',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  share: 'M21 3 3 10l7 4 4 7zm0 0L10 14',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zm10-14 4 4',
  class: 'M9 3h6v4H9zM9 5H5v16h14V5h-4m-6 9 2 2 4-4',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 3v5m-4 0h8',
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6m-4 4v6',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 3.5m0 4.5v.1',
  player: 'M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-8 16-8 16 0',
  ghost: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm4.5-11v1m5-1v1',
  dice: 'M4 4h16v16H4zm4.5 4.5v.1m7-.1v.1M12 12v.1m-3.5 3.4v.1m7-.1v.1',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  map: 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14',
  shelf: 'M3 20h18M5 20V5h4v15m0-12h4v12m1.5-12.5 3.5-1L21 18',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3 2',
  export: 'M12 15V3M7 8l5-5 5 5M4 15v5h16v-5',
  import: 'M12 3v12m-5-5 5 5 5-5M4 15v5h16v-5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  check: 'm4 13 5 5L20 6',
  close: 'M6 6l12 12m0-12L6 18',
  plus: 'M12 5v14m-7-7h14',
  minus: 'M5 12h14',
  warning: 'M12 3 2 20h20zm0 7v4m0 3v.1',
  file: 'M6 3h8l5 5v13H6zm7 0v6h6',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
} as const;

/** One of the shared icons, or a feature's own strokes. */
export type IconShape = keyof typeof ICONS | { readonly path: string };

export function Icon({ shape }: { shape: IconShape }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof shape === 'string' ? ICONS[shape] : shape.path} />
    </svg>
  );
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <svg key={star} class={star <= count ? 'earned' : ''} viewBox="0 0 24 24" aria-hidden="true">
          <path d="m12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6L12 17.7l-5.9 3.1 1.1-6.6L2.5 9.5 9 8.5z" />
        </svg>
      ))}
    </span>
  );
}
