import { signal } from '@preact/signals';
import { type ComponentType, createContext, h, type VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { useLatest } from './use-latest';

/** Each screen's loader, by name. The shell fills this in, so that any layer can open a screen without importing it. */
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface Screens {}

export type ScreenName = keyof Screens;
type PropsOf<Name extends ScreenName> =
  Awaited<ReturnType<Screens[Name]>> extends (props: infer Props) => unknown ? Props : never;

/** Props that take a while to make come as a promise, so that a later choice can overtake them. Null opens nothing. */
type Pending<Name extends ScreenName> = PropsOf<Name> | Promise<PropsOf<Name> | null>;

export interface OpenScreen {
  readonly key: number;
  readonly name: ScreenName;
  readonly node: VNode;
}

/** Screens under the top one stay mounted, so Back finds them as they were. */
export const stack = signal<readonly OpenScreen[]>([]);

export const ScreenKey = createContext<number | null>(null);

/** Each answers whether its screen may be closed. */
export const leaveGuards = signal<ReadonlyMap<number | null, () => Promise<boolean>>>(new Map());

let screens: Partial<Screens> = {};
let nextKey = 0;
let latestRequest = 0;
let asking = false;

async function load<Name extends ScreenName>(name: Name, props: Pending<Name>): Promise<OpenScreen | null> {
  const [component, ready] = await Promise.all([screens[name]?.(), props]);
  if (!component) throw new Error(`There is no ${name} screen here.`);
  return ready ? { key: nextKey++, name, node: h(component as ComponentType, ready as object) } : null;
}

/** Whether every screen above the first `kept` may be closed. Each that has something to lose asks the user. */
export async function mayLeave(kept: number): Promise<boolean> {
  if (asking) return false;
  asking = true;
  try {
    for (const { key } of stack.value.slice(kept).reverse()) {
      const guard = leaveGuards.value.get(key);
      if (guard && !(await guard())) return false;
    }
    return true;
  } finally {
    asking = false;
  }
}

async function show(kept: number, next?: Promise<OpenScreen | null>): Promise<void> {
  const request = ++latestRequest;
  const added = next && (await next);
  // A screen that was slow to load must not cover what the user has asked for since.
  if (request !== latestRequest || added === null) return;
  if (await mayLeave(kept)) stack.value = [...stack.value.slice(0, kept), ...(added ? [added] : [])];
}

export function startNavigation(all: Partial<Screens>): Promise<void> {
  screens = all;
  return openScreen('home', {});
}

/** A shared page has only some of the screens, and offers no way to the others. */
export function hasScreen(name: ScreenName): boolean {
  return name in screens;
}

/** Opens a screen over the current one, or in place of one of its own kind. */
export function openScreen<Name extends ScreenName>(name: Name, props: Pending<Name>): Promise<void> {
  return show(stack.value.length - Number(stack.value.at(-1)?.name === name), load(name, props));
}

export function replaceScreen<Name extends ScreenName>(name: Name, props: Pending<Name>): Promise<void> {
  return show(Math.max(1, stack.value.length - 1), load(name, props));
}

/** Closes every screen but Home first. */
export function openFromHome<Name extends ScreenName>(name: Name, props: Pending<Name>): Promise<void> {
  return show(1, load(name, props));
}

export function goBack(): Promise<void> {
  return show(Math.max(1, stack.value.length - 1));
}

export function goHome(): Promise<void> {
  return show(1);
}

/** Whether this component's screen is the one on top. Outside any screen, it is. */
export function useIsShown(): boolean {
  const key = useContext(ScreenKey);
  return key === null || stack.value.at(-1)?.key === key;
}

/** False on the first screen, which has nothing under it. */
export function useCanGoBack(): boolean {
  return useContext(ScreenKey) !== stack.value[0]?.key;
}

/** While `guard` is given, it is asked before this screen or the window closes. */
export function useLeaveGuard(guard: (() => Promise<boolean>) | null): void {
  const key = useContext(ScreenKey);
  const latest = useLatest(guard);
  const guarding = guard !== null;
  useLayoutEffect(() => {
    if (!guarding) return undefined;
    leaveGuards.value = new Map(leaveGuards.value).set(key, async () => latest.current?.() ?? true);
    return () => {
      leaveGuards.value = new Map([...leaveGuards.value].filter(([guarded]) => guarded !== key));
    };
  }, [key, guarding, latest]);
}
