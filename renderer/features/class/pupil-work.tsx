import type { JSX } from 'preact';
import type { Design } from '../../../core/level/design';
import type { TeacherAction } from '../../../core/marking/decision';
import { noteText } from '../../../core/marking/overview';
import type { OpenedWork } from '../../../core/marking/pupils/open-work';
import { flagsOf, type PupilResult } from '../../../core/marking/pupils/result';
import { Button } from '../../kit/controls/button';
import { withProgress } from '../../kit/controls/with-progress';
import { call } from '../../platform/host';
import { openScreen } from '../../platform/navigation';
import { askAboutLevel } from '../opening/asking/asking-dialog';
import type { ClassMarking } from './class-marking';
import { flagLabel, MazeSketch, Verdict } from './rows';

interface WorkProps {
  readonly marking: ClassMarking;
  readonly result: PupilResult;
  readonly decide: (change: TeacherAction) => void;
}

/** What a pupil handed in, and the ways to look closer. */
export function PupilWork({ marking, result, decide }: WorkProps): JSX.Element {
  const { key, label: title, overview, mazes, files, waitsFor, outdated, doubt } = result;
  const handed = marking.view.value?.handIns.find((one) => one.key === key)?.files ?? [];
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
  const flags = flagsOf(result);
  const urgent = flags.filter(({ kind }) => kind === 'waiting' || kind === 'outdated');
  // The fields beside them show which maze counts, and a changed mark.
  const others = flags.filter((flag) => !urgent.includes(flag) && !['mazes', 'changed'].includes(flag.kind));
  return (
    <div class="pupil-work scrolls">
      {(waitsFor || outdated) && (
        <div class="pupil-notes">
          {urgent.map(flagLabel)}
          <div class="row">
            {(waitsFor === 'answer' || doubt === 'leftOut') && (
              <Button kind="primary" icon="help" onClick={ask}>
                {doubt ? 'Say what it is' : 'Answer the question'}
              </Button>
            )}
            {doubt === 'mazes' && counting && (
              <Button kind="primary" icon="check" onClick={() => decide({ maze: counting.own })}>
                This one counts
              </Button>
            )}
            {outdated && (
              <Button kind="primary" icon="check" onClick={() => decide({ confirm: true })}>
                {`My ${{ choice: 'choice', comment: 'comment', work: 'mark', assignment: 'mark' }[outdated]} stands`}
              </Button>
            )}
          </div>
        </div>
      )}
      {overview?.maze && <MazeSketch result={result} />}
      <div class="row">
        <Verdict result={result} />
        <span class="spacer" />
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
      <div class="row pupil-files">
        {handed.map(({ path, own }) => (
          <Button
            key={path}
            icon="file"
            label={`Open ${own}`}
            onClick={() => call('class.showFile', { id: marking.id, key, path })}
          >
            {overview?.maze ? own : `Open ${own}`}
          </Button>
        ))}
      </div>
      <div class="pupil-notes">
        {others.map(flagLabel)}
        {overview?.notes.map((note, index) => (
          <p key={index}>{noteText(note)}</p>
        ))}
      </div>
    </div>
  );
}
