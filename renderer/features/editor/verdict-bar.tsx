import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { mended } from '../../../core/editing/paint';
import type { Diagnosis } from '../../../core/solver/diagnose';
import type { Mend } from '../../../core/solver/mends';
import {
  adviceOf,
  mendSentence,
  parText,
  reasonSentences,
  verdictSentence,
} from '../../../core/solver/wording';
import { Button } from '../../kit/controls/button';
import { Icon } from '../../kit/controls/icon';
import type { Editor } from './state/editor';
import type { Judgement } from './state/judge';

const ICONS = { winnable: 'check', unwinnable: 'warning', undecided: 'help', checking: 'clock' } as const;

function headline(diagnosis: Diagnosis | undefined): string {
  if (!diagnosis) return 'Checking…';
  if (diagnosis.verdict !== 'winnable')
    return diagnosis.verdict === 'undecided' ? 'Undecided' : "Can't be won";
  return `Par ${parText(diagnosis)}`;
}

function explanation(diagnosis: Diagnosis): string {
  const reasons = reasonSentences(diagnosis).join(' ');
  if (diagnosis.verdict !== 'unwinnable') return `${verdictSentence(diagnosis)} ${reasons}`;
  return `${reasons} Green shows how far he gets.`;
}

interface VerdictBarProps {
  readonly editor: Editor;
  readonly judgement: ReadonlySignal<Judgement | null>;
  readonly onMended: (mend: Mend) => void;
}

/** The last verdict stays up, dimmed, until the next is in, so the bar doesn't flicker under the brush. */
export function VerdictBar({ editor, judgement, onMended }: VerdictBarProps): JSX.Element {
  const { diagnosis, analysis } = judgement.value ?? {};
  const isStale = useComputed(() => judgement.value?.design !== editor.design.value).value;
  const verdict = diagnosis?.verdict ?? 'checking';
  const apply = (mend: Mend): void => {
    editor.edit((design) => mended(design, mend));
    onMended(mend);
  };
  return (
    <section class="editor-verdict" aria-label="Verdict" aria-busy={isStale}>
      <div role="status">
        <strong class={verdict}>
          <Icon shape={isStale ? 'clock' : ICONS[verdict]} />
          {headline(diagnosis)}
        </strong>
        <p>{diagnosis && explanation(diagnosis)}</p>
      </div>
      {diagnosis?.verdict === 'winnable' && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: in a small window it scrolls
        <ul tabIndex={0} aria-label="Analysis" aria-busy={isStale || !analysis}>
          {(analysis ? adviceOf(analysis, editor.placement.value) : []).map(({ isGood, text }) => (
            <li key={text}>
              <Icon shape={isGood ? 'check' : isGood === null ? 'help' : 'hint'} />
              <span>{text}</span>
            </li>
          ))}
        </ul>
      )}
      {diagnosis?.verdict === 'unwinnable' && diagnosis.mends.length > 0 && (
        <fieldset aria-label="Mends">
          {diagnosis.mends.map((mend) => (
            <Button key={mend.kind} kind="primary" icon="hint" disabled={isStale} onClick={() => apply(mend)}>
              {mendSentence(mend, editor.placement.value).replace(/\.$/, '')}
            </Button>
          ))}
        </fieldset>
      )}
    </section>
  );
}
