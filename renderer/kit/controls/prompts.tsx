import { signal } from '@preact/signals';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { Button } from './button';
import { Dialog } from './dialog';

const prompts = signal<readonly { readonly key: number; readonly node: ComponentChildren }[]>([]);
let nextKey = 0;

/** Shows a dialog above every screen until it calls `done`. */
export function prompt<Answer>(
  dialog: (done: (answer: Answer) => void) => ComponentChildren,
): Promise<Answer> {
  return new Promise((resolve) => {
    const key = nextKey++;
    const node = dialog((answer) => {
      prompts.value = prompts.value.filter((other) => other.key !== key);
      resolve(answer);
    });
    prompts.value = [...prompts.value, { key, node }];
  });
}

interface AskOptions<Answer extends string> {
  readonly title: string;
  readonly message: ComponentChildren;
  /** Each answer's label. The first has the focus, unless it is the dangerous one. */
  readonly answers: Readonly<Record<Answer, string>>;
  readonly dangerous?: NoInfer<Answer>;
  readonly cancel?: string;
}

/** Null if the user backs out. */
export function ask<Answer extends string>({
  title,
  message,
  answers,
  dangerous,
  cancel = 'Cancel',
}: AskOptions<Answer>): Promise<Answer | null> {
  const choices = Object.keys(answers) as Answer[];
  return prompt<Answer | null>((done) => (
    <Dialog title={title} onCancel={() => done(null)}>
      <div class="dialog-text">{message}</div>
      <div class="actions">
        {choices.map((answer, index) => (
          <Button
            key={answer}
            kind={answer === dangerous ? 'danger' : index === 0 ? 'primary' : 'plain'}
            autofocus={index === 0 && answer !== dangerous}
            onClick={() => done(answer)}
          >
            {answers[answer]}
          </Button>
        ))}
        <Button autofocus onClick={() => done(null)}>
          {cancel}
        </Button>
      </div>
    </Dialog>
  ));
}

export function Prompts(): JSX.Element {
  return (
    <>
      {prompts.value.map(({ key, node }) => (
        <Fragment key={key}>{node}</Fragment>
      ))}
    </>
  );
}
