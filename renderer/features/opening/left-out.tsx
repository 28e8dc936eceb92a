import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Look, type Message, sameLook } from '../../../core/sheets/reading';
import { listOf, quote } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { focusFirst } from '../../kit/controls/focus';
import { Icon } from '../../kit/controls/icon';
import { call } from '../../platform/host';
import { reportFailure } from '../../platform/toasts';
import { Swatch } from './asking/swatches';

type LeftOutWarning = Message & Required<Pick<Message, 'leftOut'>>;

const MOST_SHOWN = 4;

const isAmong = (looks: readonly Look[], look: Look): boolean => looks.some((one) => sameLook(one, look));

/** One warning for each left-out look that is new to the user, and the way to put them away. Pasted cells have no token. */
export function useLeftOut(warnings: readonly Message[], token?: string): [LeftOutWarning[], () => void] {
  const [untold, setUntold] = useState<readonly Look[]>([]);
  const all = warnings
    .filter((one): one is LeftOutWarning => one.leftOut !== undefined)
    .filter(
      (one, at, list) => list.findIndex(({ leftOut }) => sameLook(leftOut.look, one.leftOut.look)) === at,
    );
  const looks = all.map(({ leftOut }) => leftOut.look);
  useEffect(() => {
    if (looks.length === 0) return;
    void reportFailure(async () => {
      const added = token ? await call('levels.tellOf', { token, looks }) : looks;
      setUntold((earlier) => [...earlier, ...added]);
    });
  }, [token, JSON.stringify(looks)]);
  const dismiss = (): void => {
    setUntold([]);
    const screen = document.querySelector('.screen:not([hidden])');
    if (screen) focusFirst(screen);
  };
  return [all.filter(({ leftOut }) => isAmong(untold, leftOut.look)), dismiss];
}

interface LeftOutProps {
  readonly warnings: readonly LeftOutWarning[];
  readonly onChange: () => void;
  readonly onDismiss: () => void;
}

/** Shows the colours and words of a drawing that count as plain floor. */
export function LeftOut({ warnings, onChange, onDismiss }: LeftOutProps): JSX.Element {
  const names = warnings.map(({ leftOut: { look, typed }, cell }) =>
    'text' in look ? quote(typed) : `the colour of ${cell}`,
  );
  return (
    <div class="left-out">
      <Icon shape="warning" />
      <p role="status">
        Left out:
        <span class="visually-hidden"> {listOf(names, 'and')}.</span>
        {warnings.slice(0, MOST_SHOWN).map(({ leftOut }) => (
          <Swatch key={JSON.stringify(leftOut.look)} {...leftOut} />
        ))}
        {warnings.length > MOST_SHOWN && '…'}
        <span class="soft"> {warnings.length > 1 ? 'They count' : 'It counts'} as floor.</span>
      </p>
      <Button onClick={onChange}>Change</Button>
      <Button kind="quiet" icon="close" label="Leave it out" onClick={onDismiss} />
    </div>
  );
}
