import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ShelfCard, ShelfEntry } from '../../../core/bridge/shelf-calls';
import { progressOf } from '../../../core/packs/progress';
import { count, withCommas } from '../../../core/text/words';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { Button } from '../../kit/controls/button';
import { focusFirst } from '../../kit/controls/focus';
import { Page } from '../../kit/controls/page';
import { useLoaded } from '../../kit/controls/use-loaded';
import { withProgress } from '../../kit/controls/with-progress';
import { runCommand } from '../../platform/commands';
import { call } from '../../platform/host';
import { openScreen, useIsShown } from '../../platform/navigation';
import { players } from '../../platform/players';
import { toast } from '../../platform/toasts';
import { loadLevel } from '../opening/loading/load-level';
import { LevelCard, StarsAndPar } from '../packs/level-card';
import { loadPack } from '../packs/load-pack';
import { boardsVersion } from '../scores/board-changes';
import { renewCard } from './cards';
import { edit } from './pack-screen';
import './shelf.css';

/** A screenful. */
const AT_ONCE = 18;

async function share({ kind, token }: ShelfEntry): Promise<unknown> {
  const { shareLevel, sharePack } = await import('../sharing/share-dialog');
  if (kind === 'pack') return loadPack(token).then((pack) => pack && sharePack(pack));
  const loaded = await withProgress('Reading the maze', (options) => loadLevel(token, options));
  if (!loaded?.reading.ok) return loaded && openScreen('level', { token });
  return shareLevel({ ...loaded.reading, ownSprites: loaded.ownSprites });
}

function Standing({ entry: { kind, state, stages, file, isInDoubt } }: { entry: ShelfEntry }): JSX.Element {
  const player = players.value.current;
  const boards = stages.map(({ board }) => board);
  const progress = useLoaded(
    async () => progressOf(stages, await call('runs.bestMoves', { player, boards })),
    [stages, player, boardsVersion.value],
  );
  if (state === 'missing') return <small class="shelf-trouble">{file} is missing. Find it…</small>;
  if (stages.length === 0)
    return state === 'stale' ? (
      <small>Reading…</small>
    ) : (
      <small class="shelf-trouble">{isInDoubt ? 'Has a question for you' : 'Needs mending'}</small>
    );
  if (kind === 'maze') return <StarsAndPar par={stages[0].par} progress={progress?.mazes[0]} />;
  return (
    <>
      <span>{progress && `${progress.stars} of ${progress.mostStars} stars`}</span>{' '}
      <small>{count(stages.length, 'maze')}</small>
    </>
  );
}

function Shelved({
  entry,
  isFirst,
  onChange,
}: {
  entry: ShelfEntry;
  isFirst: boolean;
  onChange: () => void;
}): JSX.Element {
  const { kind, token, title, author, sketch, state } = entry;
  const isThere = state !== 'missing';
  const play = (): Promise<void> =>
    kind === 'pack' ? openScreen('pack', { token }) : openScreen('level', { token });
  const remove = async (): Promise<void> => {
    await call('shelf.remove', { kind, token });
    toast(`${title} is off the shelf. Its files and your stars are as they were.`);
    onChange();
  };
  return (
    <div class={`shelved is-${kind} is-${state}`}>
      <LevelCard
        name={<bdi>{title}</bdi>}
        title={entry.file}
        author={author}
        sketch={sketch}
        data-autofocus={isFirst || undefined}
        onChoose={isThere ? play : () => call('shelf.find', { kind, token }).then(onChange)}
      >
        <Standing entry={entry} />
      </LevelCard>
      <div class="shelf-actions">
        {isThere && kind === 'maze' && (
          <Button kind="quiet" icon="pencil" label={`Edit ${title}`} onClick={() => edit(token)} />
        )}
        {isThere && (
          <Button kind="quiet" icon="share" label={`Share ${title}`} onClick={() => share(entry)} />
        )}
        <Button kind="quiet" icon="close" label={`Take ${title} off the shelf`} onClick={remove} />
      </div>
    </div>
  );
}

/** The entries, with each stale card made afresh, one at a time. */
function useRenewed(
  entries: readonly ShelfEntry[] | undefined,
  isShown: boolean,
  listAgain: () => void,
): readonly ShelfEntry[] {
  const [cards, setCards] = useState(new Map<ShelfEntry, ShelfCard>());
  useLoaded(
    async (signal) => {
      const renewed = new Map<ShelfEntry, ShelfCard>();
      for (const entry of (isShown && entries) || [])
        if (entry.state === 'stale')
          setCards(new Map(renewed.set(entry, await renewCard(entry, signal, listAgain))));
    },
    [entries, isShown],
  );
  return (entries ?? []).map((entry) => {
    const card = cards.get(entry);
    return card
      ? { ...entry, author: undefined, sketch: undefined, isInDoubt: false, ...card, state: 'fresh' }
      : entry;
  });
}

async function openFolder(): Promise<void> {
  const token = await call('shelf.chooseFolder');
  if (token) await openScreen('pack', { token });
}

export function ShelfScreen(_props: object): JSX.Element {
  const [query, setQuery] = useState({ search: '', limit: AT_ONCE });
  const listAgain = (): void => setQuery((now) => ({ ...now }));
  const isShown = useIsShown();
  const listed = useLoaded(() => call('shelf.list', query), [query, isShown]);
  const entries = useRenewed(listed?.entries, isShown, listAgain);
  const more = (listed?.total ?? 0) - entries.length;
  // Files are moved and changed while the window is behind another.
  useEffect(() => {
    window.addEventListener('focus', listAgain);
    return () => window.removeEventListener('focus', listAgain);
  }, []);
  // What had the focus may have been taken off.
  const cards = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const screen = cards.current?.closest('.screen');
    if (screen && document.activeElement === document.body) focusFirst(screen);
  }, [listed]);
  return (
    <Page
      title="My mazes"
      actions={
        <>
          <input
            type="search"
            aria-label="Search"
            placeholder="Search"
            value={query.search}
            onInput={({ currentTarget }) => setQuery({ search: currentTarget.value, limit: AT_ONCE })}
          />
          <Button icon="open" onClick={openFolder}>
            Open a folder
          </Button>
        </>
      }
    >
      <div ref={cards} class="level-cards">
        {entries.map((entry, index) => (
          <Shelved key={entry.kind + entry.token} entry={entry} isFirst={index === 0} onChange={listAgain} />
        ))}
      </div>
      {listed?.total === 0 && (
        <div class="nothing-yet" role="status">
          <img src={DOUG_PICTURES.down} alt="" />
          <h2>{query.search ? 'No maze has those words' : 'Your shelf is empty'}</h2>
          {!query.search && (
            <>
              <p class="soft">Every maze that you open, save or are given goes here.</p>
              <Button icon="file" onClick={() => runCommand('template-workbook')}>
                Start from a template
              </Button>
            </>
          )}
        </div>
      )}
      {more > 0 && (
        <div class="actions">
          <Button onClick={() => setQuery({ ...query, limit: query.limit + 4 * AT_ONCE })}>
            {`Show more (${withCommas(more)})`}
          </Button>
        </div>
      )}
    </Page>
  );
}
