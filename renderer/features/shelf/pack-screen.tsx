import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { answersAt, type PackNote, placeName } from '../../../core/packs/pack';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Page } from '../../kit/controls/page';
import { useCommand } from '../../platform/commands';
import { call } from '../../platform/host';
import { goBack, openScreen, replaceScreen, useIsShown } from '../../platform/navigation';
import { reportFailure } from '../../platform/toasts';
import { type LoadedPack, loadPack } from '../packs/load-pack';
import { PackPage } from '../packs/pack-page';
import { type PlayablePack, playableMazes } from '../packs/playable';
import { packCard } from './cards';
import './shelf.css';

export async function edit(token: string, show = openScreen): Promise<void> {
  await (await import('../editor/files/open-in-editor')).editLevel(token, show);
}

async function playable({ title, mazes, tokens }: LoadedPack): Promise<PlayablePack> {
  return {
    title,
    mazes: await playableMazes(mazes),
    dress: (_, index) => {
      // One of several in a file is edited as a copy.
      const token = mazes[index].tab === undefined && tokens.get(mazes[index].file);
      return token ? { onEdit: () => edit(token, replaceScreen) } : {};
    },
  };
}

interface NotesProps extends Pick<LoadedPack, 'tokens'> {
  readonly notes: readonly PackNote[];
  readonly onAnswer: (note: PackNote) => Promise<void>;
}

/** The rest tells how to answer in the sheet, where here a click will do. */
const firstSentence = (text: string): string => text.replace(/([.?]) .*/s, '$1');

function Notes({ notes, tokens, onAnswer }: NotesProps): JSX.Element {
  return (
    <ul>
      {notes.map((note, index) => {
        const name = placeName(note);
        const token = note.tab === undefined && !note.isInDoubt && tokens.get(note.file);
        return (
          <li key={index} class="row">
            <p class="spacer">
              <strong>
                <bdi>{name}</bdi>:
              </strong>{' '}
              {note.isInDoubt ? firstSentence(note.reason) : note.reason}
            </p>
            {note.isInDoubt && (
              <Button label={`Answer for ${name}`} onClick={() => onAnswer(note)}>
                Answer
              </Button>
            )}
            {token && (
              <Button label={`Open ${name}`} onClick={() => openScreen('level', { token })}>
                Open
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** One of the user's packs. It is read again whenever they come back to it. */
export function PackScreen({ token }: { token: string }): JSX.Element {
  const [shown, setShown] = useState<{ loaded: LoadedPack; pack: PlayablePack }>();
  const [readings, setReadings] = useState(0);
  const readAgain = (): void => setReadings((now) => now + 1);
  const show = async (loaded: LoadedPack): Promise<void> => {
    setShown({ loaded, pack: await playable(loaded) });
    const isOpened = loaded.mazes.length > 0;
    // It may have taken over the order of a pack that went missing.
    if (await call('shelf.describe', { kind: 'pack', token, card: await packCard(loaded), isOpened }))
      readAgain();
  };
  const isShown = useIsShown();
  useEffect(() => {
    if (!isShown) return;
    void reportFailure(async () => {
      let loaded: LoadedPack | null = null;
      try {
        loaded = await loadPack(token);
      } finally {
        if (!loaded && !shown) await goBack();
      }
      if (loaded) await show(loaded);
    });
  }, [token, isShown, readings]);
  const share = shown?.loaded.mazes.length
    ? async (): Promise<void> => (await import('../sharing/share-dialog')).sharePack(shown.loaded)
    : null;
  useCommand('share', share);
  if (!shown) return <Page title="Pack" readOnly />;

  const { mazes, leftOut, warnings, tokens, files } = shown.loaded;
  const answer = async (note: PackNote): Promise<void> => {
    const answers = await (await import('../opening/asking/asking-dialog')).askAboutLevel({
      files: files.levels.find(({ file }) => file === note.file)?.files ?? [],
      tab: note.tab,
      answers: answersAt(files, note),
      doneLabel: 'Add to the pack',
    });
    if (!answers) return;
    await call('shelf.answer', { token, place: placeName(note), answers });
    readAgain();
  };
  const move = async (from: number, to: number): Promise<void> => {
    const moved = mazes.toSpliced(from, 1).toSpliced(to, 0, mazes[from]);
    await Promise.all([
      show({ ...shown.loaded, mazes: moved }),
      call('shelf.reorder', { token, order: moved.map(placeName) }),
    ]);
  };
  return (
    <PackPage
      pack={shown.pack}
      onMove={(from, to) => void reportFailure(() => move(from, to), 'The order was not saved.')}
      below={
        <>
          {leftOut.length > 0 && (
            <details class="panel pack-notes" open>
              <summary>{count(leftOut.length, 'maze')} left out</summary>
              <Notes notes={leftOut} tokens={tokens} onAnswer={answer} />
            </details>
          )}
          {warnings.length > 0 && (
            <details class="panel pack-notes">
              <summary>{count(warnings.length, 'warning')}</summary>
              <Notes notes={warnings} tokens={tokens} onAnswer={answer} />
            </details>
          )}
        </>
      }
      actions={
        share && (
          <Button icon="share" onClick={share}>
            Share
          </Button>
        )
      }
    >
      {mazes.length === 0 && <p>There is no maze here that can be played.</p>}
    </PackPage>
  );
}
