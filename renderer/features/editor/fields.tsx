import type { ComponentChildren, JSX } from 'preact';
import { MAX_SIDE, type Size } from '../../../core/level/level';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly disabled?: boolean;
  /** Told NaN while the field is empty. Its form won't submit then. */
  readonly onChange: (value: number) => void;
}

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, least, most, disabled, onChange } = props;
  return (
    <label class="editor-field">
      {label}
      <input
        type="number"
        required
        min={least}
        max={most}
        disabled={disabled}
        defaultValue={String(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface SizeFieldsProps {
  readonly size: Size;
  readonly least: Size;
  readonly most?: Size;
  readonly onChange: (size: Size) => void;
}

export function SizeFields({ size, least, most, onChange }: SizeFieldsProps): JSX.Element {
  const field = (side: keyof Size, label: string): JSX.Element => (
    <NumberField
      label={label}
      value={size[side]}
      least={least[side]}
      most={most?.[side] ?? MAX_SIDE}
      onChange={(length) => onChange({ ...size, [side]: length })}
    />
  );
  return (
    <div class="editor-fields">
      {field('width', 'Width')}
      {field('height', 'Height')}
    </div>
  );
}

interface FormProps {
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

/** Submits only once every field is in range; until then the browser says which is not. */
export function Form({ onSubmit, children }: FormProps): JSX.Element {
  return (
    <form
      class="editor-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
