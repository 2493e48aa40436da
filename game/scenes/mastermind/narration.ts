// What a screen reader is told as a board is played. The ending speaks by taking the focus.
import { potionsFor } from '../../../rules/detours/chest.ts';
import type { Language } from '../../../rules/locale.ts';
import { ROWS } from '../../../rules/mastermind/game.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { DETOUR_TEXT } from '../../text/detours.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { type Draft, guessOf } from './draft.ts';

/** Null unless the board is a chest that can still be opened. */
export function stakeOf({ detour, rows }: BoardFragment, language: Language): string | null {
  const text = DETOUR_TEXT[language];
  if (detour?.status !== 'UNDER_WAY') return null;
  return text.atStake(text.potions(potionsFor(detour.level, rows.length + 1)));
}

export function keysOf({ colors }: BoardFragment, language: Language): string {
  const text = MASTERMIND_TEXT[language];
  return text.howToPlay(colors.map((color, index) => `${index + 1}, ${text.gems[color]}`).join('; '));
}

export function lastRowOf({ rows }: BoardFragment, language: Language): string {
  const text = MASTERMIND_TEXT[language];
  const last = rows.at(-1);
  if (!last) return '';
  const hints = last.hints
    ? last.guess.map((color, peg) => `${text.gems[color]}: ${text.hints[last.hints?.[peg] ?? 'NONE']}`)
    : [`${text.hints.GREEN}: ${last.greens}`, `${text.hints.AMBER}: ${last.ambers}`];
  return [text.row(rows.length), ...hints].join('. ');
}

export const prospectsOf = (game: BoardFragment, language: Language): string =>
  `${MASTERMIND_TEXT[language].rowsLeft(ROWS - game.rows.length)} ${stakeOf(game, language) ?? ''}`;

/** The focus moves on as a gem is placed, so the gem itself would go unsaid. */
export function changeOf(before: Draft, after: Draft, language: Language): string {
  const text = MASTERMIND_TEXT[language];
  const said = after.pegs.flatMap((color, index) =>
    color === before.pegs[index] ? [] : `${text.place(index + 1)}: ${color ? text.gems[color] : text.empty}.`,
  );
  if (guessOf(after) && !guessOf(before)) said.push(text.rowFull);
  return said.join(' ');
}
