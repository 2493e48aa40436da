import { useEffect, useState } from 'preact/hooks';
import type { Operation } from '../../../net/client.ts';
import { useShell } from '../../../shell/shell.ts';

/** Loads again whenever the variables change. The last result stays until the next arrives. */
export function useQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: Variables,
): { data: Result | null; reload: () => void } {
  const { client, problem } = useShell();
  const [data, setData] = useState<Result | null>(null);
  const [version, setVersion] = useState(0);
  useEffect(() => {
    let isWanted = true;
    client.send(operation, variables).then(
      (result) => isWanted && setData(result),
      (error: unknown) => isWanted && (problem.value = error),
    );
    return () => void (isWanted = false);
  }, [operation, JSON.stringify(variables), version]);
  return { data, reload: () => setVersion((last) => last + 1) };
}
