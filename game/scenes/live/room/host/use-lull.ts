import { useEffect } from 'preact/hooks';
import { useShell } from '../../../../shell/shell.ts';

const LULL_MS = 2500;

/** A class arrives and answers in bursts, so a count is announced once it has stood still. */
export function useAnnouncedInLull(count: string): void {
  const { announce } = useShell();
  useEffect(() => {
    const lull = setTimeout(() => announce(count), LULL_MS);
    return () => clearTimeout(lull);
  }, [count]);
}
