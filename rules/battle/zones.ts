/** The parts of the Tower, from its foot to its top. Each has its own backdrop. */
export const ZONES = ['GATE', 'CLOCKWORKS', 'SUMMIT'] as const;

export type Zone = (typeof ZONES)[number];
