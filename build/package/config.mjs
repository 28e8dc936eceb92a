import { rmSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

/** electron-builder fills in the names in braces. */
const fileName = (kind = '') => `\${name}-\${version}-\${os}-\${arch}${kind}.\${ext}`;

/**
 * The media type of each extension that the game opens. It loads late, as a fresh clone has no tsx yet.
 * @returns {Promise<Record<string, string>>}
 */
export async function fileAssociations() {
  const { tsImport } = await import('tsx/esm/api');
  const { ASSOCIATIONS } = await tsImport('../../core/sheets/formats/formats.ts', import.meta.url);
  return Object.fromEntries(ASSOCIATIONS);
}

/**
 * @param {import('../runtime/find.mjs').Runtime} runtime
 * @returns {Promise<import('electron-builder').Configuration>}
 */
export async function builderConfig(runtime) {
  const associated = await fileAssociations();
  return {
    appId: 'app.captured-by-candy',
    electronDist: runtime.folder,
    electronVersion: runtime.version,
    directories: { output: 'release', buildResources: 'build' },
    artifactName: fileName(),
    files: ['out/{electron,page,preload,renderer,workshop}/**'],
    extraResources: ['LICENSE', 'THIRD-PARTY-NOTICES.md', { from: 'out/licenses.md', to: 'licenses.md' }],
    npmRebuild: false,
    publish: null,
    afterPack: ({ appOutDir, packager }) =>
      rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true }),
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      grantFileProtocolExtraPrivileges: false,
      // The app has no cookies, and encrypting none would still ask for the keyring's password.
      enableCookieEncryption: false,
      // Changing a fuse breaks the signature, without which Apple silicon won't start the app.
      resetAdHocDarwinSignature: true,
    },
    linux: {
      target: ['tar.gz', 'AppImage'],
      executableName: manifest.name,
      icon: 'build/icons',
      category: 'Game',
      mimeTypes: Object.values(associated),
      // The .deb takes its copyright file from here.
      extraFiles: ['LICENSE'],
    },
    // No file associations: on Windows they would take CSV files away from the spreadsheet program.
    win: { target: ['portable', 'nsis'], icon: 'build/icons/512x512.png' },
    portable: {
      artifactName: fileName('-portable'),
      requestExecutionLevel: 'user',
      // A folder for each launch, whatever the option's own description says. With one for all, a second
      // double-click would delete the files of the game that is running.
      unpackDirName: true,
    },
    nsis: { artifactName: fileName('-setup'), oneClick: false, allowToChangeInstallationDirectory: true },
    mac: {
      target: ['dmg'],
      icon: 'build/icons/512x512.png',
      category: 'public.app-category.puzzle-games',
      // These lie beside Electron.app, which is all that electron-builder takes from an unpacked runtime.
      extraResources: [
        { from: join(runtime.folder, 'LICENSE'), to: 'LICENSE.electron.txt' },
        { from: join(runtime.folder, 'LICENSES.chromium.html'), to: 'LICENSES.chromium.html' },
      ],
      fileAssociations: [
        { ext: Object.keys(associated), name: 'Maze sheet', role: 'Viewer', rank: 'Alternate' },
      ],
    },
  };
}
