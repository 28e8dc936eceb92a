import type { Calls, Host, Pushes } from '../../core/bridge/bridge';

let host: Host;
const pushes = new EventTarget();

/** Hands in the page's surroundings, before anything is asked of them. */
export function setHost(given: Host): void {
  host = given;
  host.listen((name, detail) => pushes.dispatchEvent(new CustomEvent(name, { detail })));
}

/** Asks the host. A failure is thrown, with a message that is fit to show. */
export async function call<Name extends keyof Calls>(
  name: Name,
  ...[payload]: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  const result = await host.call(name, payload);
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** Returns the way to stop listening. */
export function onPush<Name extends keyof Pushes>(
  name: Name,
  listener: (payload: Pushes[Name]) => void,
): () => void {
  const relay = (event: Event): void => listener((event as CustomEvent<Pushes[Name]>).detail);
  pushes.addEventListener(name, relay);
  return () => pushes.removeEventListener(name, relay);
}

export function dropFiles(files: readonly File[]): void {
  host.drop(files);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const watches = new Set<{ readonly token: string }>();

/** Calls back when one of a level's files changes. Returns the way to stop. */
export function watchLevel(token: string, onChange: () => void): () => void {
  const watch = { token };
  const tellHost = (): void =>
    void call(
      'levels.watch',
      Array.from(watches, (one) => one.token),
    );
  const stopListening = onPush('level-changed', (changed) => changed === token && onChange());
  watches.add(watch);
  tellHost();
  return () => {
    stopListening();
    if (watches.delete(watch)) tellHost();
  };
}
