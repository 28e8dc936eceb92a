import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { Dialog } from '../controls/dialog';
import { isTextField } from '../controls/focus';
import { prompt } from '../controls/prompts';
import { backOutOfMenu, moveInMenu } from './controls';
import type { PadButton } from './pad-layout';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.!'];

interface KeysProps {
  readonly first: string;
  readonly longest: number;
  readonly done: (text: string | null) => void;
}

/** Lets a gamepad fill in a name or a seed. `done` gets null if the player backs out. */
function OnScreenKeys({ first, longest, done }: KeysProps): JSX.Element {
  const [text, setText] = useState(first);
  const add = (letter: string): void => {
    const startsWord = text === '' || text.endsWith(' ');
    if (longest < 0 || text.length < longest) setText(text + (startsWord ? letter : letter.toLowerCase()));
  };
  return (
    <Dialog title="Spell it out" onCancel={() => done(null)}>
      <output class="spelled">{text}</output>
      <div class="letter-keys">
        {LETTERS.map((letter) => (
          <Button key={letter} onClick={() => add(letter)}>
            {letter}
          </Button>
        ))}
      </div>
      <div class="actions">
        <Button onClick={() => add(' ')}>Space</Button>
        <Button onClick={() => setText([...text].slice(0, -1).join(''))}>Delete</Button>
        <Button onClick={() => setText('')}>Clear</Button>
        <Button kind="primary" onClick={() => done(text)}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

function tellOfChange(field: HTMLElement): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Sliders and numbers take left and right. Returns whether the focus was on one. */
function nudge(field: Element | null, by: number): boolean {
  if (!(field instanceof HTMLInputElement) || !['range', 'number'].includes(field.type)) return false;
  field.stepUp(by);
  tellOfChange(field);
  return true;
}

async function activate(control: Element | null): Promise<void> {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    tellOfChange(control);
  } else if (isTextField(control)) {
    const text = await prompt<string | null>((done) => (
      <OnScreenKeys first={control.value} longest={control.maxLength} done={done} />
    ));
    if (text === null) return;
    control.value = text;
    tellOfChange(control);
  } else if (control instanceof HTMLElement) {
    control.click();
  }
}

export function pressInMenu(button: PadButton): void {
  const focused = document.activeElement;
  if (button === 'A') void activate(focused);
  else if (button === 'B') backOutOfMenu();
  else if (button === 'up' || button === 'down') moveInMenu(button);
  else if ((button === 'left' || button === 'right') && !nudge(focused, button === 'left' ? -1 : 1))
    moveInMenu(button);
}
