import { dirname, join } from 'node:path';
import { app, dialog, type OpenDialogOptions } from 'electron';
import { mainWindow } from '../page/page';
import { tokenFor } from '../page/tokens';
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

/** Null if the user cancelled. */
export async function chooseToken(options: OpenDialogOptions): Promise<string | null> {
  const paths = await chooseToOpen(options);
  return paths.length > 0 ? tokenFor(paths) : null;
}

const FILE_KINDS: Readonly<Record<string, string>> = { json: 'Runs', html: 'Web page', xlsx: 'Workbook' };

/** Null if the user cancelled. `name` has its extension, and may be users' text: it is made safe as a file name. */
export async function chooseToSave(title: string, name: string): Promise<string | null> {
  const extension = /\.(\w+)$/.exec(name)?.[1] ?? '';
  const safeName = name.replace(/[\\/:*?"<>|\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    title,
    defaultPath: join((await lastFolder()) ?? '', safeName),
    filters: [{ name: FILE_KINDS[extension] ?? extension.toUpperCase(), extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !filePath) return null;
  rememberFolderOf(filePath);
  return filePath;
}
