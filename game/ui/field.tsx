import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { reasonOf } from '../net/client.ts';
import { useText } from '../shell/shell.ts';
import { ERROR_TEXT } from '../text/errors.ts';
import { Icon } from './icon.tsx';
import { usePageId } from './use-page-id.ts';

/** Says any error in the player's language. */
export function useErrorText(): (error: unknown) => string {
  const text = useText(ERROR_TEXT);
  return (error) => text[reasonOf(error) ?? 'UNEXPECTED'];
}

const CHOICES = 'select, [type=checkbox], [type=radio]';

/**
 * The events that edit a form. Clearing redraws the form, so a control is heard after its own handler has read it. A
 * button, such as one that removes a row, is heard before its handler can raise a new error.
 */
const EDITS = [
  { type: 'input', selector: `:not(${CHOICES})`, capture: false },
  { type: 'change', selector: CHOICES, capture: false },
  { type: 'click', selector: 'form button[type=button], form button[type=button] *', capture: true },
];

/**
 * Holds a form's error until the form is edited. Any edit will do, since one field is often put right in another: a
 * phrase by its language, or a name by its bank.
 */
export function useFormError(): Signal<unknown> {
  const error = useSignal<unknown>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const { type, selector, capture } of EDITS)
      document.addEventListener(
        type,
        ({ target }) => {
          if (!(target instanceof Element) || !target.matches(selector)) return;
          // A page may have several forms.
          if (target.closest('dialog, section, main')?.querySelector('[role=alert]')) error.value = null;
        },
        { capture, signal: listening.signal },
      );
    return () => listening.abort();
  }, []);
  return error;
}

export function ErrorLine({ id, children }: { id?: string; children: ComponentChildren }): VNode {
  return (
    <p class="error" id={id} role="alert">
      <Icon name="warning" /> <span>{children}</span>
    </p>
  );
}

interface FieldProps {
  label: string;
  error?: string | null;
  /** Stands under the control while there is no error. */
  note?: ComponentChildren;
  /** Draws the control, given the attributes that tie it to its label and error. */
  children: (attributes: {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby': string | undefined;
  }) => VNode;
}

export function Field({ label, error, note, children }: FieldProps): VNode {
  const id = usePageId();
  const errorId = error ? `${id}-error` : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': errorId })}
      {error ? <ErrorLine id={errorId}>{error}</ErrorLine> : note}
    </div>
  );
}
