import type { JSX } from 'preact';
import type { Design } from '../../../core/level/design';
import type { Change } from '../../../core/marking/decisions/decision';
import { noteText } from '../../../core/marking/overview';
import type { OpenedWork } from '../../../core/marking/pupils/open-work';
import { flagsOf, type PupilResult } from '../../../core/marking/pupils/result';
import { Button } from '../../kit/controls/button';
import { withProgress } from '../../kit/controls/with-progress';
import { openScreen } from '../../platform/navigation';
import { askAboutLevel } from '../opening/asking/asking-dialog';
import type { ClassMarking } from './class-marking';
import { MazeSketch, Verdict } from './verdict';

interface WorkProps {
  readonly marking: ClassMarking;
  readonly result: PupilResult;
  readonly decide: (change: Change) => void;
}

/** What a pupil handed in, and the ways to look closer. */
export function PupilWork({ marking, result, decide }: WorkProps): JSX.Element {
  const { key, label: title, overview, mazes, files, waitsFor, outdated } = result;
  const read = (): Promise<OpenedWork['level'] | null> =>
    withProgress('Reading the maze', ({ signal }) => marking.levelOf(key, signal));
  const withDesign = (use: (design: Design) => Promise<unknown>) => async (): Promise<void> => {
    const level = await read();
    if (level === null) return;
    if (!level?.reading.ok) throw new Error('The files have changed. Mark them again.');
    await use(level.reading.design);
  };
  const ask = async (): Promise<void> => {
    const level = await read();
    const answers =
      level && (await askAboutLevel({ files: level.files, answers: level.answers, doneLabel: 'Mark it' }));
    if (answers) decide({ answers });
  };
  const counting = mazes.find(({ path }) => path === files[0]?.path);
  return (
    <div class="pupil-work scrolls">
      {overview?.maze && <MazeSketch result={result} />}
      <p class="row">
        <Verdict result={result} />
        {mazes.length < 2 && <bdi class="soft">{files[0]?.own}</bdi>}
      </p>
      <div class="row">
        {waitsFor === 'answer' && (
          <Button kind="primary" icon="help" onClick={ask}>
            Answer the question
          </Button>
        )}
        {overview?.maze && (
          <>
            <Button
              icon="play"
              onClick={withDesign((design) => openScreen('maze', { design, title, practice: true }))}
            >
              Play
            </Button>
            <Button
              icon="pencil"
              label="Edit a copy"
              onClick={withDesign((design) => openScreen('editor', { design }))}
            />
            <Button
              icon="print"
              label="Print"
              onClick={withDesign(async (design) =>
                (await import('../print/print-level')).printLevels([{ design, title }]),
              )}
            />
          </>
        )}
        {counting && waitsFor !== 'answer' && (
          <Button icon="eye" label="How it was read" onClick={ask}>
            {!overview?.maze && 'How it was read'}
          </Button>
        )}
      </div>
      {mazes.length > (counting ? 1 : 0) && (
        <label class="class-field">
          Maze that counts
          <select
            value={counting?.own ?? ''}
            onChange={({ currentTarget }) => decide({ maze: currentTarget.value })}
          >
            {mazes.map(({ own, path }) => (
              <option key={path} value={own}>
                {own}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="pupil-notes">
        {flagsOf(result)
          .filter(({ kind }) => kind !== 'mazes' && kind !== 'changed')
          .map(({ kind, text }, index) => (
            <p key={index} class={`class-flag is-${kind}`}>
              {text}
            </p>
          ))}
        {outdated && (
          <Button icon="check" onClick={() => decide({ confirm: true })}>
            {outdated === 'choice' ? 'My choice stands' : 'My mark stands'}
          </Button>
        )}
        {overview?.notes.map((note, index) => (
          <p key={index}>{noteText(note)}</p>
        ))}
      </div>
    </div>
  );
}
