// What is open in the panel, the filter and the order are in the address, so Back, a reload and a link all keep them.
import { useShell } from '../../../shell/shell.ts';

export const resultsHref = (classId: string, assignmentId: string): string =>
  `/admin/classes/${classId}/results/${assignmentId}`;

const PARAMS = ['pupil', 'question', 'show', 'sort', 'down'] as const;

export type Params = Record<(typeof PARAMS)[number], string | null>;

/** A pupil, a question, both for a cell, or neither. */
export type Picked = Partial<Pick<Params, 'pupil' | 'question'>>;

interface Address {
  params: Params;
  replace: (change: Partial<Params>) => void;
  pick: (picked: Picked) => void;
}

export function useAddress(): Address {
  const { router } = useShell();
  const read = (): Params => Object.fromEntries(PARAMS.map((name) => [name, router.param(name)])) as Params;
  return {
    params: read(),
    replace: (change) => router.replace(router.path.peek(), { ...read(), ...change }),
    pick({ pupil, question }) {
      const before = read();
      // On a phone the panel covers the grid, and Back uncovers it.
      const opens = (pupil || question) && !(before.pupil || before.question);
      router[opens ? 'go' : 'replace'](router.path.peek(), { ...before, pupil, question });
    },
  };
}
