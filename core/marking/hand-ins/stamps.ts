import { crc32 } from '@exodus/bytes/crc.js';
import { isWorkbookName } from '../../sheets/formats/formats';
import { listZip } from '../../sheets/formats/parsing/zip';
import type { Download } from './download';
import { DRAFT, type LoadedFile } from './hand-in';
import { MAX_PUPIL_BYTES } from './limits';
import { bytesOf, isZipName } from './listing';

/** Where a workbook says when it was saved. Google writes that afresh at each download. */
const DATED_PART = /^docProps\/|^meta\.xml$/;

/** A short text that changes when any of the values does. Decisions are kept by it, so it must never change. */
export function stampOf(values: readonly unknown[]): string {
  return crc32(new TextEncoder().encode(JSON.stringify(values))).toString(16);
}

/** Stands for what a file holds, whether it lies in a zip or a folder and whenever it was downloaded. */
async function fileStamp(file: LoadedFile): Promise<string> {
  if (!('content' in file)) return stampOf([file.size]);
  const { content } = file;
  if (isZipName(file.own) || isWorkbookName(file.own)) {
    try {
      const parts = listZip(await bytesOf(content, MAX_PUPIL_BYTES)).filter(
        ({ name }) => !DATED_PART.test(name),
      );
      return stampOf(parts.map(({ checksum }) => checksum).sort());
    } catch {
      // One that is damaged, or no zip, is told by its bytes.
    }
  }
  return stampOf([content instanceof Uint8Array ? crc32(content) : content.checksum]);
}

/** Those of all the files but drafts, in an order that doesn't depend on their names. */
export async function handedStamps(files: readonly LoadedFile[]): Promise<string[]> {
  return (await Promise.all(files.filter(({ version }) => version !== DRAFT).map(fileStamp))).sort();
}

/** A stamp of each pupil's files, by their key. */
export type ClassIdentity = Readonly<Record<string, string>>;

export async function identityOf({ handIns, load }: Download): Promise<ClassIdentity> {
  const stamps: [string, string][] = [];
  for (const { key } of handIns.filter(({ files }) => files.length > 0)) {
    // The same file handed in for another assignment has another id on Canvas, and another folder on Teams.
    const files = (await load(key)).map(
      async (file) => `${file.own} ${file.serial} ${await fileStamp(file)}`,
    );
    stamps.push([key, stampOf((await Promise.all(files)).sort())]);
  }
  return Object.fromEntries(stamps);
}
