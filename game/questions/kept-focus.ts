import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const isInUse = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('dialog[open], select') !== null;

/**
 * Gives a typed answer's field the focus back after a click elsewhere, after a dialog, and at a letter that would miss
 * it. Tab still leads away, and Space and Enter still press what it leads to.
 */
export function useKeptFocus(field: RefObject<HTMLElement | null> | null): void {
  useLayoutEffect(() => {
    if (!field) return;
    const focus = (): void => field.current?.focus({ preventScroll: true });
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      'click',
      ({ target, detail }) => {
        // Some of the question may have just been selected, and a tool that can do nothing says why while it has the focus.
        const isReading =
          getSelection()?.isCollapsed === false ||
          (target instanceof Element && target.closest('[aria-disabled=true]'));
        if (detail > 0 && !isReading && !isInUse(target)) focus();
      },
      { signal },
    );
    addEventListener(
      'keydown',
      ({ key, target, ctrlKey, metaKey, altKey }) => {
        // AltGr is Ctrl and Alt together on Windows.
        const isShortcut = metaKey || (ctrlKey && !altKey);
        const isText = /^(\S|Dead|Process|Backspace)$/u.test(key);
        if (isText && !isShortcut && !isInUse(target)) focus();
      },
      { signal, capture: true },
    );
    // A dialog that closes gives the focus to the button that opened it.
    const dialogs = new MutationObserver(() => document.querySelector('dialog[open]') ?? focus());
    dialogs.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    return () => {
      listening.abort();
      dialogs.disconnect();
    };
  }, [field]);
}
