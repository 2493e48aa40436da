import type { Colors } from '../../../game/stage/crowd/layers.ts';
import {
  CREAM,
  CYAN,
  GOLD,
  INK,
  SMALL,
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
import { gem, orb, watch } from './props.ts';
import { boot, brim, folds, hatBand, hatPart, plume, trim } from './wardrobe.ts';

const OWN_COLORS: Colors = { robe: '#e0388e', skin: '#f6c7a8', hair: '#f1e9ff' };

/** Pink gown, wide plumed hat, gold gauntlet. */
export function glamorousWoman(stance: MageStance, { robe, skin, hair } = OWN_COLORS): string {
  const velvet = '#4b2482';

  // The gown trails behind a lunge and swings forward in a stagger or a fall.
  const gowns = {
    idle: { back: 'C-44,-130 -34,-70', hem: '-98,-8Q-40,4 4,-8Q24,-36 56,-44', front: 'C42,-90 40,-132' },
    cast: {
      back: 'C-50,-130 -70,-70',
      hem: '-140,-34Q-100,-4 -10,-20Q34,-44 88,-72',
      front: 'C82,-126 50,-140',
    },
    hurt: {
      back: 'C-44,-130 -50,-80',
      hem: '-76,-32Q-40,-10 4,-12Q40,-34 76,-56',
      front: 'C72,-104 44,-132',
    },
  };
  const gown = gowns[footing(stance)];

  const longHair = part(
    'hair',
    0,
    -280,
    shape(
      [
        taper('-14,-285,50 -42,-240,52 -56,-196,46 -84,-166,26 -108,-176,0'),
        taper('-30,-240,30 -70,-222,24 -92,-236,0'),
        taper('28,-285,24 42,-246,28 44,-216,18 58,-204,0'),
      ],
      hair,
      { shade: 9, shadeOpacity: 0.28, inside: folds(hair, '-34,-262,0 -56,-214,2.5 -84,-170,0') },
    ),
  );

  const legs =
    footing(stance) === 'idle'
      ? part('leg-far', 10, -140, boot(22, GOLD))
      : legPair(stance, velvet, GOLD, 22);

  const farArm = part(
    'arm-far',
    20,
    -218,
    shape(taper('18,-217,19 36,-198,17 50,-186,16'), robe),
    part(
      'forearm-far',
      50,
      -186,
      shape(taper('50,-186,15 76,-204,13 84,-210,10'), GOLD, {
        shade: 3,
        inside: stroke('M62,-204l8,12M72,-210l7,11', INK, 1.2),
      }),
      openHand(84, -210, -14, GOLD, 0.9),
      stance === 'idle' ? orb(104, -250, '#ff8ad8') : '',
    ),
  );

  const torso = part(
    'torso',
    0,
    -150,
    shape(`M-19,-164${gown.back} ${gown.hem}${gown.front} 21,-164Z`, robe, {
      shade: 12,
      inside:
        shape('M8,-160Q8,-70 -24,0H100V-160Z', velvet, { shade: 0, rim: 0 }) +
        trim('M8,-160Q8,-70 -24,0', 4) +
        folds(robe, '-10,-150,0 -24,-80,7 -62,-6,0', '0,-130,0 -12,-70,4 -36,-14,0') +
        place(0, -9, neon(`M${gown.hem}`, CYAN, 1.8)) +
        fill(sparkle(26, -96, 6) + sparkle(14, -62, 4) + sparkle(34, -70, 3), CREAM),
    }),
    neck(skin, 15),
    shape(
      'M-24,-226L-8,-234L-7,-242H12L13,-233L24,-226Q33,-204 26,-190L20,-160H-18Q-20,-190 -24,-226Z',
      robe,
      {
        inside: shape('M-24,-198Q-4,-206 8,-194Q20,-206 32,-198L22,-156H-22Z', velvet, {
          shade: 3,
          inside: neon('M8,-190v26M-8,-192l4,28M20,-192l-3,28', CYAN, 1.2),
        }),
      },
    ),
    shape('M-20,-166Q2,-160 22,-166L24,-156L8,-146L-22,-156Z', GOLD, SMALL),
    gem(7, -157, 4),
    gem(5, -226, 3.5),
  );

  const features: Features = {
    skin,
    hair: '#8a78b0',
    lash: true,
    lid: 2,
    iris: '#8a3fd0',
    lips: '#c81f5e',
    raisedBrow: 3,
    paint:
      fill(ellipse(-4, -5, 10, 5.5) + ellipse(24, -5, 7, 5), '#a040c0', 0.5) +
      neon('M-16,10l5,6h7', CYAN, 1.1),
  };
  const hat = hatPart(
    brim(robe, 'M-102,6Q-84,-38 0,-42Q62,-46 100,-52Q86,-18 14,-22Q-52,-24 -102,6Z') +
      neon('M-92,-3Q-50,-28 14,-26Q74,-24 92,-46', CYAN, 1.1) +
      plume(-20, -40, 0, '#fff0fa', 0.95) +
      shape(
        [
          'M-32,-35Q-22,-66 -16,-92L8,-96Q18,-64 31,-37Q0,-27 -32,-35Z',
          taper('-3,-84,29 -10,-112,19 -32,-124,12 -48,-110,7 -38,-100,1'),
        ],
        robe,
        { shade: 8, inside: hatBand(velvet, 'M-40,-41Q0,-32 40,-43') },
      ) +
      shape('M18,-52A13,13 0 1 0 24,-32A10,10 0 0 1 18,-52Z', GOLD, SMALL),
    -6,
  );
  const head = headPart(
    face(stance, features) +
      shape('M-36,-28H36Q40,-10 35,2Q32,-18 20,-25Q8,-14 -16,-14Q-18,12 -28,30Q-40,10 -36,-28Z', hair, {
        shade: 4,
        shadeOpacity: 0.25,
      }) +
      hat,
    -4,
  );

  const nearArm = part(
    'arm-near',
    -22,
    -218,
    shape(taper('-22,-218,20 -44,-200,17 -58,-186,16'), robe),
    part(
      'forearm-near',
      -58,
      -186,
      shape(taper('-58,-186,16 -42,-170,14 -32,-162,12'), robe, { shade: 4 }),
      (footing(stance) === 'hurt' || stance === 'win' ? openHand : fist)(-30, -161, 30, skin, 0.8),
      watch(-37, -166, 40),
    ),
    jointPatch('-49,-195,13 -57,-186,13', robe),
    shape('M-10,-230Q-30,-238 -50,-236Q-44,-216 -28,-208Q-14,-214 -10,-230Z', GOLD, { shade: 4 }),
  );

  return assembleMage({ back: longHair, legs, front: farArm + torso + head + nearArm });
}
