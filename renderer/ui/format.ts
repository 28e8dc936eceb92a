/** `1:05` */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `1:05.32` */
export function preciseTime(ms: number): string {
  return `${clockTime(ms)}.${String(Math.floor((ms % 1000) / 10)).padStart(2, '0')}`;
}
