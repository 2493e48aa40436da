import { FIRE, fireball } from '../effects/fireball.ts';
import {
  CYAN,
  DETAIL,
  GOLD,
  INK,
  SLATE,
  STEEL,
  darken,
  each,
  ellipse,
  fill,
  glow,
  joint,
  neon,
  part,
  place,
  repeat,
  shape,
  stroke,
  taper,
} from '../kit/index.ts';
import {
  BONE,
  MAW,
  type MonsterStance,
  bone,
  deadEye,
  evilEye,
  isFierce,
  shutEye,
  spots,
} from './features.ts';
import { monster } from './monster.ts';

const HIDE = '#e8563a';
const BELLY = '#ffd58a';
const MEMBRANE = '#8a2a68';
const SHEEN = '#ff8a5a';

function dragonEye(stance: MonsterStance) {
  const brow = (spine: string) => shape(taper(spine), STEEL, DETAIL);
  if (stance === 'hurt') return shutEye(13, -13, 1.1, 1, CYAN) + brow('-12,-24,5 8,-33,10 30,-35,5');
  if (stance === 'dead') return deadEye(13, -13, 1.2, BONE) + brow('-12,-24,5 8,-33,10 30,-35,5');
  if (isFierce(stance)) return evilEye(13, -13, 1.05, 1, '#ffe14a') + brow('-10,-38,5 12,-28,12 35,-12,5');
  return evilEye(13, -13, 0.9, 1, CYAN) + brow('-10,-32,5 12,-27,11 34,-15,5');
}

// Fire when striking, a cough of smoke when hurt.
function dragonBreath(stance: MonsterStance) {
  if (stance === 'strike') return place(160, 58, fireball(), 16, 0.62);
  if (stance === 'hurt')
    return shape(
      [
        ellipse(100, 22, 11),
        ellipse(116, 14, 14),
        ellipse(130, 24, 10),
        ellipse(114, 29, 10),
        ellipse(142, 2, 6),
      ],
      '#a8a4c0',
      { shade: 4, ink: 0 },
    );
  return '';
}

/** Scales, with a steel wing and leg. */
function dragon(stance: MonsterStance): string {
  const farHide = darken(HIDE, 0.25);
  const foot = (x: number, color: string) =>
    place(
      x,
      0,
      shape('M-18,-26H12Q32,-18 34,-1H-22Z', color) + bone('8,-7,10 22,0,0') + bone('25,-9,10 41,0,0'),
    );

  const wing = part(
    'wing',
    -16,
    -160,
    shape(
      'M-16,-150L-46,-290Q-110,-290 -168,-238Q-134,-238 -132,-196Q-102,-208 -90,-166Q-64,-178 -50,-140Z',
      MEMBRANE,
      { shade: 0, inside: glow(-90, -200, 80, SHEEN, 0.6) },
    ),
    shape(
      [
        taper('-12,-150,20 -20,-220,13 -46,-290,12'),
        taper('-46,-290,10 -110,-280,7 -170,-236,0'),
        taper('-46,-290,8 -98,-250,6 -132,-194,0'),
        taper('-46,-290,8 -76,-230,6 -90,-164,0'),
      ],
      STEEL,
      DETAIL,
    ),
    shape(ellipse(-46, -290, 10), SLATE, DETAIL),
    fill(ellipse(-46, -290, 4), CYAN),
  );

  const tail = part(
    'tail',
    -50,
    -70,
    shape('M-160,-112L-176,-156L-136,-130Z', GOLD, DETAIL),
    shape(taper('-40,-76,66 -104,-46,42 -152,-66,24 -156,-120,8'), HIDE, { shade: 10 }),
  );

  const farLeg = part(
    'leg-far',
    30,
    -70,
    shape(taper('26,-80,46 50,-48,36 44,-18,26'), farHide),
    part('foot-far', 44, -18, foot(46, farHide)),
  );

  const torso = part(
    'torso',
    0,
    -80,
    each(
      [
        [-62, -124, -56],
        [-36, -154, -40],
        [-8, -190, -66],
        [0, -224, -56],
      ],
      ([x, y, angle]) => place(x, y, shape('M-12,6L-2,-24L12,6Z', GOLD, DETAIL), angle),
    ),
    shape([ellipse(-6, -96, 70, 62), taper('6,-120,92 30,-176,60 30,-232,48')], HIDE, {
      shade: 16,
      rim: 3,
      inside:
        shape(taper('14,-36,50 54,-100,58 58,-170,34 52,-226,24'), BELLY, {
          shade: 0,
          rim: 0,
          ink: 1,
          inside: repeat(9, (i) => stroke(`M0,${-52 - i * 19}q44,14 90,-2`, darken(BELLY, 0.35), 1.8)),
        }) +
        spots(HIDE, [
          [-26, -132, 6],
          [-10, -144, 4],
          [-42, -118, 4],
          [16, -190, 4],
        ]),
    }),
    shape(ellipse(58, -146, 14, 16), STEEL, DETAIL) +
      fill(ellipse(59, -146, 8, 10), CYAN) +
      glow(59, -146, 34, CYAN, 0.6),
  );

  const nearLeg = part(
    'leg-near',
    -30,
    -76,
    shape(taper('-30,-56,40 -44,-20,28'), SLATE),
    shape('M-66,-84L-36,-106L-2,-88L4,-56L-24,-32L-60,-44Z', STEEL, {
      shade: 10,
      inside: stroke('M-64,-58L-26,-46L4,-68', INK, 1.5),
    }),
    shape(ellipse(-32, -76, 10), SLATE, DETAIL),
    neon(ellipse(-32, -76, 5), CYAN, 2),
    part('foot-near', -44, -18, foot(-42, STEEL)),
  );

  const nearArm = part(
    'arm-near',
    10,
    -130,
    bone('62,-112,8 78,-104,0') + bone('58,-104,8 70,-90,0'),
    shape(taper('6,-134,28 24,-102,21 56,-110,18'), HIDE),
    shape('M-16,-146L10,-158L28,-138L14,-118L-10,-122Z', STEEL, { inside: fill(ellipse(6, -138, 3), INK) }),
  );

  const head = part(
    'head',
    30,
    -230,
    place(
      44,
      -250,
      bone('4,-26,16 -8,-54,11 -30,-70,0') +
        shape(isFierce(stance) ? 'M-10,6L82,4Q50,36 52,70L-10,30Z' : 'M-10,6L82,4L66,40L0,30Z', MAW, {
          shade: 0,
          rim: 0,
          inside: glow(50, 20, 40, FIRE.bright, 1),
        }) +
        joint('breath', 70, 30, dragonBreath(stance)) +
        part(
          'jaw',
          -10,
          14,
          repeat(3, (i) => bone(`${36 + i * 14},${34 + i * 3},8 ${38 + i * 14},${21 + i * 3},0`)),
          shape('M-26,6Q10,28 74,38Q74,52 56,52Q0,50 -26,26Z', HIDE, {
            inside: fill('M-20,34L76,47V60H-20Z', BELLY),
          }),
        ) +
        repeat(4, (i) => bone(`${32 + i * 15},6,9 ${33 + i * 15},${20 + (i % 2) * 3},0`)) +
        shape(
          'M-34,-4Q-34,-36 4,-36Q28,-34 40,-22L70,-22Q80,-32 90,-20Q98,-4 88,8Q40,12 14,8Q-4,12 -10,24Q-32,18 -34,-4Z',
          HIDE,
          {
            shade: 8,
            rim: 2.6,
            inside:
              fill(ellipse(80, -14, 4, 3), INK) + stroke('M46,-21l-3,8M55,-21l-3,8', darken(HIDE, 0.5), 1.8),
          },
        ) +
        bone('74,-20,13 80,-38,7 76,-50,0') +
        shape('M-12,-28L20,-30L36,-14L26,2L-8,0Z', SLATE, DETAIL) +
        dragonEye(stance) +
        shape(taper('-16,-24,20 -46,-40,14 -76,-38,0'), BONE, { shade: 5 }) +
        shape('M-26,-4L-58,-8L-44,4L-54,16L-26,16Z', MEMBRANE, DETAIL),
      6,
      1.12,
    ),
  );

  return wing + tail + farLeg + torso + nearLeg + nearArm + head;
}

export const CYBER_DRAGON = monster({
  draw: dragon,
  size: 1.26,
  portrait: { x: 76, y: -246, side: 170, color: '#1c4a78' },
  poses: {
    windup: { turn: { figure: -4, head: -16, jaw: 22, wing: 14, tail: 10, 'arm-near': -30 } },
    strike: { turn: { figure: 6, head: -2, jaw: 24, wing: -12, tail: 14, 'arm-near': -44 } },
    hurt: { turn: { figure: -8, head: -24, jaw: 6, wing: -24, tail: 4, 'arm-near': -50 } },
    death: {
      turn: {
        figure: 30,
        head: 14,
        jaw: 6,
        wing: -74,
        tail: -44,
        'arm-near': 20,
        'leg-far': 64,
        'leg-near': 22,
        'foot-near': 40,
      },
      shift: { figure: [-70, 26], 'leg-far': [-10, -16], head: [12, 12] },
    },
  },
  sway: {
    torso: { rise: 2 },
    head: { degrees: 2, rise: 3, lagMs: 150 },
    jaw: { degrees: 2, lagMs: 300 },
    wing: { degrees: 6, rise: 2, lagMs: 200 },
    tail: { degrees: 4, lagMs: 400 },
    'arm-near': { degrees: 4, rise: 2, lagMs: 150 },
  },
  stride: {
    'leg-far': { degrees: -36, lift: 4 },
    'foot-far': { degrees: 16 },
    'leg-near': { degrees: 42, lift: -10 },
    'foot-near': { degrees: -18 },
    'arm-near': { degrees: -16 },
    wing: { degrees: 7 },
    tail: { degrees: 9 },
    head: { degrees: -4 },
  },
  focus: [44, -120],
  range: 290,
});
