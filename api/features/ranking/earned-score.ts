import type { ScoreRow } from '../../entities/score.ts';

/** What a finished game is worth, as that game's own feature works it out. */
export type EarnedScore = Pick<ScoreRow, 'level' | 'points' | 'details'> &
  Partial<Pick<ScoreRow, 'endless' | 'speedPoints'>>;
