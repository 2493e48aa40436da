import { allCodes, allSecrets, type Color } from './code.ts';
import { bestGuess, replyKind } from './solver.ts';

export interface ReviewedRow {
  possibleBefore: number;
  possibleAfter: number;
  /** Earlier rows, from 0, whose feedback had already ruled this guess out. */
  contradicts: number[];
  /** What the solver would have played, knowing only the rows above. */
  solverGuess: Color[];
}

export interface FinishedGame {
  colors: readonly Color[];
  secret: readonly Color[];
  guesses: readonly Color[][];
  hintPerPeg: boolean;
}

export function reviewGame({ colors, hintPerPeg, ...game }: FinishedGame): ReviewedRow[] {
  const toCode = (row: readonly Color[]): number[] => row.map((color) => colors.indexOf(color));
  const palette = toCode(colors);
  const secret = toCode(game.secret);
  const guesses = game.guesses.map(toCode);
  const codes = allCodes(palette);
  const fits = (code: number[], guess: number[]): boolean =>
    replyKind(code, guess, hintPerPeg) === replyKind(secret, guess, hintPerPeg);

  let possible = allSecrets(palette);
  return guesses.map((guess, row) => {
    const before = possible;
    possible = before.filter((code) => fits(code, guess));
    return {
      possibleBefore: before.length,
      possibleAfter: possible.length,
      contradicts: guesses.slice(0, row).flatMap((earlier, index) => (fits(guess, earlier) ? [] : index)),
      solverGuess: bestGuess(before, codes, hintPerPeg).flatMap((peg) => colors[peg] ?? []),
    };
  });
}
