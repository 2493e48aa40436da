import type { Colors } from '../../../game/stage/crowd/layers.ts';
import {
  CREAM,
  CYAN,
  FLAT,
  GOLD,
  INK,
  RED,
  SKIN,
  SMALL,
  box,
  brush,
  darken,
  ellipse,
  fill,
  mix,
  part,
  place,
  rect,
  shape,
  sparkle,
  stack,
  stroke,
  taper,
} from '../kit/index.ts';
import { type MageStance, assembleMage, footing, legPair } from './body.ts';
import { type Features, face, headPart } from './face.ts';
import { fist, jointPatch, openHand } from './limbs.ts';
import { gem, tablet, watch } from './props.ts';
import { backpack, bellSleeve, belt, brim, folds, hatBand, hatPart, trim, vest } from './wardrobe.ts';

const OWN_COLORS: Colors = { robe: '#2f7fe0', skin: '#c98558', hair: '#8a809c' };

/** A professor in her fifties: greying bun, half-moon spectacles, long blue coat. */
export function studiousWoman(stance: MageStance, { robe, skin, hair } = OWN_COLORS): string {
  const grey = '#e4e0f0';
  const lining = '#f3e2bc';

  const cape = part(
    'cape',
    -10,
    -220,
    shape(
      'M-26,-232C-56,-180 -70,-110 -112,-52Q-86,-52 -72,-34Q-20,-44 44,-44L28,-230Z',
      darken(robe, 0.45),
      { inside: folds(darken(robe, 0.4), '-36,-170,0 -58,-104,6 -88,-54,0') },
    ),
  );

  const rolledMap = (x: number, angle: number) =>
    place(
      x,
      -30,
      shape(box(-6, -40, 12, 44, 3), CREAM, { ...SMALL, inside: rect(-6, -28, 12, 5, RED) }),
      angle,
    );
  const pack = place(4, -6, backpack('#9a5a3a', -56, -192, rolledMap(-14, -34)), 0, 0.92, 1);

  const legs = legPair(stance, '#2c2858', '#5a3440', 22, 0.8);

  const farArm = part(
    'arm-far',
    22,
    -218,
    shape(taper('20,-217,24 42,-205,22 60,-200,21'), robe),
    part(
      'forearm-far',
      60,
      -200,
      shape(taper('80,-206,14 112,-216,12'), skin, { ...SKIN, shade: 3 }),
      bellSleeve(60, -200, -14, robe),
      openHand(113, -216, -42, skin, 0.92),
      watch(106, -214, -16),
    ),
    jointPatch('44,-205,15 60,-201,16', robe),
  );

  // The hem flares over the bent knee in action.
  const hems = { idle: [-70, -36, 60, -44], cast: [-106, -44, 88, -74], hurt: [-66, -52, 76, -58] } as const;
  const [backX, backY, frontX, frontY] = hems[footing(stance)];
  const hemLine = `${backX},${backY}Q4,-22 ${frontX},${frontY}`;
  const coat = shape(
    `M-25,-158Q${backX / 2 - 10},-104 ${hemLine}Q${frontX - 6},${frontY - 66} 27,-158Z`,
    robe,
    {
      shade: 11,
      inside: stack(
        fill('M10,-156L-8,-20H44Z', lining),
        stroke('M10,-130L10,-30M14,-110L24,-30', darken(lining, 0.25), 1.6),
        trim('M10,-156L-8,-20M10,-156L44,-20', 4),
        folds(robe, '-16,-148,0 -28,-96,6 -44,-36,0', '-6,-136,0 -14,-90,3 -22,-44,0'),
        trim(`M${hemLine}`, 9),
        fill(sparkle(-40, -62, 6) + sparkle(-24, -50, 4), CREAM),
      ),
    },
  );
  const mantle = shape(
    'M-12,-246L4,-226L18,-246L22,-234Q36,-228 38,-212L16,-214L4,-224L-10,-210L-40,-208Q-36,-230 -16,-234Z',
    darken(robe, 0.3),
    { shade: 4, inside: trim('M-42,-208L-10,-210L4,-224L16,-214L40,-212', 5) },
  );
  const torso = part(
    'torso',
    0,
    -150,
    coat,
    shape(taper('4,-266,15 3,-226,19'), mix(skin, '#6a1a50', 0.28), FLAT),
    shape('M-28,-226Q2,-238 28,-226L27,-152H-25Z', robe),
    vest(-0.06),
    belt(26),
    mantle,
    gem(4, -222, 3.5),
  );

  const bun = part(
    'hair',
    -25,
    0,
    shape(taper('-66,-8,5 -40,26,2'), GOLD, SMALL),
    shape(ellipse(-47, 10, 17, 17), hair, {
      shade: 4,
      rimColor: grey,
      inside: brush('-60,16,0 -54,2,3 -40,-2,0', grey) + brush('-52,22,0 -47,11,2.4 -38,8,0', grey),
    }),
    shape(ellipse(-27, 0, 13, 24), hair, { shade: 3, rimColor: grey }),
  );
  const ageLines = stroke(
    'M5,15Q0,19 -1,26M25,17l1,6M-14,2l-5,1M-13,5l-4,3M-20,12q5,8 11,9',
    darken(skin, 0.4),
    1.3,
    0.8,
  );
  const halfMoons = 'M-13,4H9Q8,14 -2,14Q-12,14 -13,4ZM16,4H35Q34,13 25,13Q17,13 16,4Z';
  const spectacles = fill(halfMoons, '#dff8ff', 0.25) + stroke(halfMoons + 'M9,5h7M-13,4L-26,-1', GOLD, 1.8);
  const earring = shape('M-28,15l4,8l-4,7l-4,-7Z', CYAN, SMALL);
  const fringe = shape('M-34,-28H35Q38,-16 33,-8Q30,-22 20,-25Q4,-17 -16,-17Q-19,-4 -23,4L-33,-2Z', hair, {
    shade: 2,
    rimColor: grey,
    inside: brush('18,-26,3 -4,-21,6 -20,-16,6 -27,0,3', grey),
  });
  const hat = hatPart(
    brim(robe, 'M-82,-8Q-60,-38 0,-40Q52,-44 84,-32Q62,-16 10,-21Q-40,-22 -82,-8Z') +
      shape(
        'M-35,-32C-30,-58 -26,-76 -34,-88Q-52,-88 -70,-72Q-66,-106 -32,-116Q-4,-112 8,-88Q22,-62 33,-34Q0,-25 -35,-32Z',
        robe,
        {
          shade: 9,
          inside:
            folds(robe, '-36,-88,0 -22,-90,4 -8,-84,0', '-30,-68,0 -14,-66,3.5 4,-70,0') +
            hatBand(RED, 'M-40,-39Q0,-30 40,-41') +
            fill(sparkle(4, -58, 6) + sparkle(-18, -102, 4), CREAM),
        },
      ) +
      gem(14, -36, 5.5) +
      stroke('M-70,-72v9', INK, 1.6) +
      shape(sparkle(-70, -55, 9, 0.3), GOLD, SMALL),
  );
  const features: Features = {
    skin,
    hair: '#55405a',
    jaw: 'long',
    lash: true,
    lid: 2.2,
    raisedBrow: 3,
    lips: '#862a40',
    paint: ageLines,
    gear: spectacles + earring,
  };
  const head = headPart(bun + face(stance, features) + fringe + hat, -3, -278, 0.94);

  const nearArm = part(
    'arm-near',
    -24,
    -218,
    shape(taper('-26,-212,23 -36,-196,23 -42,-180,22'), robe),
    part(
      'forearm-near',
      -42,
      -180,
      tablet(-34, -122, -8),
      fist(-39, -152, 76, skin, 0.9),
      bellSleeve(-42, -184, 84, robe, GOLD, 0.8),
    ),
    jointPatch('-35,-198,15 -39,-184,14', robe),
  );

  // Drawn a little taller than the shared rig.
  return place(
    0,
    0,
    assembleMage({ back: cape + pack, legs, front: farArm + torso + head + nearArm }),
    0,
    1,
    1.04,
  );
}
