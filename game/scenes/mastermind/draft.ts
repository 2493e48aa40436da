import { type Color, PEGS } from '../../../rules/mastermind/code.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { memorise, recall } from '../../storage.ts';

/** The row being filled. `previous` is the row before its last change, for Undo. */
export interface Draft {
  pegs: readonly (Color | null)[];
  cursor: number;
  previous: Draft | null;
}

export const EMPTY_DRAFT: Draft = { pegs: Array<null>(PEGS).fill(null), cursor: 0, previous: null };

/** From stored values of any kind: whatever is not a colour in play leaves a hole. */
export function draftFrom(stored: readonly unknown[], colors: readonly Color[]): Draft {
  const pegs = EMPTY_DRAFT.pegs.map((_, index) => colors.find((color) => color === stored[index]) ?? null);
  return { pegs, cursor: pegs.includes(null) ? pegs.indexOf(null) : PEGS - 1, previous: null };
}

const withPeg = ({ pegs }: Draft, at: number, color: Color | null): Draft['pegs'] =>
  pegs.map((peg, index) => (index === at ? color : peg));

export const moveTo = (draft: Draft, cursor: number): Draft => ({ ...draft, cursor: (cursor + PEGS) % PEGS });

/** The cursor goes on to the next hole. In a full row it steps right, so that the row can be typed over. */
export function place(draft: Draft, color: Color): Draft {
  const pegs = withPeg(draft, draft.cursor, color);
  const holes = [pegs.indexOf(null, draft.cursor), pegs.indexOf(null)];
  const cursor = holes.find((hole) => hole >= 0) ?? Math.min(draft.cursor + 1, PEGS - 1);
  return { pegs, cursor, previous: draft };
}

/** Clears the peg under the cursor or, as in a text field, the nearest one before it. */
export function erase(draft: Draft): Draft {
  for (let cursor = draft.cursor; cursor >= 0; cursor--)
    if (draft.pegs[cursor]) return { pegs: withPeg(draft, cursor, null), cursor, previous: draft };
  return draft;
}

export const undo = (draft: Draft): Draft => draft.previous ?? draft;

/** Null until the row is full. */
export function guessOf({ pegs }: Draft): Color[] | null {
  const guess = pegs.filter((peg) => peg !== null);
  return guess.length === PEGS ? guess : null;
}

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
