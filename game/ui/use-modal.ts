import type { DialogHTMLAttributes, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For a `<dialog>` that Escape does not close. Browsers let a second request to close through. */
export const HELD_OPEN: DialogHTMLAttributes<HTMLDialogElement> = {
  onKeyDown: (event) => event.key === 'Escape' && event.preventDefault(),
  onCancel: (event) => event.preventDefault(),
  onClose: ({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal(),
};

/** Keeps a `<dialog>` open and modal for as long as it is rendered. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement | null>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return dialog;
}
