import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ASSIGNMENT_ID } from '../../../core/page-format/page-mark';
import { whyTooBig } from '../../../core/sheets/formats/other-files';
import { failure, GLIMPSE_LENGTH } from '../../../core/sheets/formats/sheets-of';
import { MAX_FILE_BYTES } from '../../../core/sheets/limits';
import type { LevelRead, Message, SheetFile } from '../../../core/sheets/reading';
import { count } from '../../../core/text/words';
import { LiveLevel } from '../../features/opening/loading/live-level';
import { MessagesDialog } from '../../features/opening/messages-dialog';
import { LiveAsking, OpeningDialog } from '../../features/opening/opening-dialog';
import { prompt } from '../../kit/controls/prompts';
import { blockText } from '../shared-page/page-screens';

const UNREAD = "This can't be read. If it is a folder, choose the maze file inside it.";
const HAS_ASSIGNMENT =
  'This is an assignment, and this page already has your teacher’s. Choose only your maze.';

async function load(file: File): Promise<SheetFile | Message> {
  const { name, size } = file;
  const isTooBig = size > MAX_FILE_BYTES;
  const buffer = await (isTooBig ? file.slice(0, GLIMPSE_LENGTH) : file).arrayBuffer().catch(() => null);
  if (!buffer) return { file: name, message: UNREAD };
  const bytes = new Uint8Array(buffer);
  return isTooBig ? failure(name, whyTooBig(name, String.fromCharCode(...bytes))) : { name, bytes };
}

/** The editor holds only what was read, so whatever was left out is shown before it opens. */
function Opening({ live, done }: { live: LiveLevel; done: (read?: LevelRead) => void }): JSX.Element | null {
  const [asked, ask] = useState<Message>();
  const good = live.good.value;
  const isClear = good && good.reading.warnings.length === 0;
  useLayoutEffect(() => void (isClear && done(good.reading)));
  const assignment = live.latest.value?.assignment;
  if (assignment && JSON.parse(blockText(ASSIGNMENT_ID)))
    return (
      <MessagesDialog
        title="This can't be opened"
        problems={[{ file: assignment.name, message: HAS_ASSIGNMENT }]}
        warnings={[]}
        pictures={[]}
        onClose={() => done()}
      />
    );
  if (!good) return <OpeningDialog live={live} onClose={() => done()} />;
  if (isClear) return null;
  const back = (): void => ask(undefined);
  if (asked)
    return <LiveAsking live={live} loaded={good} pointOut={asked} onAnswered={back} onClose={back} />;
  const { warnings, pictures = [] } = good.reading;
  return (
    <MessagesDialog
      title={count(warnings.length, 'warning')}
      problems={[]}
      warnings={warnings}
      pictures={pictures}
      advice="Close this to go on with the maze as it was read."
      onAsk={ask}
      onClose={() => done(good.reading)}
    />
  );
}

/** The level that some files make, once its questions are settled. Undefined if there is none. */
export async function readGiven(chosen: readonly File[]): Promise<LevelRead | undefined> {
  const loaded = await Promise.all(chosen.map(load));
  const [files, problems] = [
    loaded.filter((one) => 'bytes' in one),
    loaded.filter((one) => 'message' in one),
  ];
  const live = new LiveLevel({ given: { files, problems } });
  const read = await prompt<LevelRead | undefined>((done) => <Opening live={live} done={done} />);
  live.close();
  return read;
}
