import { feedbackFor } from '../../../rules/mastermind/code.ts';
import { MASTERMIND_LEVELS } from '../../../rules/mastermind/game.ts';
import type { MastermindGameRow } from '../../entities/mastermind-game.ts';
import type { MastermindGame } from '../../generated/schema.ts';

export function gameView({
  id,
  outcome,
  level,
  colors,
  guesses,
  secret,
  score,
  day,
}: MastermindGameRow): MastermindGame {
  const { hintPerPeg } = MASTERMIND_LEVELS[level];
  const rows = guesses.map((guess) => ({ guess, ...feedbackFor(secret, guess, hintPerPeg) }));
  return { id, outcome, level, colors, rows, score, day, secret: outcome === 'PLAYING' ? null : secret };
}
