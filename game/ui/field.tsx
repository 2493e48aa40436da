import type { ComponentChildren, VNode } from 'preact';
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
