export const LEVELS = ['EASY', 'MEDIUM', 'HARD'] as const;
export type Level = (typeof LEVELS)[number];

export type Outcome = 'PLAYING' | 'WON' | 'LOST';
