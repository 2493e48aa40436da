export const COLORS = ['RED', 'BLUE', 'PURPLE', 'WHITE', 'PINK', 'CYAN', 'BROWN', 'BLACK'] as const;
export type Color = (typeof COLORS)[number];

export const PEGS = 4;

export type Hint = 'GREEN' | 'AMBER' | 'NONE';

/** What a guess told the player. `hints` is null on the levels that give only counts. */
export interface Feedback {
  hints: Hint[] | null;
  greens: number;
  ambers: number;
}

/** Greens are given first; ambers then use up what is left, from left to right. */
export function hintsFor<Peg>(secret: readonly Peg[], guess: readonly Peg[]): Hint[] {
  const unmatched = secret.filter((peg, index) => peg !== guess[index]);
  return guess.map((peg, index) => {
    if (peg === secret[index]) return 'GREEN';
    const found = unmatched.indexOf(peg);
    if (found < 0) return 'NONE';
    unmatched.splice(found, 1);
    return 'AMBER';
  });
}

export function feedbackFor<Peg>(secret: readonly Peg[], guess: readonly Peg[], perPeg: boolean): Feedback {
  const hints = hintsFor(secret, guess);
  const count = (wanted: Hint): number => hints.filter((hint) => hint === wanted).length;
  return { hints: perPeg ? hints : null, greens: count('GREEN'), ambers: count('AMBER') };
}

/** Every row that the colours can make, lowest first. */
export function allCodes<Peg>(colors: readonly Peg[], length: number = PEGS): Peg[][] {
  if (length === 0) return [[]];
  const rests = allCodes(colors, length - 1);
  return colors.flatMap((first) => rests.map((rest) => [first, ...rest]));
}

/** A secret never has four pegs of one colour. */
export const allSecrets = <Peg>(colors: readonly Peg[]): Peg[][] =>
  allCodes(colors).filter((code) => new Set(code).size > 1);
