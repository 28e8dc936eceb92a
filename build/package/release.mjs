import { join, relative } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { findRuntime } from '../runtime/find.mjs';
import { officialFor } from '../runtime/official.mjs';
import { fromRoot } from '../support/paths.mjs';
import { findOnPath, say } from '../support/run.mjs';
import { inspectStep } from '../support/stale.mjs';
import { ELECTRON_LIBRARIES, installMissing, missingPrograms } from '../support/system-packages.mjs';
import { builderConfig, fileAssociations } from './config.mjs';
import { ICON_SOURCE, ICONS } from './icons.mjs';

/**
 * electron-builder's own target downloads its tools from GitHub; this one needs only dpkg.
 * It also makes chrome-sandbox setuid root, which lets the app start where user namespaces are restricted.
 * @param {string} folder The packaged app.
 * @returns {Promise<string[]>}
 */
async function makeDeb(folder) {
  // @ts-expect-error The library has no types.
  const { default: createInstaller } = await import('electron-installer-debian');
  const { packagePaths } = await createInstaller({
    src: folder,
    dest: fromRoot('release'),
    arch: process.arch === 'x64' ? 'amd64' : process.arch,
    bin: manifest.name,
    section: 'games',
    description: 'Draw a maze in a spreadsheet, then play it',
    productDescription: manifest.description,
    depends: ELECTRON_LIBRARIES,
    compression: 'gzip',
    icon: { ...ICONS, scalable: ICON_SOURCE },
    desktopTemplate: fromRoot('build/package/menu-entry.ejs'),
    mimeType: Object.values(await fileAssociations()),
  });
  return packagePaths;
}

/** @typedef {import('../runtime/find.mjs').Runtime} Runtime */

const ARCH = process.arch === 'x64' ? '' : `-${process.arch}`;
const PLATFORMS = {
  linux: {
    folder: `linux${ARCH}-unpacked`,
    executable: manifest.name,
    usual: ['tar.gz', 'deb'],
    others: ['AppImage'],
  },
  win32: {
    folder: `win${ARCH}-unpacked`,
    executable: `${manifest.productName}.exe`,
    usual: ['portable', 'nsis'],
    others: [],
  },
  darwin: {
    folder: `mac${ARCH}`,
    executable: `${manifest.productName}.app/Contents/MacOS/${manifest.productName}`,
    usual: ['dmg'],
    others: [],
  },
};
const platform =
  PLATFORMS[process.platform === 'win32' || process.platform === 'darwin' ? process.platform : 'linux'];
const FOLDER = fromRoot('release', platform.folder);

export const PACKAGED_EXECUTABLE = join(FOLDER, platform.executable);

/** @param {Runtime} runtime */
function inspectPackage(runtime) {
  const inputs = ['out', 'build', 'package.json', 'LICENSE', 'THIRD-PARTY-NOTICES.md'];
  return inspectStep({
    stamp: fromRoot('out/package.stamp'),
    inputs: [runtime.executable, ...inputs.map((path) => fromRoot(path))],
    outputs: [FOLDER],
  });
}

/** Packs the app's folder, and then any other targets. @param {Runtime} runtime @param {string[]} targets */
async function pack(runtime, targets) {
  const step = inspectPackage(runtime);
  // Other users must be able to read what gets installed.
  process.umask(0o022);
  const { archFromString, build, Platform } = await import('electron-builder');
  const files = await build({
    projectDir: fromRoot(),
    config: await builderConfig(runtime),
    targets: Platform.current().createTarget(['dir', ...targets], archFromString(runtime.arch)),
    publish: 'never',
  });
  if (runtime.arch === process.arch) step.markDone();
  return files;
}

/** Schools have Macs with Intel's processors and with Apple's, and either can pack for the other. */
async function packForOtherMacs() {
  const arch = process.arch === 'arm64' ? 'x64' : 'arm64';
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH)
    return pack(findRuntime(process.env, [officialFor(arch)]), ['dmg']);
  say(`There is no dmg for ${arch}, as ELECTRON_OVERRIDE_DIST_PATH names only one runtime.`);
  return [];
}

/** @param {Runtime} runtime */
export async function packageIfStale(runtime) {
  if (inspectPackage(runtime).isStale) await pack(runtime, []);
}

/** @param {Runtime} runtime @param {string[]} named With none, this system's usual targets. */
export async function makeRelease(runtime, named) {
  const known = ['dir', ...platform.usual, ...platform.others];
  const unknown = named.find((target) => !known.includes(target));
  if (unknown)
    throw new Error(`"${unknown}" can't be built on this system. Choose from: ${known.join(', ')}.`);
  const targets = named.length > 0 ? named : platform.usual;

  const wantsDeb = targets.includes('deb');
  if (wantsDeb) installMissing(missingPrograms(['dpkg-deb']));
  if (targets.includes('tar.gz')) useSystemArchiver();
  const files = await pack(
    runtime,
    targets.filter((target) => target !== 'deb' && target !== 'dir'),
  );
  if (targets.includes('dmg')) files.push(...(await packForOtherMacs()));
  if (wantsDeb) {
    say('Making the .deb.');
    files.push(...(await makeDeb(FOLDER)));
  }

  for (const path of [FOLDER, ...files]) console.log(relative(fromRoot(), path));
  if (runtime.isFallback) {
    const declared = manifest.devDependencies.electron;
    say(
      `These carry Electron ${runtime.version}, not the declared ${declared}. They are for testing, not for release.`,
    );
  }
}

/** electron-builder would download its 7-Zip from GitHub. Debian 13 calls the program 7z. */
function useSystemArchiver() {
  // Its usual level, 9, takes minutes longer to save a few percent.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  if (process.env.ELECTRON_BUILDER_7ZIP_PATH) return;
  if (!findOnPath('7z')) installMissing(missingPrograms(['7zz']));
  process.env.ELECTRON_BUILDER_7ZIP_PATH = findOnPath('7zz') ?? findOnPath('7z');
}
