import { dirname, join } from 'node:path';
import { app, dialog, type OpenDialogOptions, type SaveDialogOptions } from 'electron';
import { mainWindow } from '../page/page';
import { windowFile } from '../stored/window-state';

/** With none, the system chooses where the dialog starts. */
async function lastFolder(): Promise<string | undefined> {
  try {
    return (await windowFile.read()).folder ?? app.getPath('documents');
  } catch {
    // Windows has no Documents folder while the server that it is redirected to is out of reach.
    return undefined;
  }
}

/** Electron forgets the folder between dialogs. Failing to note it is no reason to refuse the file. */
function rememberFolderOf(path: string): void {
  windowFile.update((stored) => ({ ...stored, folder: dirname(path) })).catch(() => {});
}

/** Empty if the user cancelled. */
export async function chooseToOpen(options: OpenDialogOptions): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(mainWindow(), {
    defaultPath: await lastFolder(),
    ...options,
  });
  if (canceled || filePaths.length === 0) return [];
  rememberFolderOf(filePaths[0]);
  return filePaths;
}

/** Null if the user cancelled. `name` may be users' text: it is made safe as a file name. */
export async function chooseToSave(name: string, options: SaveDialogOptions): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    defaultPath: join(
      (await lastFolder()) ?? '',
      name.replace(/[\\/:*?"<>|\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim(),
    ),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
    ...options,
  });
  if (canceled || !filePath) return null;
  rememberFolderOf(filePath);
  return filePath;
}
