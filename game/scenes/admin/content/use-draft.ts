import { useState } from 'preact/hooks';

/** What a form holds, and the way to change part of it. */
export function useDraft<Draft>(initial: Draft): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(initial);
  return [draft, (change) => setDraft((last) => ({ ...last, ...change }))];
}
