import type { MagePose } from '../../../game/stage/baked-format.ts';
import type { MageId } from '../../../game/stage/cast.ts';
import type { Colors } from '../../../game/stage/crowd/layers.ts';
import type { Character } from '../character.ts';
import type { Point } from '../kit/index.ts';
import type { MageStance } from './body.ts';
import { glamorousMan } from './glamorous-man.ts';
import { glamorousWoman } from './glamorous-woman.ts';
import { type ArmsByPose, MAGE_SWAY, magePoses } from './poses.ts';
import { studiousMan } from './studious-man.ts';
import { studiousWoman } from './studious-woman.ts';
import { toughMan } from './tough-man.ts';
import { toughWoman } from './tough-woman.ts';

interface Mage extends Character<MagePose, MageStance> {
  draw: (stance: MageStance, colors?: Colors) => string;
}

interface MageDesign {
  draw: Mage['draw'];
  color: string;
  faceY: number;
  spellOrigin: Point;
  arms: ArmsByPose;
}

const mage = ({ draw, color, faceY, spellOrigin, arms }: MageDesign): Mage => ({
  draw,
  poses: magePoses(arms),
  sway: MAGE_SWAY,
  stride: {},
  focus: spellOrigin,
  size: 0.86,
  portrait: { x: 8, y: faceY, side: 112, color },
});

/** The six mages, each about 400 tall. */
export const MAGES: Record<MageId, Mage> = {
  'glamorous-woman': mage({
    draw: glamorousWoman,
    color: '#8a2a78',
    faceY: -280,
    spellOrigin: [176, -220],
    arms: {
      charge: [14, -44, 10, 10],
      cast: [-50, 58, 30, 110],
      worried: [6, -24],
      hurt: [-24, -22, 40, 140],
      drink: [-10, -40],
      win: [-62, -4, 86, 150],
      slump: [40, 50, -6, 0],
      fall: [-6, 96, -22, 84],
    },
  }),
  'studious-woman': mage({
    draw: studiousWoman,
    color: '#5a3a98',
    faceY: -294,
    spellOrigin: [186, -232],
    arms: {
      idle: [40, -66],
      charge: [44, -100, 10, -10],
      cast: [-14, 0, 14, -30],
      worried: [38, -50],
      hurt: [10, -56, 52, 24],
      drink: [20, -76],
      win: [-34, -26, 92, 40],
      slump: [52, 40, -6, 0],
      fall: [24, 56, 14, -50],
    },
  }),
  'tough-woman': mage({
    draw: toughWoman,
    color: '#a8503c',
    faceY: -280,
    spellOrigin: [204, -206],
    arms: {
      charge: [24, -36, 16, -70],
      cast: [-48, 98, 42, -96],
      worried: [4, -14],
      hurt: [-14, 6, 40, 26],
      drink: [-8, -10],
      win: [-66, 44, 30, -90],
      slump: [40, 100, -6, 0],
      fall: [-14, 130, 14, -60],
    },
  }),
  'tough-man': mage({
    draw: toughMan,
    color: '#2a6a78',
    faceY: -264,
    spellOrigin: [242, -246],
    arms: {
      charge: [-20, 8, 14, -40],
      cast: [-58, 76, 30, -70],
      worried: [4, -4],
      hurt: [-26, 50, 40, 24],
      win: [-70, 66, 74, 100],
      slump: [-6, -2, -6, 0],
      fall: [28, -12, 4, -70],
    },
  }),
  'studious-man': mage({
    draw: studiousMan,
    color: '#2a5a9a',
    faceY: -283,
    spellOrigin: [214, -232],
    arms: {
      charge: [8, -22, 12, -10],
      cast: [-58, 56, 30, -30],
      worried: [6, -12],
      hurt: [-36, 22, 56, 20],
      drink: [6, 10],
      win: [-76, 50, 88, 40],
      slump: [24, 70, -6, 0],
      fall: [6, 84, 14, -50],
    },
  }),
  'glamorous-man': mage({
    draw: glamorousMan,
    color: '#b0702c',
    faceY: -282,
    spellOrigin: [196, -270],
    arms: {
      charge: [-18, 10, 8, 8],
      cast: [-52, 72, 24, 90],
      worried: [4, -2],
      hurt: [-24, 44, 44, 140],
      win: [-66, 68, 84, 150],
      slump: [-6, 0, -6, 0],
      fall: [10, 6, -22, 84],
    },
  }),
};
