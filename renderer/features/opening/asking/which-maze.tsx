import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ShownOffer } from '../../../../core/asking/shown-offers';
import { rangeName } from '../../../../core/sheets/address';
import { around, heightOf, widthOf } from '../../../../core/sheets/find/ranges';
import { type Answers, sameLook } from '../../../../core/sheets/reading';
import { listOf } from '../../../../core/text/words';
import { usePainter } from '../../../kit/canvas/painter';
import { Button } from '../../../kit/controls/button';
import { Icon } from '../../../kit/controls/icon';
import { Stage } from '../../../play/stage';
import { type Asking, isOn } from './asking';
import { MazePicture } from './maze-pane';
import { paintSheet, viewToShow } from './paint-sheet';
import { lookName, Meaning, roleName, Swatch } from './swatches';
import './which-maze.css';

type Said = Pick<ShownOffer, 'looks' | 'notes'>;

const MOST_SWATCHES = 4;
const ORDINALS = ['First', 'Second', 'Third'];

const sizeOf = ({ maze }: ShownOffer): string => `${maze.width} by ${maze.height} tiles`;

/** What an offer says that all the others say too, or else the rest. */
function saidBy({ looks, notes }: Said, offers: readonly Said[], byAll: boolean): Said {
  const hasLook = ({ look, role }: Said['looks'][number], offer: Said): boolean =>
    offer.looks.some((one) => one.role === role && sameLook(one.look, look));
  return {
    looks: looks.filter((one) => offers.every((offer) => hasLook(one, offer)) === byAll),
    notes: notes.filter((note) => offers.every((offer) => offer.notes.includes(note)) === byAll),
  };
}

function Guesses({ id, said: { looks, notes } }: { id: string; said: Said }): JSX.Element {
  return (
    <span id={id} class="guesses">
      {[...new Set(looks.map(({ role }) => role))].map((role) => {
        const all = looks.filter((one) => one.role === role);
        const names = all.map((one) => lookName(one));
        return (
          <span
            key={role}
            class="guess"
            role="img"
            aria-label={`${listOf(names, 'and')}: ${roleName(role)}.`}
          >
            {all.slice(0, MOST_SWATCHES).map((one) => (
              <Swatch key={JSON.stringify(one.look)} {...one} />
            ))}
            {all.length > MOST_SWATCHES && '…'}
            <Meaning role={role} />
          </span>
        );
      })}
      {notes.map((note) => (
        <span key={note} class="guess">
          {note}
        </span>
      ))}
    </span>
  );
}

interface WhichMazeProps {
  readonly asking: Asking;
  readonly onDone: (answers: Answers | null) => unknown;
}

/** The sheet, over a picture of each way to read it. */
export function WhichMaze({ asking, onDone }: WhichMazeProps): JSX.Element {
  const offers = asking.offers.value;
  const id = useId();
  const [pointedAt, pointAt] = useState(0);
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [offers]);
  const current = offers[pointedAt] ?? offers[0];
  const sheet = asking.opened.value.sheets.find((one) => isOn(one, current));
  const part = offers.reduce(
    (all, offer) => (sheet && isOn(sheet, offer) ? around(all, offer.cells) : all),
    current.cells,
  );
  const painter = usePainter(
    (surface) => sheet && paintSheet(surface, { sheet, range: current.cells }, viewToShow(surface, part)),
  );
  return (
    <>
      <div
        class={offers.length > 1 ? 'which-maze' : 'which-maze is-lone'}
        style={{ '--offers': offers.length }}
        aria-busy={asking.waiting.value > 0}
      >
        <div class="which-sheet" style={{ '--shape': (widthOf(part) + 4) / (heightOf(part) + 2) }}>
          {sheet && (
            <Stage
              painter={painter}
              label={`Your sheet, ${sheet.tab ?? sheet.file}, with ${rangeName(current.cells)} framed`}
              watching
            />
          )}
          <Guesses id={id} said={saidBy(current, offers, true)} />
        </div>
        {offers.map((offer, at) => (
          <button
            key={at}
            ref={at === 0 ? first : undefined}
            type="button"
            class="offer-card"
            aria-label={`${ORDINALS[at]} maze, ${sizeOf(offer)}`}
            aria-describedby={`${id}-${at} ${id}`}
            data-autofocus={at === 0 || undefined}
            onFocus={() => pointAt(at)}
            // A pointer that only rests here must not take Enter from the first picture.
            onPointerMove={({ movementX, movementY, currentTarget }) =>
              (movementX || movementY) && currentTarget.focus()
            }
            onClick={() => asking.take(offer, onDone)}
          >
            <MazePicture {...offer} label={sizeOf(offer)} />
            <span class="this-one">
              <Icon shape="check" />
              This one
            </span>
            <Guesses id={`${id}-${at}`} said={saidBy(offer, offers, false)} />
          </button>
        ))}
      </div>
      <div class="asking-foot">
        <Button onClick={() => onDone(null)}>Cancel</Button>
        <Button
          icon="pencil"
          onClick={() => {
            asking.showsOffers.value = false;
          }}
        >
          None of these
        </Button>
      </div>
    </>
  );
}
