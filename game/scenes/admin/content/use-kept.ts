// What has been typed in a form and not saved. The tab keeps it for its author alone, through a reload or an ended login.
import { computed, type Signal, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { useShell } from '../../../shell/shell.ts';
import { memorise, recall } from '../../../storage.ts';

type Shelf = Record<string, unknown>;

const shelves = new Map<string, Signal<Shelf>>();

function useShelf(form: string): [shelf: Signal<Shelf>, name: string] {
  const name = `unsaved.${form}.${useShell().player.value?.id}`;
  const shelf = shelves.get(name) ?? signal((recall(name) ?? {}) as Shelf);
  shelves.set(name, shelf);
  return [shelf, name];
}

/** The slots in which a form has something unsaved. */
export function useKeptSlots(form: string): string[] {
  const [shelf] = useShelf(form);
  // As text, so that typing redraws only the form.
  const slots = useMemo(() => computed(() => JSON.stringify(Object.keys(shelf.value))), [shelf]);
  return JSON.parse(slots.value) as string[];
}

export interface Kept<Draft> {
  draft: Draft;
  isUnsaved: boolean;
  /** With changes that have not been drawn yet. */
  latest: () => Draft;
  change: (change: Partial<Draft>) => void;
  /** Once it is saved, or not wanted. */
  forget: () => void;
}

/** What a form holds, which is `initial` until it is changed. `slot` says what is being edited. It must survive JSON. */
export function useKept<Draft extends object>(form: string, slot: string, initial: Draft): Kept<Draft> {
  const [shelf, name] = useShelf(form);
  const latest = (): Draft => (shelf.peek()[slot] as Draft | undefined) ?? initial;
  function keep(draft: Draft): void {
    const next = { ...shelf.peek(), [slot]: draft };
    if (JSON.stringify(draft) === JSON.stringify(initial)) delete next[slot];
    memorise(name, (shelf.value = next));
  }
  return {
    draft: latest(),
    isUnsaved: slot in shelf.value,
    latest,
    change: (change) => keep({ ...latest(), ...change }),
    forget: () => keep(initial),
  };
}
