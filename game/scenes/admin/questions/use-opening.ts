import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BankQuestionsQuery } from '../../../net/generated/admin.ts';
import { PAGE_SIZE } from '../kit/lists.tsx';
import { sourceOf, useAddress } from './address.ts';
import type { Focus } from './question-panel.tsx';
import { rowButton } from './question-table.tsx';

interface Opening {
  slot: string | null;
  /** Goes up whenever the panel must start afresh. */
  count: number;
  focus: Focus;
  open: (slot: string) => void;
  close: () => void;
  /** To the row after or before one, on another page if need be. An open panel follows. */
  step: (step: -1 | 1, focus: Focus, fromId?: string) => void;
}

/** Which question the panel holds, and the ways to move among them. */
export function useOpening(list: BankQuestionsQuery['page'] | undefined): Opening {
  const { params, page, go, replace } = useAddress();
  const slot = params.edit ?? null;
  const [{ count, focus }, setOpened] = useState({ count: 0, focus: 'text' as Focus });
  const afterTurning = useRef<((ids: string[]) => void) | null>(null);
  const ids = list?.questions.map(({ id }) => id) ?? [];
  useLayoutEffect(() => {
    afterTurning.current?.(ids);
    afterTurning.current = null;
  }, [ids.join()]);

  const lastSlot = useRef(slot);
  useLayoutEffect(() => {
    const closed = slot ? null : lastSlot.current;
    lastSlot.current = slot;
    if (!closed) return;
    setOpened((last) => ({ count: last.count + 1, focus: 'text' }));
    (rowButton(sourceOf(closed)) ?? document.querySelector<HTMLElement>('.new-question, h1'))?.focus();
  }, [slot]);

  function open(next: string, wanted: Focus = 'text'): void {
    setOpened((last) => ({ count: last.count + 1, focus: wanted }));
    // Back closes the panel, however many questions it has held.
    (slot ? replace : go)({ edit: next });
  }
  return {
    ...{ slot, count, focus, open },
    close: () => (params.back ? history.back() : replace({ edit: null })),
    step(step, wanted, fromId = slot ?? undefined) {
      function reach(id: string | undefined): void {
        if (wanted === 'row') rowButton(id)?.focus();
        else rowButton(id)?.scrollIntoView({ block: 'nearest' });
        if (id && slot) open(id, wanted);
      }
      const from = ids.indexOf(fromId ?? '');
      const next = ids[from < 0 ? 0 : from + step];
      const hasPage = step < 0 ? page > 1 : page * PAGE_SIZE < (list?.total ?? 0);
      if (next) return reach(next);
      if (!hasPage || afterTurning.current) return;
      afterTurning.current = (turned) => reach(turned.at(step < 0 ? -1 : 0));
      replace({ page: String(page + step) });
    },
  };
}
