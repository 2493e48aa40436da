// What has been typed in a form and not saved. The tab keeps it for its author alone, through a reload or an ended login.
import { computed, type Signal, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { useShell } from '../../../shell/shell.ts';
import { memorise, recall } from '../../../storage.ts';

type Shelf = Record<string, unknown>;

const shelves = new Map<string, Signal<Shelf>>();
const dropShelves = (): void => shelves.clear();

interface Shelving {
  shelf: Signal<Shelf>;
  put: (slot: string, draft: unknown) => void;
  clear: (slots: string[]) => void;
}

function useShelf(form: string): Shelving {
  const { player, seat } = useShell();
  seat.onLeave(dropShelves);
  const name = `unsaved.${form}.${player.value?.id}`;
  const shelf = shelves.get(name) ?? signal((recall(name) ?? {}) as Shelf);
  shelves.set(name, shelf);
  function store(next: Shelf): void {
    shelf.value = next;
    memorise(name, Object.keys(next).length > 0 ? next : null);
  }
  return {
    shelf,
    put: (slot, draft) => store({ ...shelf.peek(), [slot]: draft }),
    clear: (slots) =>
      store(Object.fromEntries(Object.entries(shelf.peek()).filter(([slot]) => !slots.includes(slot)))),
  };
}

/** The slots in which a form has something unsaved, and the way to give some up. */
export function useKeptSlots(form: string): [slots: string[], forget: (slots: string[]) => void] {
  const { shelf, clear } = useShelf(form);
  // As text, so that typing redraws only the form.
  const slots = useMemo(() => computed(() => JSON.stringify(Object.keys(shelf.value))), [shelf]);
  return [JSON.parse(slots.value) as string[], clear];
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
  const { shelf, put, clear } = useShelf(form);
  const latest = (): Draft => (shelf.peek()[slot] as Draft | undefined) ?? initial;
  const forget = (): void => clear([slot]);
  function change(part: Partial<Draft>): void {
    const draft = { ...latest(), ...part };
    if (JSON.stringify(draft) === JSON.stringify(initial)) forget();
    else put(slot, draft);
  }
  return { draft: latest(), isUnsaved: slot in shelf.value, latest, change, forget };
}
