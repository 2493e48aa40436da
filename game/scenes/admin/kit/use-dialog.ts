import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** A page's one open dialog. Closing it reloads the page's list, which the dialog may have changed. */
export function useDialog(reload: () => void): {
  dialog: VNode | null;
  open: (dialog: VNode) => void;
  close: () => void;
} {
  const [dialog, open] = useState<VNode | null>(null);
  function close(): void {
    open(null);
    reload();
  }
  return { dialog, open, close };
}
