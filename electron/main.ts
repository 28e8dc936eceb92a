import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => new BrowserWindow().loadFile(join(__dirname, '../renderer/index.html')));
