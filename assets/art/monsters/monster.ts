import type { MonsterPose, Pose } from '../../../game/stage/baked-format.ts';
import type { Character } from '../character.ts';
import { joint } from '../kit/index.ts';
import type { MonsterStance } from './features.ts';

export type Monster = Character<MonsterPose, MonsterStance>;

interface MonsterDesign extends Omit<Monster, 'poses'> {
  poses: Record<Exclude<MonsterPose, 'idle'>, Omit<Pose, 'stance'>>;
}

/** Gives each pose its stance, and hangs the drawing on a `figure` joint that pivots between the feet. */
export const monster = ({ draw, poses, ...design }: MonsterDesign): Monster => ({
  ...design,
  draw: (stance) => joint('figure', 0, 0, draw(stance)),
  poses: {
    idle: { stance: 'idle', turn: {} },
    windup: { stance: 'windup', ...poses.windup },
    strike: { stance: 'strike', ...poses.strike },
    hurt: { stance: 'hurt', ...poses.hurt },
    death: { stance: 'dead', ...poses.death },
  },
});
