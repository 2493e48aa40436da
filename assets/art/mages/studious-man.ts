import type { Colors } from '../../../game/stage/crowd/layers.ts';
import {
  CREAM,
  CYAN,
  GOLD,
  INK,
  LEATHER,
  RED,
  SMALL,
  STEEL,
  box,
  ellipse,
  fill,
  neon,
  part,
  place,
  shape,
  sparkle,
  stroke,
  taper,
} from '../kit/index.ts';
import { type MageStance, assembleMage, footing, legPair } from './body.ts';
import { type Features, face, headPart } from './face.ts';
import { fist, jointPatch, neck, openHand } from './limbs.ts';
import { tablet } from './props.ts';
import { backpack, bellSleeve, belt, brim, folds, hatBand, hatPart, trim } from './wardrobe.ts';

const OWN_COLORS: Colors = { robe: '#1fa58c', skin: '#f3c19b', hair: '#c2542a' };

/** Green robe, striped scarf, tablet. */
export function studiousMan(stance: MageStance, { robe, skin, hair } = OWN_COLORS): string {
  const pack = backpack(
    RED,
    -54,
    -190,
    place(
      -4,
      -44,
      shape(box(-28, -6, 50, 13, 2), '#2f7fe0', { ...SMALL, inside: fill(box(-28, -2, 42, 5, 0), CREAM) }) +
        shape(box(-22, -20, 44, 13, 2), GOLD, { ...SMALL, inside: fill(box(-22, -16, 36, 5, 0), CREAM) }),
      -6,
    ),
  );

  const legs = legPair(stance, '#4a3550', LEATHER, 22, 0.75);

  const farArm = part(
    'arm-far',
    22,
    -218,
    shape(taper('20,-217,23 36,-198,21 44,-180,21'), robe),
    part(
      'forearm-far',
      44,
      -180,
      bellSleeve(44, -180, -14, robe, CREAM, 0.9),
      openHand(78, -188, -8, skin),
      stance === 'cast' ? tablet(118, -222, -12) : tablet(98, -236, 10),
    ),
  );

  // The robe flares over the bent knee in action.
  const skirts = {
    idle: { front: 'Q40,-100', hem: '62,-46Q10,-28 -66,-42', back: 'Q-38,-100' },
    cast: { front: 'Q82,-140', hem: '88,-72Q10,-22 -102,-44', back: 'Q-60,-104' },
    hurt: { front: 'Q66,-120', hem: '74,-56Q10,-24 -68,-56', back: 'Q-44,-104' },
  };
  const skirt = skirts[footing(stance)];
  const torso = part(
    'torso',
    0,
    -150,
    neck(skin),
    shape(`M-26,-228Q2,-238 26,-228L30,-154${skirt.front} ${skirt.hem}${skirt.back} -27,-154Z`, robe, {
      shade: 11,
      inside:
        shape('M-8,-232H20L22,-150L36,-30H-10L-2,-150Z', CREAM, {
          shade: 4,
          inside: neon('M10,-136v28l8,8v30M4,-112v36l6,8v16', '#1fa58c', 1.6),
        }) +
        folds(robe, '-16,-146,0 -26,-96,6 -40,-42,0', '-8,-130,0 -14,-90,3 -20,-50,0') +
        place(0, -4, trim(`M${skirt.hem}`, 8)),
    }),
    belt(28),
    part(
      'scarf',
      -16,
      -230,
      shape('M-14,-238Q-2,-226 22,-240Q34,-226 22,-216Q-4,-206 -28,-222Z', '#7a3fc0', {
        shade: 4,
        inside: stroke('M-16,-240l-4,30M0,-240l-2,32M16,-240l2,30', CREAM, 5),
      }),
      shape('M6,-218L22,-220L28,-170L12,-166Z', '#7a3fc0', {
        shade: 3,
        inside: stroke('M0,-202l30,-4M0,-186l30,-4M0,-170l30,-4', CREAM, 4),
      }),
    ),
  );

  const features: Features = {
    skin,
    hair,
    male: true,
    iris: '#2a8a60',
    brow: -3,
    paint:
      fill('M-22,16Q-4,32 4,31Q14,34 32,22V44H-22Z', hair) +
      fill(ellipse(-8, 12, 0.9) + ellipse(-3, 14, 0.9) + ellipse(-11, 15, 0.9), hair),
    gear:
      stroke(box(-15, -9, 23, 18, 5) + box(14, -9, 19, 18, 5) + 'M8,-2h6M-15,-3L-26,0', INK, 2.6) +
      fill(box(15, -8, 17, 16, 4), CYAN, 0.45) +
      shape(ellipse(-28, 6, 7, 9), STEEL, SMALL) +
      fill(ellipse(-28, 6, 3, 4), CYAN),
  };
  const hat = hatPart(
    brim(robe, 'M-58,-18Q-40,-40 0,-40Q44,-42 62,-26Q40,-20 6,-24Q-30,-24 -58,-18Z') +
      shape('M-31,-33L-20,-82L-22,-106L4,-146L2,-108L16,-80L31,-34Q0,-26 -31,-33Z', robe, {
        shade: 9,
        inside:
          folds(robe, '-22,-82,0 -6,-80,4 8,-85,0', '-22,-106,0 -10,-102,3 2,-106,0') +
          hatBand(CREAM, 'M-40,-39Q0,-30 40,-41'),
      }) +
      shape(ellipse(6, -62, 11), GOLD, SMALL) +
      shape(ellipse(6, -62, 7.5), CREAM, { shade: 0, rim: 0, ink: 0.9 }) +
      stroke('M6,-67v5l4,2', INK, 1.5) +
      shape(taper('-28,-38,2 -44,-62,14 -46,-92,0'), '#ffffff', {
        ...SMALL,
        inside: stroke('M-28,-38Q-46,-60 -46,-88', INK, 1),
      }),
    -4,
  );
  const head = headPart(
    shape([ellipse(-30, -10, 13), ellipse(-34, 6, 10), ellipse(-26, 20, 9), ellipse(32, -16, 9)], hair, {
      shade: 4,
    }) +
      face(stance, features) +
      shape(
        [
          ellipse(-20, -19, 10, 9),
          ellipse(-6, -25, 11, 8),
          ellipse(10, -26, 10, 7),
          ellipse(26, -24, 9, 7),
          taper('-22,-16,10 -20,4,4'),
        ],
        hair,
        { shade: 3 },
      ) +
      hat,
    -3,
    -276,
  );

  const nearArm = part(
    'arm-near',
    -24,
    -218,
    shape(taper('-23,-217,24 -36,-194,22 -40,-174,21'), robe),
    part(
      'forearm-near',
      -40,
      -174,
      place(
        -26,
        -118,
        shape(box(-22, -12, 42, 34, 3), '#7a3fc0', { shade: 4, inside: fill(sparkle(0, 8, 8, 0.3), GOLD) }),
        -10,
      ),
      fist(-32, -138, 80, skin),
      bellSleeve(-40, -174, 76, robe, CREAM, 0.85),
    ),
    jointPatch('-35,-190,15 -37,-176,15', robe),
  );

  return assembleMage({ back: pack, legs, front: farArm + torso + head + nearArm });
}
