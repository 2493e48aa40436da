import type { BoardFragment } from '../../net/generated/operations.ts';
import { memorise, recall } from '../../storage.ts';
import { type Draft, draftFrom, EMPTY_DRAFT } from './draft.ts';

const rowOf = ({ id, rows }: BoardFragment): string => `${id} ${rows.length}`;

export function saveDraft(game: BoardFragment, { pegs }: Draft): void {
  memorise('draft', [rowOf(game), ...pegs]);
}

/** What this tab had put in the board's next row. */
export function savedDraft(game: BoardFragment): Draft {
  const saved = recall('draft');
  return Array.isArray(saved) && saved[0] === rowOf(game)
    ? draftFrom(saved.slice(1), game.colors)
    : EMPTY_DRAFT;
}
