import type { ComponentChildren, Ref, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useFocus } from '../../../ui/use-focus.ts';

interface InputProps<Value> {
  label: string;
  value: Value;
  onInput: (value: Value) => void;
  error?: string | null;
  note?: ComponentChildren;
  placeholder?: string;
}

interface TextFieldProps extends InputProps<string> {
  /** Makes it a box of several lines. */
  rows?: number;
  type?: 'text' | 'password';
  maxLength?: number;
}

export function TextField(props: TextFieldProps): VNode {
  const { label, error, note, onInput, rows, type = 'text', ...rest } = props;
  // Preact types an input as a union by `type`, which a union of types does not match.
  const inputType = type as 'text';
  const shared = {
    ...rest,
    dir: 'auto' as const,
    autocomplete: type === 'password' ? 'new-password' : 'off',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onInput(currentTarget.value),
  };
  return (
    <Field label={label} error={error} note={note}>
      {(attributes) =>
        rows ? (
          <textarea {...attributes} {...shared} rows={rows} />
        ) : (
          <input {...attributes} {...shared} type={inputType} />
        )
      }
    </Field>
  );
}

/** What is shown only once: selected, and ready to copy. The children stand under it. */
export function SecretField({
  label,
  secret,
  children,
}: {
  label: string;
  secret: string;
  children: ComponentChildren;
}): VNode {
  const box = useFocus<HTMLInputElement>();
  return (
    <Field label={label} note={<p role="status">{children}</p>}>
      {(attributes) => (
        <input
          {...attributes}
          ref={box}
          readOnly
          value={secret}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </Field>
  );
}

/** Its label stands inside it, until something is typed. */
export function SearchField({
  label,
  value,
  onInput,
  inputRef,
}: Pick<InputProps<string>, 'label' | 'value' | 'onInput'> & { inputRef?: Ref<HTMLInputElement> }): VNode {
  return (
    <div class="field admin-search">
      <Icon name="search" />
      <input
        ref={inputRef}
        type="search"
        dir="auto"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </div>
  );
}

interface NumberFieldProps extends InputProps<number | null> {
  min?: number;
  max?: number;
  step?: number | 'any';
}

const numberIn = (typed: string): number | null => (typed === '' ? null : Number(typed));

/** Its value is null while the box is empty or holds no number. */
export function NumberField({ label, error, note, value, onInput, ...rest }: NumberFieldProps): VNode {
  // Showing only the number would turn "1.0" back into "1" on the way to "1.05".
  const [typed, setTyped] = useState('');
  return (
    <Field label={label} error={error} note={note}>
      {(attributes) => (
        <input
          {...attributes}
          {...rest}
          type="number"
          value={numberIn(typed) === value ? typed : (value ?? '')}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onInput(numberIn(currentTarget.value));
          }}
        />
      )}
    </Field>
  );
}
