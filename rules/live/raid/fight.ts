// The raid's numbers. They go by shares, so a class of five and a hall of two hundred play the same game.
import type { Level } from '../../level.ts';
import { type Count, type Raid, type RaidSeat, revealedRounds, type Volley } from './state.ts';

export const MAX_SHIELD = 100;
export const FULL_CHARGE = 3;

/** What a question deals when everyone is right. */
const FULL_VOLLEY = 300;

/** For each question: the boss's health, its hoard, and the share of misses that the shield can take. */
const BALANCE: Record<Level, { health: number; hoard: number; misses: number }> = {
  EASY: { health: 150, hoard: 70, misses: 0.56 },
  MEDIUM: { health: 210, hoard: 70, misses: 0.32 },
  HARD: { health: 255, hoard: 50, misses: 0.18 },
};

export interface Standing {
  bossHealth: number;
  bossMaxHealth: number;
  hoardTaken: number;
  hoardSize: number;
  shield: number;
}

/** A skipped question takes its part of the boss and the hoard with it, so skipping costs the class nothing. */
const questionsIn = ({ rounds }: Raid): number =>
  Math.max(1, rounds.filter(({ isComeback, isSkipped }) => !isComeback && !isSkipped).length);

export function standingOf(raid: Raid): Standing {
  const { health, hoard } = BALANCE[raid.level];
  const [bossMaxHealth, hoardSize] = [health * questionsIn(raid), hoard * questionsIn(raid)];
  const volleys = raid.rounds.flatMap(({ volley }) => volley ?? []);
  const dealt = volleys.reduce((sum, { damage, plunder }) => sum + damage + plunder, 0);
  return {
    bossHealth: Math.max(0, bossMaxHealth - dealt),
    bossMaxHealth,
    hoardTaken: Math.min(hoardSize, Math.max(0, dealt - bossMaxHealth)),
    hoardSize,
    shield: volleys.reduce((left, { blow, mended }) => left - blow + mended, MAX_SHIELD),
  };
}

/** The boss strikes back only if it still stands. Mending follows the blow, and cannot raise a shield that was already down. */
export function volleyOf(raid: Raid, count: Count, isComeback: boolean): Omit<Volley, 'teams'> {
  const { bossHealth, shield } = standingOf(raid);
  const shareOf = (players: number): number =>
    ((isComeback ? 0.5 : 1) * players) / Math.max(1, count.counted);
  const dealt = Math.round(FULL_VOLLEY * shareOf(count.right + count.strikes));
  const damage = Math.min(dealt, bossHealth);
  const fullBlow = MAX_SHIELD / (BALANCE[raid.level].misses * questionsIn(raid));
  const struck = Math.round(fullBlow * shareOf(count.counted - count.right));
  const blow = damage < bossHealth ? Math.min(shield, struck) : 0;
  const mending = shield > 0 ? Math.ceil(fullBlow * shareOf(count.mends)) : 0;
  const mended = Math.min(mending, MAX_SHIELD - (shield - blow));
  return { ...count, damage, plunder: dealt - damage, blow, mended };
}

/** Only revealed rounds count, or the charge would tell a verdict early. A skipped round gives a power back. */
export const chargeOf = (raid: Raid, { plays }: RaidSeat): number =>
  revealedRounds(raid).reduce((charge, round) => {
    const cast = plays[round];
    return cast?.power ? 0 : Math.min(FULL_CHARGE, charge + Number(cast?.isRight ?? false));
  }, 0);

export interface Stars {
  isBossBeaten: boolean;
  hasShieldHeld: boolean;
  isHoardTaken: boolean;
}

export function starsOf(raid: Raid): Stars {
  const { bossHealth, shield, hoardTaken, hoardSize } = standingOf(raid);
  const wasFought = raid.rounds.some(({ volley }) => volley?.counted);
  const isPlayedOut = raid.rounds.every(({ volley, isSkipped }) => volley ?? isSkipped);
  return {
    isBossBeaten: bossHealth === 0,
    hasShieldHeld: shield > 0 && wasFought && (bossHealth === 0 || isPlayedOut),
    isHoardTaken: hoardTaken === hoardSize,
  };
}
