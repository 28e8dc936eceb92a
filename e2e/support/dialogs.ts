import type { ElectronApplication } from 'playwright';

/** From now on the open dialog answers with these paths. With none, it is cancelled. */
export async function chooseInDialog(app: ElectronApplication, paths: readonly string[]) {
  await app.evaluate(
    ({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
    },
    [...paths],
  );
}

/** From now on the save dialog answers with this path. With null, it is cancelled. */
export async function saveInDialog(app: ElectronApplication, path: string | null) {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: filePath === null, filePath: filePath ?? '' });
  }, path);
}
