import { createPortal, type DialogHTMLAttributes, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useShell } from '../../../shell/shell.ts';
import { useModal } from '../../../ui/use-modal.ts';

/** Covers the whole window, so that the room sees nothing else. It has the game's look, and grows with the screen. */
export function Projection(attributes: DialogHTMLAttributes<HTMLDialogElement>): VNode {
  const { isProjecting } = useShell();
  useLayoutEffect(() => {
    isProjecting.value = true;
    return () => void (isProjecting.value = false);
  }, []);
  return <>{createPortal(<dialog {...attributes} ref={useModal()} />, document.body)}</>;
}
