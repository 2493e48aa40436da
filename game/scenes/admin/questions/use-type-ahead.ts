import { useRef } from 'preact/hooks';

interface TypeAhead {
  /** For the form. */
  handlers: object;
  /** What has been typed since the save began. */
  typed: () => string;
}

/** A save may wait for the network. Its form takes no edit meanwhile, and what is typed starts the next question. */
export function useTypeAhead(isSaving: boolean): TypeAhead {
  const typed = useRef('');
  if (!isSaving) typed.current = '';
  function hold(event: Event): void {
    event.stopPropagation();
    event.preventDefault();
  }
  function onKeyDownCapture(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    if (/^(Tab|Escape|F\d+)$/.test(key)) return;
    // The browser's own shortcuts still work.
    if (ctrlKey || metaKey) return event.stopPropagation();
    hold(event);
    if (key === 'Backspace') typed.current = typed.current.slice(0, -1);
    else if (key.length === 1) typed.current += key;
  }
  return {
    handlers: isSaving ? { onKeyDownCapture, onBeforeInputCapture: hold, onPasteCapture: hold } : {},
    typed: () => typed.current,
  };
}
