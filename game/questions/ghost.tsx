import type { ComponentChildren, VNode } from 'preact';
import type { Point } from './use-drag.ts';

/** What follows the pointer in a drag. */
export function Ghost({ at, children }: { at: Point; children: ComponentChildren }): VNode {
  return (
    <div class="drag-ghost" style={{ left: `${at.x}px`, top: `${at.y}px` }} aria-hidden="true">
      {children}
    </div>
  );
}
