import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** A page's one open dialog. */
export function useDialog(): { dialog: VNode | null; open: (dialog: VNode) => void; close: () => void } {
  const [dialog, open] = useState<VNode | null>(null);
  return { dialog, open, close: () => open(null) };
}
