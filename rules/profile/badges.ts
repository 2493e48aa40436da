/** What each badge counts up to. Their order is the profile's. */
export const BADGE_GOALS = {
  FIRST_MONSTER: 1,
  BOSS_BEATER: 1,
  TOWER_TOP: 1,
  ON_FIRE: 10,
  FLAWLESS: 1,
  ARCHMAGE: 1,
  CLOUD_WALKER: 12,
  SCHOLAR: 250,
  POLYGLOT: 3,
  SWIFT_QUILL: 40,
  STEADY_HAND: 5,
  CODEBREAKER: 1,
} as const;

export type BadgeId = keyof typeof BADGE_GOALS;

export const BADGE_IDS = Object.keys(BADGE_GOALS) as BadgeId[];
