import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sameDesign } from '../../../core/editing/history';
import { resized } from '../../../core/editing/resize';
import type { Design } from '../../../core/level/design';
import { ITEMS } from '../../../core/level/items';
import { LEVEL_LOOKS, LONGEST_TIP } from '../../../core/level/presentation';
import { DEFAULT_SETTINGS, LARGEST_SETTING, SMALLEST_SETTING } from '../../../core/level/settings';
import { tidy } from '../../../core/sheets/sheet';
import { capitalised, count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Choice } from '../../kit/controls/choice';
import { Dialog } from '../../kit/controls/dialog';
import { Switch } from '../../kit/controls/switch';
import { toast } from '../../platform/toasts';
import { Form, NumberField, SizeFields } from './fields';
import type { Editor } from './state/editor';

const STAMINA_NAMES = { auto: 'Automatic', number: 'Always on', off: 'Off' } as const;
type StaminaMode = keyof typeof STAMINA_NAMES;

const LABELS = {
  stamina: 'Most stamina',
  heal: `${ITEMS.heal.name} adds`,
  trap: `${ITEMS.trap.name} leaves`,
  range: 'Portal range',
} as const;

/** The title and tips, the size and the numbers of the rules. Applying them is one step of undo. */
export function SettingsDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): JSX.Element {
  const given = editor.design.peek();
  const { stamina } = given.settings;
  const { title, author, tip, clue } = given;
  const [texts, setTexts] = useState({ title, author, tip, clue });
  const [look, setLook] = useState(given.look);
  const [size, setSize] = useState({ width: given.width, height: given.height });
  const [framed, setFramed] = useState(true);
  const [mode, setMode] = useState<StaminaMode>(typeof stamina === 'number' ? 'number' : stamina);
  const [numbers, setNumbers] = useState({
    ...given.settings,
    stamina: typeof stamina === 'number' ? stamina : DEFAULT_SETTINGS.stamina,
  });

  const apply = (design: Design): Design => {
    const settings = { ...numbers, stamina: mode === 'number' ? numbers.stamina : mode };
    const [author, tip, clue] = [texts.author, texts.tip, texts.clue].map((text) => tidy(text) || undefined);
    const words = { title: tidy(texts.title), author, tip, clue };
    const next = { ...resized(design, size, framed), ...words, look, settings };
    const dropped = design.items.length - next.items.length;
    if (dropped > 0) toast(`The new size cut off ${count(dropped, 'sweet')}. Undo brings all back.`);
    return sameDesign(next, design) ? design : next;
  };
  const field = (name: keyof typeof LABELS): JSX.Element => (
    <NumberField
      label={LABELS[name]}
      value={numbers[name]}
      least={SMALLEST_SETTING[name]}
      most={LARGEST_SETTING}
      disabled={name === 'stamina' && mode !== 'number'}
      onChange={(value) => setNumbers({ ...numbers, [name]: value })}
    />
  );
  const textField = (name: keyof typeof texts, placeholder?: string): JSX.Element => (
    <label class="editor-field">
      {capitalised(name)}
      <input
        value={texts[name]}
        placeholder={placeholder}
        maxLength={LONGEST_TIP}
        onInput={({ currentTarget }) => setTexts((now) => ({ ...now, [name]: currentTarget.value }))}
      />
    </label>
  );
  return (
    <Dialog title="Title, size and settings" onCancel={onClose}>
      <Form
        onSubmit={() => {
          editor.edit(apply);
          onClose();
        }}
      >
        <div class="editor-fields">
          {textField('title')}
          {textField('author')}
          <label class="editor-field">
            Look
            <select
              value={look ?? ''}
              onChange={({ currentTarget }) =>
                setLook(LEVEL_LOOKS.find((one) => one === currentTarget.value))
              }
            >
              <option value="">Usual</option>
              {LEVEL_LOOKS.map((one) => (
                <option key={one} value={one}>
                  {capitalised(one)}
                </option>
              ))}
            </select>
          </label>
        </div>
        <div class="editor-fields">
          {textField('tip', 'Shown at the start')}
          {textField('clue', 'The first hint')}
        </div>
        <SizeFields size={size} least={{ width: 1, height: 1 }} onChange={setSize} />
        <Switch
          label="Move the outer wall with the size"
          detail="The maze grows and shrinks at its right and bottom."
          on={framed}
          onChange={setFramed}
        />
        <div class="row">
          <strong class="spacer">Stamina</strong>
          <Choice
            label="Stamina"
            options={['auto', 'number', 'off']}
            names={STAMINA_NAMES}
            value={mode}
            onChange={setMode}
          />
        </div>
        <small class="soft">
          Automatic is {DEFAULT_SETTINGS.stamina} once the maze has a sweet that changes stamina, and off
          until then.
        </small>
        <div class="editor-fields">
          {field('stamina')}
          {field('heal')}
          {field('trap')}
          {field('range')}
        </div>
        <div class="actions">
          <Button kind="primary" submit>
            Apply
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </Form>
    </Dialog>
  );
}
