import { keepPreviousData, QueryClient, QueryObserver } from '@tanstack/query-core';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Operation } from '../../../net/client.ts';
import { useShell } from '../../../shell/shell.ts';

export const QueriesContext = createContext<QueryClient | null>(null);

const isMutation = (operation: unknown): boolean => /^\s*mutation\b/.test(String(operation));

/** A reply that is on its way may be older than the change, so it is not waited for. */
const refresh = (queries: QueryClient): void =>
  void queries.cancelQueries().then(() => queries.invalidateQueries());

/** One player's cache, for `QueriesContext`. Whatever is on show loads again after every mutation. */
export function useQueryCache(): QueryClient {
  const { client, player } = useShell();
  const queries = useMemo(
    () =>
      new QueryClient({
        defaultOptions: {
          queries: {
            // The client does the retrying, and a classroom may have its server and no internet.
            retry: false,
            networkMode: 'always',
            // A form starts from its first data, which must not be left over from an earlier visit.
            gcTime: 0,
          },
        },
      }),
    [player.value?.id],
  );
  useLayoutEffect(() => {
    queries.mount();
    const earlier = client.succeeded.peek();
    const stop = client.succeeded.subscribe((success) => {
      if (success !== earlier && isMutation(success?.operation)) refresh(queries);
    });
    return () => {
      stop();
      queries.unmount();
      queries.clear();
    };
  }, [queries]);
  return queries;
}

function useQueries(): QueryClient {
  const queries = useContext(QueriesContext);
  if (!queries) throw new Error('The component is outside a QueriesContext.');
  return queries;
}

/** For a sign, other than a mutation that succeeded, that what is on show is out of date. */
export function useRefresh(): () => void {
  const queries = useQueries();
  return () => refresh(queries);
}

interface QueryOptions {
  /** For what other people change while it is watched. */
  everyMs?: number;
  /** Asks nothing while false. */
  isWanted?: boolean;
}

/** Loads again when the variables change, and on coming back to the tab. The last result stays until the next. */
export function useQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: Variables,
  { everyMs, isWanted = true }: QueryOptions = {},
): { data: Result | null } {
  const { client, problem } = useShell();
  const queries = useQueries();
  const options = queries.defaultQueryOptions<Result>({
    queryKey: [operation.toString(), variables],
    queryFn: () => client.send(operation, variables),
    placeholderData: keepPreviousData,
    refetchInterval: everyMs,
    enabled: isWanted,
  });
  const [observer] = useState(() => new QueryObserver(queries, options));
  const [, redraw] = useState<unknown>(null);
  useLayoutEffect(() => observer.subscribe(redraw), []);
  useLayoutEffect(() => observer.setOptions(options), [options.queryHash, everyMs, isWanted]);
  const { data, error } = observer.getOptimisticResult(options);
  useLayoutEffect(() => {
    if (error) problem.value = error;
  }, [error]);
  return { data: data ?? null };
}
