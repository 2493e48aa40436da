// The part of a panel that shows what was picked in the grid.
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { IconButton } from '../../../ui/button.tsx';
import { TAB_STOP } from './use-grid-keys.ts';

type Heading = RefObject<HTMLHeadingElement | null>;

/** The view's heading takes the focus at each pick, and the grid has it back afterwards. */
export function usePickedHeading(isPicked: boolean, what: string): Heading {
  const heading = useRef<HTMLHeadingElement>(null);
  const wasPicked = useRef(isPicked);
  useLayoutEffect(() => {
    if (isPicked) heading.current?.focus();
    else if (wasPicked.current) document.querySelector<HTMLElement>(`.results-grid ${TAB_STOP}`)?.focus();
    wasPicked.current = isPicked;
  }, [isPicked && what]);
  return heading;
}

interface PickedViewProps {
  heading: Heading;
  title: ComponentChildren;
  /** False while it shows the hardest question, for want of a choice. */
  isPicked: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function PickedView({ heading, title, isPicked, onClose, children }: PickedViewProps): VNode {
  const { close } = useText(RESULTS_TEXT);
  return (
    <section
      class="results-section results-view"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <header>
        <h2 tabIndex={-1} ref={heading}>
          {title}
        </h2>
        {isPicked && <IconButton icon="cross" label={close} onClick={onClose} />}
      </header>
      {children}
    </section>
  );
}
