import { useState } from 'preact/hooks';
import { memorise, recall } from '../storage.ts';
import type { Attempt } from './kind.ts';

interface Kept {
  asking: string;
  attempt: Attempt;
}

const NO_ATTEMPT: Attempt = {};

/** The attempt at one asking of a question. The tab keeps it through a pause, a visit to the Menu and a reload. */
export function useKeptAttempt(asking: string): [Attempt, (attempt: Attempt) => void] {
  const [kept, setKept] = useState(() => recall('attempt') as Kept | null);
  function keep(attempt: Attempt): void {
    setKept({ asking, attempt });
    memorise('attempt', { asking, attempt });
  }
  return [kept?.asking === asking ? kept.attempt : NO_ATTEMPT, keep];
}
