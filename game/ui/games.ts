import type { Game } from '../net/generated/operations.ts';

/** The Menu's doors, the sections of About and the ranking's tabs, in order. */
export const GAMES = ['BATTLE', 'TYPING', 'MASTERMIND'] as const satisfies readonly Game[];

export const gameOf = (name: string | null): Game | undefined => GAMES.find((game) => game === name);
