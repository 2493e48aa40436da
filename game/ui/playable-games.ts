import type { Game } from '../net/generated/operations.ts';

/** The Menu's doors, the sections of About and the ranking's tabs, in order. */
export const PLAYABLE_GAMES = ['BATTLE'] as const satisfies readonly Game[];

export type PlayableGame = (typeof PLAYABLE_GAMES)[number];

export const playableGameOf = (name: string | null): PlayableGame | undefined =>
  PLAYABLE_GAMES.find((game) => game === name);
