/** A battle's questions in order, a letter each: Right, Wrong, Passed or Timed out. */
export type Verdicts = string;

/** How far right answers must outnumber wrong ones. Guessing among four options gets there once in 243 battles. */
export const LEAD_NEEDED = 5;

export const EXPERIENCE = { answer: 10, phrase: 10, code: 10, badge: 25 };

/** The least accuracy at which a phrase counts, and the most guesses with which a code does. */
export const GOOD_ACCURACY = 0.95;
export const FEW_GUESSES = 5;

/** The right answers up to the last moment that the player was well ahead, so later slips take nothing back. */
export function provenAnswers(verdicts: Verdicts): number {
  let [right, wrong, proven] = [0, 0, 0];
  for (const verdict of verdicts) {
    if (verdict === 'R') right++;
    if (verdict === 'W') wrong++;
    if (right - wrong >= LEAD_NEEDED) proven = right;
  }
  return proven;
}

/** As in the battle itself, a pass neither adds to a streak nor ends it. */
export const longestStreak = (verdicts: Verdicts): number =>
  verdicts
    .replaceAll('P', '')
    .split(/[^R]+/)
    .reduce((longest, { length }) => Math.max(longest, length), 0);

/** The experience at which a mage's level starts: 0, 150, 450, 900… */
export const levelStart = (level: number): number => 75 * level * (level - 1);

export function levelAt(experience: number): number {
  let level = 1;
  while (levelStart(level + 1) <= experience) level++;
  return level;
}
