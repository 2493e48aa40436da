import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Router } from '../../../shell/router.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { Button } from '../../../ui/button.tsx';
import './import.css';

const IMPORT_PATH = '/admin/import';

/** Waits here while the Import page opens. */
export const droppedFile = signal<File | null>(null);

export function openInImporter(router: Router, file: File): void {
  droppedFile.value = file;
  if (router.path.peek() !== IMPORT_PATH) router.go(IMPORT_PATH);
}

export function ChooseFile({ primary, children }: { primary?: boolean; children?: string }): VNode {
  const { router } = useShell();
  const text = useText(IMPORT_TEXT);
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Otherwise choosing the same file again, once mended, would do nothing.
    currentTarget.value = '';
    if (file) openInImporter(router, file);
  }
  return (
    <>
      <Button primary={primary} icon="download" onClick={() => input.current?.click()}>
        {children ?? text.choose}
      </Button>
      <input type="file" hidden ref={input} onChange={take} />
    </>
  );
}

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
      if (isWanted && event.type === 'drop' && file) openInImporter(router, file);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver.value ? <p class="import-veil">{text.release}</p> : null;
}
