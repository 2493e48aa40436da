import {
  CYAN,
  DETAIL,
  GOLD,
  INK,
  RED,
  SMALL,
  brush,
  darken,
  ellipse,
  fill,
  glow,
  joint,
  lighten,
  mix,
  part,
  place,
  repeat,
  shape,
  stack,
  stroke,
  taper,
} from '../kit/index.ts';
import { GILT, LAPIS, TURQUOISE, sphinxHead } from './exam-sphinx-head.ts';
import { examDrift, markingPen } from './exam-sphinx-props.ts';
import { type MonsterStance, bone } from './features.ts';
import { monster } from './monster.ts';
import { fan, feather } from './plumage.ts';

const PELT = '#f0a838';
const FAR_PELT = mix(PELT, '#6a2840', 0.36);
const SINEW = '#a85a28';

/** Three tiers of enamel feathers under a gold arm, rooted on the origin. */
function wing(dimmed: number) {
  const tone = (color: string) => darken(color, dimmed);
  return stack(
    fan(9, [-14, -8, 176, 112], [-58, -126, 226, 136], (length) =>
      feather(length, 30, tone(LAPIS), tone(GOLD)),
    ),
    fan(8, [-8, -10, 174, 76], [-52, -122, 222, 84], (length) => feather(length, 25, tone(TURQUOISE))),
    fan(8, [0, -8, 170, 46], [-46, -118, 214, 48], (length) => feather(length, 22, tone(GOLD), tone(RED))),
    shape(taper('4,4,34 -2,-52,27 -30,-106,22 -70,-142,12 -104,-178,0'), tone(GOLD), GILT),
  );
}

const paw = (x: number, color: string) =>
  place(
    x,
    0,
    shape('M-18,-34H16Q44,-28 46,-8Q46,-1 38,-1H-16Q-26,-10 -18,-34Z', color, {
      ...GILT,
      inside: stroke('M8,-18q8,6 6,17M25,-21q9,8 7,20', INK, 1.8),
    }) +
      bone('4,-9,8 10,1,0') +
      bone('22,-10,9 30,1,0') +
      bone('39,-12,9 48,-7,6 52,1,0'),
  );

const anklet = (x: number, dimmed: number) =>
  place(
    x,
    -44,
    shape('M-21,-12Q0,-7 21,-12L20,10Q0,15 -20,10Z', darken(LAPIS, dimmed), {
      ...DETAIL,
      inside: stroke('M-22,-10Q0,-5 22,-10M-22,8Q0,13 22,8', GOLD, 4) + fill('M2,-4l5,6l-5,6l-5,-6Z', CYAN),
    }),
  );

function foreleg(side: 'near' | 'far', x: number) {
  const color = side === 'near' ? PELT : FAR_PELT;
  const limb = part(
    `foreleg-${side}`,
    0,
    -150,
    shape(taper('0,-156,74 -4,-112,56 0,-74,40 3,-28,35'), color, {
      ...GILT,
      shade: 12,
      inside:
        brush('16,-124,0 6,-98,3.4 8,-66,0', SINEW) +
        brush('-30,-116,0 -16,-100,3 -14,-84,0', SINEW) +
        stroke('M-40,-136l14,12l12,-12l12,12l12,-12l12,12l14,-12', LAPIS, 5),
    }),
    part(`paw-${side}`, 2, -32, paw(2, color)),
    anklet(2, side === 'near' ? 0 : 0.3),
  );
  return place(x, 0, limb);
}

function hindLeg(side: 'near' | 'far', x: number) {
  const color = side === 'near' ? PELT : FAR_PELT;
  const spiral = 'M2,-130q8,-4 8,5q-2,11 -15,8q-13,-6 -7,-21q10,-16 28,-8';
  const limb = part(
    `hind-${side}`,
    0,
    -136,
    shape(
      'M-44,-138C-44,-194 44,-196 50,-130Q52,-90 8,-62L-2,-26H-34L-42,-68Q-24,-84 -34,-102Q-44,-118 -44,-138Z',
      color,
      {
        ...GILT,
        shade: 13,
        rim: 3,
        inside: stroke(spiral, LAPIS, 4.5) + brush('30,-106,0 8,-86,3.4 -18,-66,0', SINEW),
      },
    ),
    part(`heel-${side}`, -18, -30, paw(-17, color)),
    place(-19, 4, anklet(0, side === 'near' ? 0 : 0.3)),
  );
  return place(x, 0, limb);
}

/** A winged lion in gold and lapis, who sets the last exam. */
function sphinx(stance: MonsterStance): string {
  const tail = part(
    'tail',
    -150,
    -146,
    shape(taper('-146,-150,20 -188,-122,15 -218,-138,13 -218,-176,11'), PELT, { ...GILT, shade: 4 }),
    shape(
      'M-218,-170Q-246,-186 -232,-216L-226,-204Q-226,-228 -206,-240Q-212,-220 -200,-206Q-192,-180 -218,-170Z',
      LAPIS,
    ),
    shape(ellipse(-218, -170, 10, 6), GOLD, SMALL),
  );

  const collar = [
    [74, LAPIS],
    [58, TURQUOISE],
  ] as const;
  const torso = part(
    'torso',
    0,
    -140,
    shape(
      'M-160,-132C-164,-186 -116,-194 -70,-186C-40,-182 -10,-205 8,-246H116C152,-196 142,-116 90,-86C36,-64 -20,-92 -66,-102C-110,-84 -156,-88 -160,-132Z',
      PELT,
      {
        ...GILT,
        shade: 18,
        rim: 3,
        inside: stack(
          fill('M150,-170Q90,-150 70,-104Q0,-96 -70,-114V-60H150Z', lighten(PELT, 0.5)),
          repeat(3, (i) =>
            brush(`${-22 + i * -15},-142,0 ${-18 + i * -15},-124,3.4 ${-22 + i * -15},-106,0`, SINEW),
          ),
          shape('M-76,-200H10V-150Q-30,-136 -70,-150Z', LAPIS, {
            ...DETAIL,
            inside: stroke('M10,-155Q-30,-141 -66,-154L-71,-200', GOLD, 5),
          }),
        ),
      },
    ),
  );
  const necklace = part(
    'collar',
    80,
    -220,
    shape('M0,-236Q-4,-132 88,-128Q152,-136 140,-236Z', GOLD, {
      ...GILT,
      inside: collar
        .map(([radius, color], i) =>
          stroke(
            ellipse(74 + i * 2, -222, radius - 14, radius + 8),
            color,
            13,
            1,
            'stroke-dasharray="12 3" stroke-linecap="butt"',
          ),
        )
        .join(''),
    }),
    shape('M96,-160L112,-136L96,-110L80,-136Z', GOLD, { ...GILT, ...DETAIL }),
    shape('M96,-150L105,-136L96,-121L87,-136Z', CYAN, SMALL),
    glow(96, -136, 34, CYAN, 0.55),
  );

  const lion = joint(
    'body',
    -120,
    -136,
    part('wing-far', 20, -200, place(22, -196, wing(0.36), 15, 0.86)),
    foreleg('far', 104),
    torso,
    foreleg('near', 34),
    part('wing-near', -14, -180, place(-18, -184, wing(0), -4)),
    necklace,
    sphinxHead(stance),
  );
  return examDrift(stance) + tail + hindLeg('far', -66) + lion + hindLeg('near', -126) + markingPen(stance);
}

export const EXAM_SPHINX = monster({
  draw: sphinx,
  size: 1.2,
  portrait: { x: 80, y: -300, side: 200, color: '#6a2a88' },
  poses: {
    windup: {
      turn: {
        body: -17,
        head: 10,
        'foreleg-near': -52,
        'paw-near': 40,
        'foreleg-far': -34,
        'paw-far': 44,
        'wing-near': 12,
        'wing-far': 12,
        tail: -16,
        pen: -128,
      },
      shift: { pen: [40, -130], 'riddle-1': [-10, -50], 'sheet-2': [-10, -70] },
    },
    strike: {
      turn: {
        body: 6,
        head: -2,
        'foreleg-near': -34,
        'paw-near': 28,
        'foreleg-far': -66,
        'hind-near': 16,
        'heel-near': -8,
        'wing-near': -20,
        'wing-far': -22,
        tail: 18,
        pen: -104,
      },
      shift: { pen: [30, 30], figure: [10, 0] },
    },
    hurt: {
      turn: {
        body: -7,
        head: -13,
        spectacles: -12,
        'foreleg-far': -26,
        'paw-far': 30,
        'foreleg-near': -8,
        'wing-near': -16,
        'wing-far': -10,
        tail: 14,
        pen: -12,
        'sheet-1': -40,
        'sheet-2': 50,
      },
      shift: { figure: [-10, 0], pen: [10, -24], 'sheet-2': [10, -40], 'sheet-3': [0, -30] },
    },
    death: {
      turn: {
        body: 4,
        head: 20,
        spectacles: 16,
        'foreleg-near': -84,
        'paw-near': 60,
        'foreleg-far': -82,
        'paw-far': 60,
        'hind-near': -66,
        'heel-near': 60,
        'hind-far': -66,
        'heel-far': 60,
        'wing-near': -46,
        'wing-far': -62,
        tail: -52,
        pen: -97,
        'sheet-1': -60,
        'sheet-2': 70,
        'sheet-3': 90,
      },
      shift: {
        figure: [0, 70],
        'hind-near': [0, -14],
        'hind-far': [0, -14],
        head: [10, 22],
        pen: [-40, 92],
        'sheet-1': [-40, 200],
        'sheet-2': [60, 200],
        'sheet-3': [10, 92],
      },
    },
  },
  sway: {
    body: { degrees: 0.6 },
    head: { degrees: 1.2, rise: 2, lagMs: 150 },
    'wing-near': { degrees: 3.5, lagMs: 200 },
    'wing-far': { degrees: 3, lagMs: 320 },
    tail: { degrees: 7, lagMs: 400 },
    pen: { degrees: 3, rise: 8, lagMs: 500 },
    'sheet-1': { degrees: 10, rise: 8, lagMs: 300 },
    'sheet-2': { degrees: -10, rise: 6, lagMs: 900 },
    'sheet-3': { degrees: 12, rise: 6, lagMs: 600 },
    'riddle-1': { degrees: 6, rise: 6, lagMs: 100 },
    'riddle-2': { degrees: -8, rise: 7, lagMs: 700 },
    'riddle-3': { degrees: 8, rise: 5, lagMs: 1100 },
  },
  // Diagonal legs step together, as a lion's do.
  stride: {
    'foreleg-near': { degrees: -26, lift: 6 },
    'paw-near': { degrees: 26 },
    'hind-far': { degrees: -22, lift: 8 },
    'foreleg-far': { degrees: 26, lift: -6 },
    'paw-far': { degrees: -26 },
    'hind-near': { degrees: 24, lift: -8 },
    head: { degrees: 1.5 },
    tail: { degrees: 8 },
    'wing-near': { degrees: -3 },
  },
  focus: [70, -150],
  range: 380,
});
