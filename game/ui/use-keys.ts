import { useLayoutEffect } from 'preact/hooks';

/** Calls `onKey` for plain key presses, unless a dialog, a list or an input method has the keyboard. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent): void {
      const isTaken =
        event.isComposing || (event.target instanceof Element && event.target.closest('dialog, select'));
      if (!isTaken && !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey) onKey(event);
    }
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
