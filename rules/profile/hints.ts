/** What the first battle teaches, in the order that it tries to. */
export const HINTS = ['CAST', 'CLOCK', 'SPELLBOOK', 'MANA', 'POTIONS'] as const;

export type Hint = (typeof HINTS)[number];

export interface Moment {
  isReading: boolean;
  isTimed: boolean;
  hasPotion: boolean;
}

const FITS: Record<Hint, (moment: Moment) => boolean> = {
  CAST: ({ isReading }) => isReading,
  CLOCK: ({ isReading, isTimed }) => isReading && isTimed,
  SPELLBOOK: ({ isReading }) => !isReading,
  MANA: ({ isReading }) => isReading,
  POTIONS: ({ hasPotion }) => hasPotion,
};

/** The first unseen hint about something that the player can use right now. */
export const hintFor = (unseen: readonly Hint[], moment: Moment): Hint | undefined =>
  HINTS.find((hint) => unseen.includes(hint) && FITS[hint](moment));
