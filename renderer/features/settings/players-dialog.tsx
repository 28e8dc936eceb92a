import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanPlayerName, findPlayer, type PlayerChange } from '../../../core/runs/players';
import { DEFAULT_PLAYER, MAX_PLAYER_LENGTH } from '../../../core/runs/run';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { ask, prompt } from '../../kit/controls/prompts';
import { call } from '../../platform/host';
import { changePlayer, choosePlayer, players } from '../../platform/players';
import { reportFailure, toast } from '../../platform/toasts';
import { campaignProgress } from '../campaign/campaign-progress';
import { BinButton } from '../scores/bin-dialog';
import { boardsChanged } from '../scores/board-changes';
import { areAlsoTheirs } from '../scores/earlier-runs';
import './settings.css';

async function change(wanted: PlayerChange): Promise<void> {
  try {
    await changePlayer(wanted);
  } finally {
    boardsChanged();
  }
}

/** The first name is most likely that of whoever has been playing without one. */
async function add(typed: string): Promise<void> {
  const { names } = players.peek();
  const to = cleanPlayerName(typed);
  if (names.length === 1 && names[0] === DEFAULT_PLAYER && !findPlayer(names, to)) {
    const runs = await call('runs.count', DEFAULT_PLAYER);
    if (runs === 0 || (await areAlsoTheirs(DEFAULT_PLAYER, to, runs)))
      await change({ from: DEFAULT_PLAYER, to });
  }
  await choosePlayer(to);
}

/** To a name that is in use, it is a merge. That can't be taken apart again, so it asks first. */
async function rename(from: string, typed: string): Promise<boolean> {
  const others = players.peek().names.filter((name) => name !== from);
  if (cleanPlayerName(typed) === from) return true;
  const to = findPlayer(others, typed) ?? cleanPlayerName(typed);
  if (others.includes(to) || (await call('runs.count', to)) > 0) {
    const answer = await ask({
      title: `Merge ${from} into ${to}?`,
      message: `“${to}” gets the runs and stars of both, and “${from}” leaves the list. This can’t be undone.`,
      answers: { merge: 'Merge' },
      dangerous: 'merge',
    });
    if (!answer) return false;
  }
  await change({ from, to });
  return true;
}

async function remove(name: string): Promise<boolean> {
  const [runs, { stars }] = await Promise.all([call('runs.count', name), campaignProgress(name)]);
  const answer = await ask({
    title: `Remove ${name}?`,
    message: `${name}’s ${count(runs, 'run')}, ${count(stars, 'star')} and any unfinished levels go to the bin. You can restore them from there.`,
    answers: { remove: 'Move to the bin' },
    dangerous: 'remove',
  });
  if (!answer) return false;
  const wasPlaying = players.peek().current === name;
  await change({ from: name, to: null });
  if (wasPlaying) toast(`Now playing as ${players.peek().current}.`);
  return true;
}

interface NameFormProps {
  readonly label: string;
  readonly first?: string;
  readonly action: string;
  readonly onSubmit: (name: string) => Promise<unknown>;
  readonly children?: ComponentChildren;
}

function NameForm({ label, first = '', action, onSubmit, children }: NameFormProps): JSX.Element {
  const [name, setName] = useState(first);
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        void reportFailure(() => onSubmit(name));
      }}
    >
      <input
        class="spacer"
        aria-label={label}
        placeholder={label}
        value={name}
        maxLength={MAX_PLAYER_LENGTH}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button kind="primary" submit disabled={name.trim() === ''}>
        {action}
      </Button>
      {children}
    </form>
  );
}

function EditPlayer({ name, done }: { name: string; done: () => void }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const others = players.value.names.filter((other) => other !== name);
  const attempt = async (work: () => Promise<boolean>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    if (await work().finally(() => setBusy(false))) done();
  };
  return (
    <Dialog title={`Change ${name}`} onCancel={done}>
      <p class="soft" role="status">
        {busy ? 'One moment…' : 'Runs, stars and unfinished levels go with the player.'}
      </p>
      <NameForm
        label="New name"
        first={name}
        action="Rename"
        onSubmit={(to) => attempt(() => rename(name, to))}
      />
      {others.length > 0 && (
        <div class="row merge-list scrolls">
          Merge into
          {others.map((other) => (
            <Button
              key={other}
              icon="player"
              label={`Merge into ${other}`}
              onClick={() => attempt(() => rename(name, other))}
            >
              {other}
            </Button>
          ))}
        </div>
      )}
      <div class="actions">
        <Button icon="bin" onClick={() => attempt(() => remove(name))}>
          Remove
        </Button>
        <Button onClick={done}>Cancel</Button>
      </div>
    </Dialog>
  );
}

function PlayersDialog({ done }: { done: () => void }): JSX.Element {
  const { current, names } = players.value;
  return (
    <Dialog title="Who’s playing?" onCancel={done}>
      <div class="row">
        <p class="soft spacer">Each player has their own stars and records.</p>
        <BinButton />
      </div>
      <ul class="player-list scrolls">
        {/* Keyed by place, so that a renamed row keeps the focus. */}
        {names.map((name, place) => (
          <li key={place}>
            <Button
              icon="player"
              pressed={name === current}
              autofocus={name === current}
              onClick={() => choosePlayer(name).then(done)}
            >
              {name}
            </Button>
            <Button
              kind="quiet"
              icon="pencil"
              label={`Rename, merge or remove ${name}`}
              onClick={() => prompt<void>((close) => <EditPlayer name={name} done={() => close()} />)}
            />
          </li>
        ))}
      </ul>
      <NameForm label="A new player’s name" action="Add" onSubmit={(name) => add(name).then(done)}>
        <Button onClick={done}>Close</Button>
      </NameForm>
    </Dialog>
  );
}

export function showPlayers(): Promise<void> {
  return prompt<void>((done) => <PlayersDialog done={() => done()} />);
}
