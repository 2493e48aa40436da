import { useLayoutEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../../net/client.ts';
import { useShell } from '../../../shell/shell.ts';

/** Whether this query has found nothing, which its page then says in place of the usual notice. */
export function useIsMissing(operation: unknown): boolean {
  const { problem } = useShell();
  const [isMissing, setMissing] = useState(false);
  useLayoutEffect(() => {
    const error = problem.value as { operation?: unknown } | null;
    if (error?.operation !== operation || reasonOf(error) !== 'NOT_FOUND') return;
    problem.value = null;
    setMissing(true);
  }, [problem.value]);
  return isMissing;
}
