import type { Hint } from '../../../rules/mastermind/code.ts';
import { ROWS } from '../../../rules/mastermind/game.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';

export const MARKS: Record<Hint, string> = { GREEN: '●', AMBER: '▲', NONE: '□' };

/** A finished daily code as plain text. It holds only hints, so it gives no gem away. */
export function resultGrid({ day, outcome, rows }: BoardFragment, title: string): string {
  const lines = rows.map(({ hints }) => hints?.map((hint) => MARKS[hint]).join(' '));
  return [title, `${day} · ${outcome === 'WON' ? rows.length : 'X'}/${ROWS}`, ...lines].join('\n');
}
