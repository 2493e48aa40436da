import { useEffect, useState } from 'preact/hooks';
import type { Operation } from '../../../net/client.ts';
import type { BankScope } from '../../../net/generated/admin.ts';
import { PAGE_SIZE } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';

const TYPING_PAUSE_MS = 300;

interface Listing<Page, Filter> {
  page: Page | undefined;
  filter: Filter;
  offset: number;
  /** Goes back to the first page. */
  setFilter: (filter: Filter) => void;
  turnTo: (offset: number) => void;
}

/** A filtered list, one page at a time. */
export function useListing<Page extends { total: number }, Filter extends { search?: string | null }>(
  operation: Operation<{ page: Page }, { filter: Filter; first: number; offset: number }>,
  initial: NoInfer<Filter>,
  scope: BankScope,
): Listing<Page, Filter> {
  const [{ filter, offset }, set] = useState({ filter: initial, offset: 0 });
  // A search reads the whole bank, which is too much to ask for at every key.
  const [search, setSearch] = useState(filter.search);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(filter.search), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [filter.search]);
  const { data } = useQuery(operation, {
    filter: { ...filter, search, scope },
    first: PAGE_SIZE,
    offset,
  });
  const turnTo = (to: number): void => set({ filter, offset: to });
  // Deleting can take the last page away.
  useEffect(() => {
    if (data && offset > 0 && offset >= data.page.total) turnTo(offset - PAGE_SIZE);
  }, [data]);
  return {
    page: data?.page,
    filter,
    offset,
    setFilter: (next) => set({ filter: next, offset: 0 }),
    turnTo,
  };
}
