import { feedbackFor } from '../../../rules/mastermind/code.ts';
import { MASTERMIND_LEVELS } from '../../../rules/mastermind/game.ts';
import type { MastermindGameRow } from '../../entities/mastermind-game.ts';
import type { MastermindGame } from '../../generated/schema.ts';
import { detourView, type StoredDetour } from '../detours/index.ts';

export function gameView(
  { id, outcome, level, colors, guesses, secret, score, day, assignmentId }: MastermindGameRow,
  chest: StoredDetour | null = null,
): MastermindGame {
  const { hintPerPeg } = MASTERMIND_LEVELS[level];
  const rows = guesses.map((guess) => ({ guess, ...feedbackFor(secret, guess, hintPerPeg) }));
  const detour = chest && detourView(chest);
  return {
    id,
    outcome,
    level,
    colors,
    rows,
    score,
    day,
    assignmentId,
    detour,
    secret: outcome === 'PLAYING' ? null : secret,
  };
}
