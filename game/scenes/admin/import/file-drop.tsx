import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useShell, useText } from '../../../shell/shell.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import './import.css';

const IMPORT_PATH = '/admin/import';

/** Waits here while the Import page opens. */
export const droppedFile = signal<File | null>(null);

/** Takes a file dropped anywhere in the window to the Import page. */
export function FileDrop(): VNode | null {
  const { router } = useShell();
  const text = useText(IMPORT_TEXT);
  const isOver = useSignal(false);
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      const isTaken = event.defaultPrevented || (event.target as Element).matches('input[type=file]');
      if (isTaken || !event.dataTransfer?.types.includes('Files')) return void (isOver.value = false);
      // The browser would leave the game to show the file.
      event.preventDefault();
      // Leaving the page would lose what was typed in an open form.
      const isWanted = !document.querySelector('dialog[open]');
      isOver.value = isWanted && event.type === 'dragover';
      const file = event.dataTransfer.files[0];
      if (!isWanted || event.type !== 'drop' || !file) return;
      droppedFile.value = file;
      if (router.path.peek() !== IMPORT_PATH) router.go(IMPORT_PATH);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver.value ? <p class="import-veil">{text.release}</p> : null;
}
