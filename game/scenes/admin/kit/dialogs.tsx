import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog as Modal } from '../../../ui/dialog.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { type Action, useAction } from './use-action.ts';

export function Dialog(props: Omit<ComponentProps<typeof Modal>, 'class'>): VNode {
  return <Modal {...props} class="admin-dialog" />;
}

interface FormDialogProps {
  title: string;
  action: Action;
  /** The fields that show their own errors. */
  fields?: string[];
  submitLabel?: string;
  /** It cannot be submitted yet, since what must be read first is still on its way. */
  isWaiting?: boolean;
  /** It opens ready to be submitted, so that button has the focus. */
  isFilledIn?: boolean;
  /** Stands beside the buttons: what must be known before submitting, and may be out of sight. */
  gist?: string | false;
  onSubmit: (client: Client) => Promise<unknown>;
  /** Called on cancelling, and after a submit that succeeded. */
  onClose: () => void;
  /** Called first, unless it was Escape that closed it. */
  onFinished?: () => void;
  children: ComponentChildren;
}

/** Stays open after an error, with everything that was typed. */
export function FormDialog({
  title,
  action,
  fields = [],
  submitLabel,
  isWaiting = false,
  isFilledIn,
  gist,
  onSubmit,
  onClose,
  onFinished,
  children,
}: FormDialogProps): VNode {
  const text = useText(ADMIN_TEXT);
  const error = action.otherError(...fields);
  const form = useRef<HTMLFormElement>(null);
  // In a long form, the field at fault may be far above the button.
  useEffect(() => {
    form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [action.isBusy]);
  function finish(): void {
    onFinished?.();
    onClose();
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (!isWaiting) action.run((client) => onSubmit(client).then(finish));
  }
  return (
    <Dialog title={title} onDismiss={onClose}>
      <form ref={form} class="admin-form" noValidate onSubmit={submit}>
        <div class="admin-form admin-fields">
          {children}
          {error && <ErrorLine>{error}</ErrorLine>}
        </div>
        <div class="button-row">
          {gist && <p class="admin-note">{gist}</p>}
          <Button onClick={finish}>{text.cancel}</Button>
          <Button primary type="submit" autofocus={isFilledIn} aria-disabled={action.isBusy || isWaiting}>
            {submitLabel ?? text.save}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** Asks before something that cannot be taken back. */
export function Confirm(props: Omit<FormDialogProps, 'action' | 'fields'>): VNode {
  const { remove } = useText(ADMIN_TEXT);
  return <FormDialog action={useAction()} submitLabel={remove} {...props} />;
}
