// The signs of the grid. Each has a shape of its own, so none depends on colour.
import type { VNode } from 'preact';
import type { CellState } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Icon } from '../../../ui/icon.tsx';
import type { Results } from './results.ts';
import { useWording } from './use-wording.ts';

const STATES: CellState[] = ['RIGHT_FIRST', 'RIGHT_LATER', 'WRONG', 'NOT_SEEN'];

export const isInPart = ({ share }: { share: number }): boolean => share > 0 && share < 1;

export const Sign = ({ state }: { state: CellState | 'NO_ANSWER' }): VNode => (
  <span class="result-sign" data-state={state} aria-hidden="true" />
);

/** It explains parts and pauses only where there are some. */
export function Legend({ results: { pupils, assignment, isMarked } }: { results: Results }): VNode {
  const text = useText(RESULTS_TEXT);
  const { share } = useWording();
  const cells = pupils.flatMap((pupil) => pupil.cells);
  const states = STATES.filter((state) => state !== 'RIGHT_LATER' || assignment.mode === 'UNTIL_RIGHT');
  return (
    <div class="results-legend">
      {isMarked && (
        <ul aria-hidden="true">
          {states.map((state) => (
            <li key={state}>
              <Sign state={state} /> {text.states[state]}
            </li>
          ))}
          {cells.some(isInPart) && (
            <li>
              <span class="result-share">{share(0.5)}</span> {text.inPart}
            </li>
          )}
          {cells.some(({ tries }) => tries[0]?.afterPause) && (
            <li>
              <Icon name="pause" /> {text.afterPause}
            </li>
          )}
        </ul>
      )}
      <p>{isMarked ? text.rule : text.practiceRule}</p>
    </div>
  );
}
