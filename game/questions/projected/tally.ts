import type { RaidRevealFragment } from '../../net/generated/live.ts';

type Reveal = Pick<RaidRevealFragment, 'solution' | 'tally' | 'rightCount'>;

/** How many gave the key of one part, or of a typed answer, and what the rest gave. */
export interface PartTally {
  formattedLabel: string | null;
  formattedKey: string;
  rightCount: number;
  /** The wrong answers that may be shown, commonest first. */
  wrong: { formattedText: string; count: number }[];
  /** Whoever answered, and is in none of those. */
  otherCount: number;
}

/** Every way of typing the key counts towards the key. */
export function partTallies({ solution, tally, rightCount }: Reveal, answeredCount: number): PartTally[] {
  const isWhole = solution.questionKind === 'TEXT' || solution.questionKind === 'NUMBER';
  const sum = (lines: { count: number }[]): number => lines.reduce((all, { count }) => all + count, 0);
  return solution.parts.map(({ formattedLabel, right }) => {
    const lines = tally.filter((line) => isWhole || line.formattedLabel === formattedLabel);
    const wrong = lines
      .filter(({ isRight, count }) => !isRight && count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, isWhole ? 3 : 1)
      .map(({ formattedText, count }) => ({ formattedText, count }));
    const rights = isWhole ? rightCount : sum(lines.filter(({ isRight }) => isRight));
    return {
      formattedLabel,
      // Not a comma, which may be a decimal one.
      formattedKey: right.map(({ formattedText }) => formattedText).join('; '),
      rightCount: rights,
      wrong,
      otherCount: Math.max(0, answeredCount - rights - sum(wrong)),
    };
  });
}
