import type { Colors } from '../../../game/stage/crowd/layers.ts';
import {
  CREAM,
  CYAN,
  GOLD,
  INK,
  SKIN,
  SLATE,
  SMALL,
  STEEL,
  darken,
  ellipse,
  fill,
  glow,
  neon,
  part,
  shape,
  stroke,
  taper,
} from '../kit/index.ts';
import { type MageStance, assembleMage, legPair } from './body.ts';
import { type Features, face, headPart } from './face.ts';
import { cyberForearm, fist, jointPatch, neck } from './limbs.ts';
import { belt, brim, folds, hatBand, hatPart, trim, vest } from './wardrobe.ts';

const OWN_COLORS: Colors = { robe: '#d83a3a', skin: '#e2a574', hair: '#232046' };

/** Torn red cape, goggles, steel arm. */
export function toughWoman(stance: MageStance, { robe, skin, hair } = OWN_COLORS): string {
  const cape = part(
    'cape',
    0,
    -228,
    shape(
      'M-24,-236C-60,-220 -76,-170 -112,-130L-90,-132L-104,-96L-76,-108L-78,-70L-54,-90L-42,-62L-24,-88L30,-100L28,-230Z',
      darken(robe, 0.22),
      { shade: 10, inside: folds(robe, '-40,-200,0 -62,-150,6 -76,-108,0') },
    ),
  );

  const legs = legPair(stance, '#56604a', SLATE, 30, 1.2);

  const farArm = part(
    'arm-far',
    28,
    -218,
    shape(taper('28,-215,26 50,-198,24 62,-186,18'), STEEL, {
      inside: stroke('M40,-220l-10,22M52,-210l-10,22', INK, 1.4),
    }),
    part(
      'forearm-far',
      62,
      -186,
      cyberForearm(62, -186, -64),
      glow(86, -240, 44, CYAN, 0.4),
      neon('M66,-258l-5,-9l9,-1l-3,-11M104,-246l10,-6l-2,-7l10,-5', CYAN, 1.8),
    ),
  );

  const torso = part(
    'torso',
    0,
    -150,
    shape('M-30,-156L-52,-100L-36,-106L-28,-90L-8,-104L2,-150Z', robe) +
      shape('M12,-150L28,-98L38,-108L52,-104L32,-156Z', robe),
    neck(skin, 21),
    shape('M-32,-226Q2,-238 32,-226L30,-152H-29Z', robe),
    vest(0.1),
    belt(31),
    shape('M-30,-240Q2,-228 28,-242Q38,-226 22,-217L6,-208Q-20,-214 -34,-226Z', robe, {
      shade: 5,
      inside: folds(robe, '-24,-232,0 2,-221,3 26,-232,0'),
    }),
  );

  const features: Features = {
    skin,
    hair,
    lash: true,
    lid: 1.5,
    brow: 5,
    lips: '#8a3040',
    iris: '#b06a20',
    paint: stroke('M-14,11l14,2M-13,16l11,1.5', robe, 2.6) + stroke('M27,-16L24,14', '#a04a48', 1.6),
  };
  const hat = hatPart(
    brim(robe, 'M-72,-18Q-44,-40 0,-40Q50,-42 76,-20L54,-20L50,-27L44,-21Q0,-26 -44,-18L-48,-25L-54,-17Z') +
      shape('M-33,-33L-26,-72L-44,-80L-78,-72L-46,-102L-6,-100L16,-72L33,-34Q0,-26 -33,-33Z', robe, {
        shade: 9,
        inside:
          folds(robe, '-28,-72,0 -10,-76,4 4,-72,0') +
          shape('M-22,-96l17,3l-3,14l-16,-4Z', GOLD, { ...SMALL, ink: 1 }) +
          hatBand(SLATE, 'M-40,-41Q0,-32 40,-43'),
      }) +
      shape(ellipse(0, -42, 11), STEEL, SMALL) +
      shape(ellipse(23, -43, 9, 11), STEEL, SMALL) +
      fill(ellipse(0, -42, 7) + ellipse(24, -43, 5.5, 7), '#ffa030') +
      fill(ellipse(2, -45, 2.4) + ellipse(26, -46, 2), '#fff'),
    -3,
  );
  const head = headPart(
    shape('M-30,-26L-52,2L-40,0L-48,22L-34,16L-32,32L-14,20L34,20L40,8L36,-24Z', hair, {
      rimColor: '#6a70c0',
    }) +
      face(stance, features) +
      shape('M-34,-28H36L35,-10L26,-21L20,-14L12,-22L-2,-17L-10,-20L-19,-10L-22,10L-33,-2Z', hair, {
        shade: 0,
        rimColor: '#6a70c0',
      }) +
      hat,
    4,
  );

  const nearArm = part(
    'arm-near',
    -30,
    -218,
    shape(taper('-31,-214,26 -48,-196,28 -56,-176,20'), skin, {
      ...SKIN,
      inside: stroke('M-62,-204l26,14', INK, 3, 0.6),
    }),
    part(
      'forearm-near',
      -56,
      -176,
      shape(taper('-56,-176,21 -54,-158,22 -48,-138,15'), skin, {
        ...SKIN,
        inside: trim('M-70,-152l40,-6M-70,-144l40,-6', 6, CREAM),
      }),
      fist(-48, -134, 76, skin, 1.1),
    ),
    jointPatch('-49,-190,16 -53,-175,14', skin),
    shape('M-16,-230Q-46,-240 -58,-208L-34,-200Q-20,-210 -16,-230Z', STEEL, {
      inside: fill(ellipse(-36, -220, 2) + ellipse(-46, -212, 2), INK),
    }),
  );

  return assembleMage({ back: cape, legs, front: farArm + torso + head + nearArm });
}
