import type { MagePose, Pose, Sway } from '../../../game/stage/baked-format.ts';
import type { MageStance } from './body.ts';

/** Degrees of the far arm, its forearm, the near arm and its forearm. */
type Arms = readonly [far: number, farForearm: number, near?: number, nearForearm?: number];

export type ArmsByPose = Partial<Record<MagePose, Arms>>;

const SHARED_POSES: Record<MagePose, Pose<MageStance>> = {
  idle: { stance: 'idle', turn: {} },
  charge: { stance: 'charge', turn: { body: -6, head: 5, cape: -3 }, shift: { body: [-6, 3] } },
  cast: {
    stance: 'cast',
    turn: { body: 9, head: -8, hat: -3, cape: 14, hair: 8 },
    shift: { body: [10, 14] },
  },
  worried: { stance: 'worried', turn: { body: -3, head: -4 }, shift: { body: [-3, 0] } },
  wince: { stance: 'wince', turn: { body: -7, head: -2, hat: -4, cape: -3 }, shift: { body: [-6, 7] } },
  hurt: {
    stance: 'hurt',
    turn: { body: -13, head: -12, hat: -13, cape: -8, hair: -8, backpack: 10 },
    shift: { body: [-22, 8] },
  },
  drink: { stance: 'win', turn: { body: -5, head: -15, hat: -6, cape: 3, hair: 8 } },
  win: {
    stance: 'win',
    turn: { body: -2, head: -7, hat: -7, cape: 12, hair: 8, 'leg-far': -14 },
    shift: { hat: [0, -3] },
  },
  slump: {
    stance: 'worried',
    turn: { body: 7, head: 17, hat: 8, cape: -5, hair: -14 },
    shift: { body: [0, 6] },
  },
  fall: {
    stance: 'fall',
    turn: {
      figure: -85,
      head: 20,
      hat: -24,
      cape: -20,
      hair: -34,
      backpack: -14,
      'leg-far': 5,
      'leg-near': -14,
    },
    shift: { figure: [104, 76], hat: [-8, -8] },
  },
};

export const MAGE_SWAY: Record<string, Sway> = {
  body: { rise: 2 },
  head: { degrees: 1, lagMs: 80 },
  hat: { degrees: 1.6, lagMs: 150 },
  cape: { degrees: 2, lagMs: 150 },
  hair: { degrees: 2, lagMs: 150 },
  backpack: { degrees: 1.5, lagMs: 150 },
  'arm-far': { degrees: 1.2, lagMs: 100 },
  'forearm-far': { degrees: -1, lagMs: 200 },
  'arm-near': { degrees: -1.6, lagMs: 100 },
};

/** The poses every mage shares, with one mage's own arms. */
export function magePoses(ownArms: ArmsByPose): Record<MagePose, Pose<MageStance>> {
  // A wince interrupts charging, so it leaves the arms where they are.
  const armsByPose = { wince: ownArms.charge, ...ownArms };
  const poses = { ...SHARED_POSES };
  for (const name of Object.keys(armsByPose) as MagePose[]) {
    const [far, farForearm, near = 0, nearForearm = 0] = armsByPose[name] ?? [0, 0];
    const arms = { 'arm-far': far, 'forearm-far': farForearm, 'arm-near': near, 'forearm-near': nearForearm };
    poses[name] = { ...poses[name], turn: { ...poses[name].turn, ...arms } };
  }
  return poses;
}
