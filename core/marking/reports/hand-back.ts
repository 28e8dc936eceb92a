import { zipOf } from '../../sheets/write/zip-files';
import { count, plainText } from '../../text/words';
import { CannotMark } from '../hand-ins/limits';
import { noticeOf, type PupilResult } from '../pupils/result';
import { feedbackPage } from './feedback';

export interface HandBack {
  readonly bytes: Uint8Array;
  /** Such as "12 feedback pages". */
  readonly holds: string;
  /** For the teacher: how to upload it, and who was left out. */
  readonly notices: readonly string[];
}

const UPLOADS = {
  moodle:
    'In Moodle, enable "Feedback files" and upload the worksheet first. Then choose "Upload multiple feedback files in a zip".',
  canvas:
    'In Canvas, choose "Re-Upload Submissions". This is untried, and Canvas may name each page after the pupil\'s own file.',
};

/** Each matches the end of what the platform put before a file's own name. */
const MOODLE_FOLDER = /([^/]*)_(\d+)_assignsubmission_[a-z]+(_(?=\/))?[_/]?$/;
const CANVAS_START = /([^/]+_\w+)_(\d{3,})_$/;

/** Where the platform looks for this pupil's feedback. It goes by the download's ids, which may be a team's. */
function entryOf({ platform, files, otherFiles }: PupilResult): string | undefined {
  const starts = [...files, ...otherFiles].map(({ path, own }) =>
    plainText(path.normalize().slice(0, -own.length)).replaceAll('\\', ' '),
  );
  const matches = (pattern: RegExp): RegExpExecArray[] =>
    starts.map((start) => pattern.exec(start)).filter((match) => match !== null);
  if (platform === 'moodle') {
    const [, name, id, end = ''] = matches(MOODLE_FOLDER)[0] ?? [];
    // Moodle takes whatever follows the first underscore for the id.
    return id && `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file${end}/feedback.html`;
  }
  if (platform !== 'canvas') return undefined;
  // File ids grow with time, so the highest is of the current submission.
  const [, pupil, file] =
    matches(CANVAS_START).sort((one, other) => Number(other[2]) - Number(one[2]))[0] ?? [];
  return file && `${pupil.replace(/^LATE_|_(LATE|late)(?=_)/, '')}_${file}_feedback.html`;
}

/** Throws `CannotMark` unless some of the hand-ins came from a platform that takes a zip back. */
export function checkHandBack(results: readonly PupilResult[]): void {
  if (!results.some(entryOf))
    throw new CannotMark(
      'Only a download from Moodle or Canvas can be handed back in one upload. Save a page for each pupil instead.',
    );
}

/** A feedback page for each hand-in, named so that Moodle or Canvas gives each to its pupil. */
export function handBack(results: readonly PupilResult[]): HandBack {
  checkHandBack(results);
  const sent = results.filter((result) => entryOf(result) && !result.isOthers);
  function* pages(): Generator<[string, string[]]> {
    for (const result of sent) yield [entryOf(result) ?? '', [feedbackPage(result)]];
  }
  const waiting = sent.filter(({ waitsFor }) => waitsFor);
  const givenAway = results.filter(({ isOthers }) => isOthers);
  const withoutId = results.filter((result) => result.verdict !== 'missing' && !entryOf(result));
  const notices = [
    ...Object.entries(UPLOADS).flatMap(([name, how]) =>
      sent.some((one) => one.platform === name) ? how : [],
    ),
    ...noticeOf("With no mark on the page, as it isn't final", waiting),
    ...noticeOf('Left out, as it would go to the classmate who sent it in', givenAway),
    ...noticeOf("Left out, as their files' names hold no id to send it to", withoutId),
  ];
  return { bytes: zipOf(pages()), holds: count(sent.length, 'feedback page'), notices };
}
