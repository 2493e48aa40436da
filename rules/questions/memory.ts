/** What the schedule holds of one player and one question. Times are milliseconds since the epoch. */
export interface Memory {
  /** FSRS's: the days until the chance of recall falls to 90%. */
  stability: number;
  /** FSRS's, from 1 to 10. */
  difficulty: number;
  answeredAt: number;
  dueAt: number;
  wasRight: boolean;
}

export const MASTERED_STABILITY_DAYS = 7;

export const isMastered = ({ stability, wasRight }: Pick<Memory, 'stability' | 'wasRight'>): boolean =>
  wasRight && stability >= MASTERED_STABILITY_DAYS;
