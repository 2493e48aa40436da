import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface FoldedProps {
  summary: string;
  /** Unfolds it. Only the author folds it again. */
  isInUse: boolean;
  children: ComponentChildren;
}

/** Settings that most questions do without. */
export function Folded({ summary, isInUse, children }: FoldedProps): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isInUse && details.current) details.current.open = true;
  }, [isInUse]);
  return (
    <details ref={details} class="folded">
      <summary>{summary}</summary>
      <div class="admin-form">{children}</div>
    </details>
  );
}
