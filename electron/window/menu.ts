import { app, dialog, Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMANDS, type Command } from '../../core/bridge/app-calls';
import { mainWindow, page, push } from '../page/page';
import { DEV_SERVER } from '../page/page-scheme';
import { clearRecent, onRecentChange, type RecentEntry, recentLevels } from '../stored/recent';
import { deliverLaunch } from './launch';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

function item(command: Command, label: string, accelerator?: string): MenuItemConstructorOptions {
  return {
    id: command,
    label,
    accelerator,
    enabled: page.commands.has(command),
    click: () => push('command', command),
  };
}

function recentItems(recent: readonly RecentEntry[]): MenuItemConstructorOptions[] {
  return [
    // A lone ampersand would vanish into a mnemonic.
    ...recent.map(({ title, paths }) => ({
      label: title.slice(0, 60).replaceAll('&', '&&'),
      click: () => deliverLaunch({ files: paths }),
    })),
    SEPARATOR,
    { label: 'Clear the List', enabled: recent.length > 0, click: () => void clearRecent() },
  ];
}

function showAbout(): void {
  void dialog.showMessageBox(mainWindow(), {
    title: `About ${app.name}`,
    message: `${app.name} ${app.getVersion()}`,
    detail: `Draw a maze in a spreadsheet, then play it.\nFree software under the MIT licence, on Electron ${process.versions.electron}.`,
  });
}

function template(recent: readonly RecentEntry[]): MenuItemConstructorOptions[] {
  const isMac = process.platform === 'darwin';
  // There, even the system's own keys work only through an item: Cmd+Q and H, Cmd+M, and Cmd+A in a text field.
  const onMac = (role: MenuItemConstructorOptions['role']): MenuItemConstructorOptions[] =>
    isMac ? [{ role }] : [];
  return [
    ...onMac('appMenu'),
    {
      label: '&File',
      submenu: [
        item('new-level', 'Draw a Maze', 'CmdOrCtrl+N'),
        item('open', 'Open a Maze…', 'CmdOrCtrl+O'),
        { id: 'recent', label: 'Open Recent', submenu: recentItems(recent) },
        item('paste-level', 'Play Copied Cells'),
        item('class-folder', 'Mark a Class', 'CmdOrCtrl+Shift+O'),
        SEPARATOR,
        item('save', 'Save', 'CmdOrCtrl+S'),
        item('save-as', 'Save As…', 'CmdOrCtrl+Shift+S'),
        item('print', 'Print or Export…', 'CmdOrCtrl+P'),
        item('share', 'Share as a Web Page…'),
        SEPARATOR,
        {
          label: 'Save a Template',
          submenu: [item('template-workbook', 'As a Workbook…'), item('template-csv', 'As a CSV File…')],
        },
        item('workshop', 'Save a Workshop Page…'),
        item('import-runs', 'Import Runs…'),
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('undo', 'Undo', 'CmdOrCtrl+Z'),
        item('redo', 'Redo', 'CmdOrCtrl+Shift+Z'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        ...onMac('selectAll'),
      ],
    },
    {
      label: '&View',
      submenu: [
        item('home', 'Home'),
        item('leaderboards', 'Leaderboards', 'CmdOrCtrl+L'),
        item('settings', 'Settings', 'CmdOrCtrl+,'),
        SEPARATOR,
        { role: 'togglefullscreen' },
        ...(DEV_SERVER ? ([{ role: 'reload' }, { role: 'toggleDevTools' }] as const) : []),
      ],
    },
    ...onMac('windowMenu'),
    { label: '&Help', submenu: [item('help', 'How to Play', 'F1'), { label: 'About', click: showAbout }] },
  ];
}

function buildMenu(recent: readonly RecentEntry[]): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(recent)));
}

export function installMenu(recent: readonly RecentEntry[]): void {
  onRecentChange(() => void recentLevels().then(buildMenu));
  buildMenu(recent);
}

export function offerCommands(commands: readonly Command[]): void {
  page.commands = new Set(commands);
  for (const command of COMMANDS) {
    const menuItem = Menu.getApplicationMenu()?.getMenuItemById(command);
    if (menuItem) menuItem.enabled = page.commands.has(command);
  }
}
