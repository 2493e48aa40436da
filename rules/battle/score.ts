const POINTS_PER_DAMAGE = 10;
const BONUS_PER_STREAK = 0.1;
const MAX_STREAK_BONUS = 0.5;
const MAX_SPEED_BONUS = 0.25;

export interface Hit {
  damage: number;
  /** Right answers in a row before this one. */
  streak: number;
  /** The share of the question's own time that was left, from 0 to 1. */
  speed: number;
  interrupted: boolean;
}

export function pointsFor({ damage, streak, speed, interrupted }: Hit): number {
  const points = damage * POINTS_PER_DAMAGE * (1 + Math.min(MAX_STREAK_BONUS, streak * BONUS_PER_STREAK));
  return Math.round(points * (interrupted ? 0.5 : 1 + MAX_SPEED_BONUS * speed));
}
