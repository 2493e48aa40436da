import { useLayoutEffect } from 'preact/hooks';
import { useKeys } from '../../../ui/use-keys.ts';

const TYPED_IN = 'input:not([type=checkbox]), textarea, [contenteditable=true], .question-form';

/** Each is given the question whose row has the focus, if one has. */
export type ListKeys = Partial<Record<string, (focusedId: string | undefined) => void>>;

/** Single keys, which count anywhere but where text is typed, and Escape, which counts there too. */
export function useListKeys(keys: ListKeys, onEscape: () => void): void {
  useKeys((event) => {
    const target = event.target instanceof Element ? event.target : null;
    const act = keys[event.key.toLowerCase()];
    if (!act || target?.closest(TYPED_IN)) return;
    event.preventDefault();
    act(target?.closest<HTMLElement>('[data-question]')?.dataset.question);
  });
  useLayoutEffect(() => {
    function onKeyDown({ key, isComposing, target }: KeyboardEvent): void {
      const isTaken = isComposing || (target instanceof Element && target.closest('dialog, [type=search]'));
      if (key === 'Escape' && !isTaken) onEscape();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
