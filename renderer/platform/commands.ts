import { computed, signal } from '@preact/signals';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Command } from '../../core/bridge/app-calls';
import { call, onPush } from './host';
import { ScreenKey, useIsShown } from './navigation';
import { reportFailure } from './toasts';
import { useLatest } from './use-latest';

interface CommandOffer {
  readonly command: Command;
  readonly run: () => unknown;
  readonly ofScreen: boolean;
}

const offers = signal<readonly CommandOffer[]>([]);

/** A screen's offer takes the place of the app's own. */
export function runCommand(command: Command): void {
  const matching = offers.value.filter((offer) => offer.command === command);
  void reportFailure(async () => (matching.find((offer) => offer.ofScreen) ?? matching[0])?.run());
}

/** Answers a menu item while this screen is shown. With null, the item is not offered. */
export function useCommand(command: Command, run: (() => unknown) | null): void {
  const latest = useLatest(run);
  const ofScreen = useContext(ScreenKey) !== null;
  const offered = useIsShown() && run !== null;
  useLayoutEffect(() => {
    if (!offered) return undefined;
    const offer = { command, ofScreen, run: () => latest.current?.() };
    offers.value = [...offers.value, offer];
    return () => {
      offers.value = offers.value.filter((other) => other !== offer);
    };
  }, [command, offered, ofScreen, latest]);
}

/** Keeps the menu in step with what is offered. Returns the way to stop. */
export function connectMenu(): () => void {
  const offered = computed(() => [...new Set(offers.value.map((offer) => offer.command))]);
  const stops = [
    offered.subscribe((commands) => void call('app.offerCommands', commands)),
    onPush('command', runCommand),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
