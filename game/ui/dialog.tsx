import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useModal } from './use-modal.ts';

interface DialogProps {
  title: string;
  /** Called on Escape. */
  onDismiss: () => void;
  /** In place of the scroll. */
  class?: string;
  children: ComponentChildren;
}

/** A modal scroll, open for as long as it is rendered. */
export function Dialog({ title, onDismiss, class: look = 'scroll hanging', children }: DialogProps): VNode {
  const dialog = useModal();
  const titleId = useId();
  return (
    <dialog
      ref={dialog}
      class={look}
      aria-labelledby={titleId}
      // It also closes when its screen goes, and must not then act for that screen.
      onClose={({ currentTarget }) => currentTarget.isConnected && onDismiss()}
    >
      <div class="dialog-body">
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}
