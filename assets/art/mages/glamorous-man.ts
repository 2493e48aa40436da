import type { Colors } from '../../../game/stage/crowd/layers.ts';
import {
  CREAM,
  CYAN,
  GOLD,
  SMALL,
  brush,
  ellipse,
  fill,
  glow,
  mix,
  neon,
  part,
  shape,
  sparkle,
  stroke,
  taper,
} from '../kit/index.ts';
import { type MageStance, assembleMage, footing, legPair } from './body.ts';
import { type Features, face, headPart } from './face.ts';
import { fist, jointPatch, neck, openHand } from './limbs.ts';
import { gem, watch } from './props.ts';
import { brim, hatBand, hatPart, plume, trim } from './wardrobe.ts';

const OWN_COLORS: Colors = { robe: '#9a5cf0', skin: '#9a6040', hair: '#2a1a34' };

/** Violet tailcoat, starry cape, crystal staff. */
export function glamorousMan(stance: MageStance, { robe, skin, hair } = OWN_COLORS): string {
  const velvet = '#33246a';

  const cape = part(
    'cape',
    0,
    -228,
    shape(
      'M-30,-232C-66,-190 -70,-110 -112,-44Q-76,-48 -58,-28Q-20,-44 10,-32Q36,-48 66,-46C50,-110 48,-180 32,-232Z',
      velvet,
      {
        shade: 12,
        inside:
          fill('M-24,-210Q-40,-110 -66,-20H80L34,-210Z', '#f0a838') +
          fill(sparkle(-72, -80, 6) + sparkle(-58, -124, 4) + sparkle(-88, -56, 4), GOLD),
      },
    ),
  );

  const legs = legPair(stance, '#2c2248', '#4a3a80', 22, 0.8);

  const farArm = part(
    'arm-far',
    26,
    -218,
    shape(taper('25,-217,23 46,-196,20 56,-182,19'), robe),
    part(
      'forearm-far',
      56,
      -182,
      shape(taper('80,-2,4 92,-150,6 98,-236,7'), GOLD, SMALL) +
        neon(ellipse(100, -256, 19), CYAN, 2.2) +
        glow(100, -256, 44, CYAN, 0.6) +
        shape('M101,-278L110,-256L99,-236L90,-256Z', CYAN, { shade: 6 }),
      shape(taper('56,-182,19 78,-190,19'), robe, { shade: 4, inside: trim('M78,-204l5,28', 8) }),
      fist(85, -192, -8, skin),
    ),
  );

  const torso = part(
    'torso',
    0,
    -150,
    neck(skin),
    shape(
      'M-32,-226Q2,-240 32,-226L23,-160Q34,-124 50,-92L24,-100L8,-144L-12,-96L-52,-80Q-30,-120 -21,-160Z',
      robe,
      {
        shade: 9,
        shadeOpacity: 0.28,
        inside:
          shape('M-12,-234H20L8,-168Z', CREAM, { shade: 0, rim: 0 }) +
          trim('M-12,-234L8,-168L21,-234M-54,-81L-12,-97L8,-144L24,-101L52,-93', 4.5) +
          fill(ellipse(-8, -180, 2.4) + ellipse(-10, -194, 2.4) + ellipse(19, -182, 2), GOLD),
      },
    ),
    shape('M-23,-166Q2,-160 25,-166L27,-150Q2,-144 -25,-150Z', '#c42a72', SMALL),
    gem(8, -155, 4.5),
    gem(5, -216, 4),
  );

  const features: Features = {
    skin,
    hair,
    male: true,
    lid: 1.6,
    iris: '#d08a20',
    mouth: 'grin',
    raisedBrow: 4,
    paint:
      fill('M4,33Q12,35 22,32L18,44H8Z', hair) +
      brush('-2,22,0 8,20,3 22,20,2 26,22,0', hair) +
      neon('M-20,-4v14l7,7', GOLD, 1.4),
    gear: stroke(ellipse(-28, 19, 4.5), GOLD, 2),
  };
  const hat = hatPart(
    plume(-14, -44, 16, '#2fd0e0', 1.05) +
      brim(robe, 'M-72,-48Q-44,-36 0,-40Q50,-40 80,-12Q44,-26 4,-22Q-52,-16 -72,-48Z') +
      shape('M-30,-35Q-22,-80 4,-110Q26,-126 50,-108Q26,-110 22,-92Q22,-62 32,-34Q0,-27 -30,-35Z', robe, {
        shade: 10,
        shadeOpacity: 0.28,
        inside: hatBand(GOLD, 'M-40,-41Q0,-32 40,-41'),
      }) +
      gem(-14, -38, 5, '#ff5aa8'),
    -3,
  );
  const head = headPart(
    shape([taper('-24,-20,14 -38,8,12 -42,36,9'), taper('-18,-10,12 -28,18,11 -28,42,8')], hair, {
      ...SMALL,
      rimColor: '#7a5a9a',
      inside: stroke('M-50,27l30,6', GOLD, 4),
    }) +
      face(stance, features) +
      shape('M-32,-28H34L32,-18Q6,-26 -18,-17L-21,4L-30,-2Z', hair, { shade: 0, rimColor: '#7a5a9a' }) +
      hat,
    -5,
    -275,
  );

  const nearArm = part(
    'arm-near',
    -28,
    -218,
    shape(taper('-28,-217,24 -50,-198,20 -62,-184,19'), robe, { shadeOpacity: 0.28 }),
    part(
      'forearm-near',
      -62,
      -184,
      (footing(stance) === 'hurt' || stance === 'win' ? openHand : fist)(-34, -160, 30, skin, 0.9),
      shape(taper('-62,-184,19 -44,-168,18'), robe, { shade: 4, shadeOpacity: 0.28 }),
      watch(-37, -163, 40),
    ),
    jointPatch('-54,-194,15 -61,-184,16', mix(robe, '#2a1260', 0.08)),
    shape('M-14,-232Q-38,-240 -50,-218L-44,-208Q-26,-220 -14,-218Z', GOLD, { shade: 4 }),
  );

  return assembleMage({ back: cape, legs, front: farArm + torso + head + nearArm });
}
