import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

export const pickerIn = (within: Element | null | undefined): HTMLInputElement | null | undefined =>
  within?.querySelector('input[type=file][accept^=image]');

/** Hands a pasted or dropped picture to the picker of the option that it lands on, or else to the question's. */
export function useBroughtPicture(ownField: RefObject<Element | null>): void {
  useLayoutEffect(() => {
    function take(event: ClipboardEvent | DragEvent): void {
      const brought = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
      const isPicture = [...(brought?.items ?? [])].some(({ type }) => type.startsWith('image/'));
      // Word and spreadsheets put a picture of the words beside them.
      const isWords = event.type === 'paste' && brought?.getData('text/plain').trim();
      if (!brought || !isPicture || isWords || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      const row = event.target instanceof Element ? event.target.closest('.answer-row') : null;
      const picker = pickerIn(row) ?? pickerIn(ownField.current);
      if (event.type === 'dragover' || !picker) return;
      picker.files = brought.files;
      picker.dispatchEvent(new Event('change'));
    }
    const listening = new AbortController();
    for (const type of ['paste', 'dragover', 'drop'] as const)
      document.addEventListener(type, take, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
