import type { Colors } from '../../../game/stage/crowd/layers.ts';
import {
  CREAM,
  CYAN,
  INK,
  LEATHER,
  SKIN,
  SLATE,
  SMALL,
  STEEL,
  box,
  ellipse,
  fill,
  glow,
  part,
  place,
  repeat,
  shape,
  stroke,
  taper,
} from '../kit/index.ts';
import { type MageStance, assembleMage, legPair } from './body.ts';
import { type Features, face, headPart } from './face.ts';
import { cyberForearm, fist } from './limbs.ts';
import { watch } from './props.ts';
import { backpack, belt, brim, folds, hatBand, hatPart, trim, vest } from './wardrobe.ts';

const OWN_COLORS: Colors = { robe: '#e8842a', skin: '#d99a76', hair: '#d9d6e6' };

/** Orange coat, steel eye, lightning hammer. */
export function toughMan(stance: MageStance, { robe, skin, hair } = OWN_COLORS): string {
  const pack = backpack('#5c7a4a', -70, -200);

  const legs = legPair(stance, '#3c3a5c', LEATHER, 34, 1.15);

  const farArm = part(
    'arm-far',
    44,
    -216,
    shape(taper('42,-214,36 64,-192,36 72,-172,26'), skin, SKIN),
    part(
      'forearm-far',
      72,
      -172,
      shape(taper('100,-2,9 114,-224,10'), LEATHER, SMALL) +
        place(
          115,
          -240,
          shape('M-32,-24H32L38,-14V14L32,24H-32L-38,14V-14Z', STEEL, {
            shade: 8,
            inside: fill(box(-18, -26, 36, 52, 0), SLATE) + stroke('M-18,-26v52M18,-26v52', INK, 1.5),
          }) +
            glow(0, 0, 36, CYAN, 0.6) +
            fill('M4,-17L-10,3H-1L-4,17L10,-4H1Z', CYAN),
          4,
        ),
      shape(taper('72,-172,28 96,-178,22'), skin, SKIN),
      fist(101, -179, -6, skin, 1.35),
      watch(92, -177, -10),
    ),
  );

  const torso = part(
    'torso',
    0,
    -150,
    shape(
      'M-40,-156Q-60,-100 -86,-44L-62,-52L-52,-36L-30,-52Q-20,-110 -8,-150ZM26,-150Q40,-100 52,-52L64,-60L78,-52Q58,-110 42,-156Z',
      robe,
      {
        shade: 10,
        inside:
          folds(robe, '-28,-146,0 -44,-98,6 -62,-52,0') +
          trim('M-30,-50Q-20,-110 -8,-150M26,-150Q40,-100 52,-52', 8, CREAM),
      },
    ),
    shape('M-8,-150H26L28,-92L10,-78L-8,-92Z', STEEL, {
      inside: stroke('M-10,-126H30M-10,-108H30', INK, 1.4),
    }),
    shape('M-50,-222Q0,-256 52,-222L42,-150H-40Z', robe),
    vest(0.48),
    belt(42),
  );

  const features: Features = {
    skin,
    hair,
    male: true,
    lid: 1.6,
    brow: 5,
    iris: '#3a70b0',
    mouth: 'grin',
    beard: shape(
      'M-24,4Q-14,20 0,18Q14,12 24,17Q32,16 34,8Q42,34 30,52L24,48L12,68L2,52L-6,56Q-30,34 -24,4Z',
      hair,
      { shade: 6, inside: folds(hair, '-12,28,0 -6,40,2 2,52,0', '22,36,0 20,44,2 16,54,0') },
    ),
    gear:
      shape('M-20,-10L6,-7L7,8L-8,11L-20,4Z', STEEL, SMALL) +
      shape(ellipse(-3, 0, 6), '#ff4a4a', SMALL) +
      fill(ellipse(-2, -1, 2.4), '#fff') +
      glow(-3, 0, 18, '#ff4a4a', 0.6) +
      shape([taper('12,18,7 0,21,8 -10,30,0'), taper('14,18,7 25,20,7 33,28,0')], hair, SMALL),
  };
  const hat = hatPart(
    brim(robe, 'M-62,-10Q-50,-38 0,-38Q48,-40 64,-16Q40,-24 6,-21Q-34,-22 -62,-10Z') +
      shape('M-34,-31Q-32,-56 -22,-70Q-40,-72 -54,-54Q-56,-92 -14,-96Q20,-84 34,-32Q0,-24 -34,-31Z', robe, {
        shade: 9,
        inside:
          folds(robe, '-24,-70,0 -8,-72,4 8,-66,0') +
          hatBand(STEEL, 'M-40,-38Q0,-29 40,-40') +
          repeat(5, (i) => fill(ellipse(-24 + i * 12.5, -35 + Math.abs(i - 2) * -0.8, 1.8), INK)),
      }),
    -2,
  );
  const head = headPart(face(stance, features) + hat, 3, -262);

  const nearArm = part(
    'arm-near',
    -46,
    -216,
    shape(taper('-46,-212,34 -64,-192,32 -72,-174,22'), SLATE, {
      inside: stroke('M-84,-196l34,16M-86,-188l34,16', STEEL, 2),
    }),
    part('forearm-near', -72, -174, cyberForearm(-72, -174, 84, 1.15)),
    shape('M-26,-234Q-66,-248 -82,-204L-48,-194Q-30,-208 -26,-234Z', STEEL, {
      shade: 8,
      inside: trim('M-84,-207L-46,-197', 6, robe) + fill(ellipse(-52, -222, 3), INK),
    }),
  );

  return assembleMage({ back: pack, legs, front: farArm + torso + head + nearArm });
}
