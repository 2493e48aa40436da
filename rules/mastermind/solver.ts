import { PEGS } from './code.ts';

/** Pegs are positions in the palette, which keeps the inner loop free of allocation. */
export type Code = readonly number[];

const REPLY_KINDS = 3 ** PEGS;

/** Equal for two secrets exactly when the guess gets the same feedback from both. */
export function replyKind(secret: Code, guess: Code, perPeg: boolean): number {
  let greens = 0;
  for (let peg = 0; peg < PEGS; peg++) if (secret[peg] === guess[peg]) greens |= 1 << peg;
  let used = greens;
  let kind = 0;
  for (let peg = 0; peg < PEGS; peg++) {
    let hint = greens & (1 << peg) ? 2 : 0;
    for (let other = 0; other < PEGS && hint === 0; other++) {
      if (used & (1 << other) || secret[other] !== guess[peg]) continue;
      used |= 1 << other;
      hint = 1;
    }
    kind = perPeg ? kind * 3 + hint : kind + (hint === 2 ? PEGS + 1 : hint);
  }
  return kind;
}

/**
 * Knuth's minimax: the guess that leaves the fewest secrets at worst. Ties go to a possible secret, then to the
 * first in `guesses`.
 */
export function bestGuess(possible: readonly Code[], guesses: readonly Code[], perPeg: boolean): Code {
  const sizes = new Uint16Array(REPLY_KINDS);
  let best: { guess: Code; worst: number } | null = null;
  for (const guess of [...possible, ...guesses]) {
    sizes.fill(0);
    let worst = 0;
    for (const secret of possible) {
      const kind = replyKind(secret, guess, perPeg);
      worst = Math.max(worst, (sizes[kind] = (sizes[kind] ?? 0) + 1));
      if (best && worst >= best.worst) break;
    }
    if (!best || worst < best.worst) best = { guess, worst };
  }
  if (!best) throw new RangeError('There is no code to guess.');
  return best.guess;
}
