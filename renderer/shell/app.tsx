import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useDraftRecovery } from '../features/editor/files/use-draft-recovery';
import { useUndoCommands } from '../kit/input/controls';
import { connectMenu, useCommand } from '../platform/commands';
import { call } from '../platform/host';
import { goHome, leaveGuards, mayLeave, openScreen } from '../platform/navigation';
import { startAfresh } from '../play/leave-run';
import { type LevelAction, LevelActions } from '../play/level-actions';
import { useWaysIn } from './launch';
import { ScreenStack } from './screen-stack';

const LEVEL_ACTIONS: readonly LevelAction[] = [
  {
    command: 'print',
    label: 'Print',
    icon: 'print',
    run: async (level) => (await import('../features/print/print-level')).printLevels([level]),
  },
  {
    command: 'share',
    label: 'Share',
    icon: 'share',
    run: async (level) => (await import('../features/sharing/share-dialog')).shareLevel(level),
  },
];

async function closeWindow(): Promise<void> {
  if (await mayLeave(0)) await call('app.close');
}

export function App(): JSX.Element {
  useCommand('home', goHome);
  useCommand('new-level', () => startAfresh('editor', {}));
  useCommand('class-folder', () => startAfresh('classFolder', {}));
  useCommand('import-runs', async () => (await import('../features/scores/import-runs')).importRuns());
  useCommand('template-workbook', async () =>
    (await import('../features/editor/files/save-level')).saveTemplate('workbook'),
  );
  useCommand('template-csv', async () =>
    (await import('../features/editor/files/save-level')).saveTemplate('csv'),
  );
  useCommand('workshop', async () =>
    (await import('../features/assignment/assignment-form')).saveWorkshop(null),
  );
  useCommand('leaderboards', () => openScreen('leaderboards', {}));
  useCommand('settings', () => openScreen('settings', {}));
  useCommand('help', () => openScreen('help', {}));
  useCommand('close', leaveGuards.value.size > 0 ? closeWindow : null);
  useLayoutEffect(connectMenu, []);
  useUndoCommands(null);
  useWaysIn();
  useDraftRecovery();
  return (
    <LevelActions.Provider value={LEVEL_ACTIONS}>
      <ScreenStack />
    </LevelActions.Provider>
  );
}
