import {
  DETAIL,
  INK,
  box,
  each,
  ellipse,
  fill,
  joint,
  part,
  place,
  shape,
  stack,
  stroke,
  taper,
} from '../../kit/index.ts';
import type { MonsterStance } from '../features.ts';
import { monster } from '../monster.ts';
import { head } from './head.ts';
import {
  BLUE,
  CHALK,
  FAR_CHALK,
  FLINT,
  PINK,
  YELLOW,
  boulder,
  cracks,
  dust,
  facet,
  pits,
  stick,
  stone,
  sum,
  talon,
} from './stone.ts';
import { wings } from './wings.ts';

const paw = (x: number, color: string) =>
  place(
    x,
    0,
    stone('M-24,-26L2,-30L28,-18L34,-1H-28Z', color, cracks('M2,-14l2,14M17,-16l4,16'), 6) +
      talon('-6,-9,11 3,-5,8 7,1,0') +
      talon('12,-10,11 22,-6,8 26,1,0') +
      talon('29,-11,11 41,-8,8 47,1,0'),
  );

function hindLeg(name: string, x: number, color: string) {
  return part(
    name,
    x - 14,
    -84,
    place(
      x,
      0,
      stack(
        stone(taper('22,-76,34 -8,-46,26 -28,-32,24 -14,-14,24'), color),
        talon('-32,-36,13 -46,-42,8 -54,-52,0'),
        paw(-4, color),
        stone(
          'M-46,-92L-28,-118L8,-120L38,-102L46,-78L30,-58L-10,-50L-38,-62Z',
          color,
          facet('M-48,-90L-16,-72L24,-72L46,-80L30,-50H-48Z') +
            cracks('M8,-120l-3,12l8,6M-44,-78l12,2l4,8') +
            pits(22, -92, 10) +
            sum(-12, -94, [3, '+', 2], '#e0508c', -8, 0.95),
          11,
        ),
      ),
    ),
  );
}

const eraser = () =>
  shape(box(2, -42, 20, 84, 3), '#4a4468', {
    ...DETAIL,
    inside: stroke('M8,-42V42', '#e8506a', 4) + stroke('M20,-42V42', '#ffffff', 7, 0.8),
  }) +
  shape(box(-18, -45, 22, 90, 7), '#d8903e', {
    shade: 5,
    inside: stroke('M-10,-40q4,10 0,18M-6,24q-4,8 0,18', '#8a4f35', 1.5),
  });

function eraserArm(stance: MonsterStance) {
  return part(
    'arm-near',
    0,
    -152,
    stone(taper('0,-152,46 6,-122,38 22,-96,28'), CHALK, cracks('M-10,-112l12,-4l4,-8')),
    part(
      'forearm-near',
      22,
      -96,
      talon('16,-94,16 2,-82,10 -10,-78,0'),
      stone(
        taper('22,-96,28 62,-88,36 116,-90,24'),
        CHALK,
        cracks('M52,-106l4,11l-6,7l5,8') + pits(70, -88, 8),
      ),
      place(
        150,
        -92,
        stack(
          eraser(),
          stone(
            [
              ellipse(-30, 2, 17, 20),
              taper('-30,-10,15 -18,-21,13 -8,-20,11'),
              taper('-26,0,14 -8,-2,12'),
              taper('-28,12,14 -18,18,13 -9,17,11'),
            ],
            CHALK,
            cracks('M-22,-9l14,-2M-22,8l14,1'),
            5,
          ),
          each([-20, -2, 17], (y) => talon(`-8,${y},10 2,${y + 1},7 9,${y + 5},0`)),
        ),
        8,
      ),
      stance === 'strike'
        ? dust([
            [192, -122, 18],
            [202, -94, 22],
            [188, -60, 18],
            [212, -66, 14],
            [226, -126, 8],
            [238, -84, 6],
          ])
        : '',
    ),
    talon('-14,-168,16 -26,-184,9 -40,-190,0'),
    stone(
      'M-28,-146L-27,-168L-10,-182L12,-181L26,-166L28,-146L16,-134L6,-140L-6,-131L-14,-142Z',
      CHALK,
      cracks('M12,-181l-5,10l5,6') + sum(-1, -156, ['×', 3], '#3a8ee0', -10),
      7,
    ),
  );
}

function torso(stance: MonsterStance) {
  if (stance === 'dead')
    return part(
      'torso',
      -40,
      -84,
      stick(-60, -140, -40, 40, PINK),
      stick(-20, -160, 10, 40, YELLOW),
      boulder(-24, -134, 42),
      boulder(-72, -100, 36, FLINT),
      boulder(24, -104, 38, FLINT),
      boulder(-22, -92, 30),
    );
  return part(
    'torso',
    -40,
    -84,
    stick(-84, -116, -68, 28, BLUE) + stick(-68, -146, -50, 34, PINK) + stick(-42, -172, -32, 34, YELLOW),
    stone(
      'M-92,-78L-88,-118L-62,-158L-22,-188L30,-196L70,-172L84,-136L66,-102L26,-78L-10,-58L-60,-54Z',
      FLINT,
      stack(
        fill('M-100,-100L-64,-170L-20,-196L30,-200L-8,-160L-30,-150L-38,-128L-58,-122L-66,-98Z', CHALK),
        stroke('M-8,-160L-30,-150L-38,-128L-58,-122L-66,-98', INK, 1.6),
        facet('M84,-140L40,-150L20,-110L-30,-70L0,-50L70,-96Z'),
        cracks('M82,-128L52,-120L32,-130M64,-104L40,-106M-62,-158l12,12l-4,10l12,8M-50,-146l12,-3'),
        pits(-46, -154, 10),
      ),
      16,
    ),
  );
}

/** What the limbs break into, each still where it hung, for the pose to drop. */
const brokenLimbs = () =>
  stack(
    part('leg-far', 0, -84, boulder(60, -80, 24, FAR_CHALK)),
    part('leg-near', -78, -84, boulder(-118, -76, 26)),
    part('arm-far', 56, -146, boulder(150, -122, 22, FLINT)),
    part('arm-near', 0, -152, joint('forearm-near', 22, -96, place(216, -142, eraser(), 90))),
  );

/** A crouching gargoyle of chalk, with blackboards for wings and an eraser in its claw. */
function chalkGargoyle(stance: MonsterStance): string {
  const tail = part(
    'tail',
    -84,
    -76,
    stone(
      taper('-80,-78,32 -126,-44,24 -170,-42,18 -190,-74,13 -180,-102,10'),
      CHALK,
      cracks('M-120,-62l10,20M-146,-50l2,22M-168,-52l-10,16M-180,-72l-18,0'),
      6,
    ),
    shape('M-180,-94L-202,-104L-170,-140L-160,-96L-174,-102Z', FLINT, { shade: 5 }),
  );
  const farArm = part(
    'arm-far',
    56,
    -146,
    stone(taper('54,-148,42 74,-86,30 90,-52,32 98,-20,24'), FAR_CHALK, cracks('M76,-50l12,-2l6,8')),
    paw(102, FAR_CHALK),
  );
  const powder =
    stance === 'dead'
      ? dust([
          [-176, -10, 11],
          [-156, -14, 16],
          [-60, -128, 13],
          [-42, -140, 9],
          [20, -150, 7],
        ]) +
        boulder(-86, -11, 14) +
        boulder(30, -9, 12) +
        stick(-30, -8, 84, 30, BLUE)
      : stance === 'hurt'
        ? dust([
            [130, -262, 13],
            [148, -254, 9],
            [118, -276, 8],
          ]) +
          boulder(166, -226, 8) +
          boulder(150, -292, 7) +
          boulder(176, -170, 6)
        : dust([
            [176, -34, 5],
            [184, -22, 3.5],
            [172, -14, 2.5],
            [-206, -180, 4],
            [-196, -164, 2.5],
          ]);
  if (stance === 'dead')
    return stack(wings(), tail, brokenLimbs(), torso(stance), head(stance), joint('dust', 0, 0, powder));
  return stack(
    wings(),
    tail,
    hindLeg('leg-far', 8, FAR_CHALK),
    farArm,
    torso(stance),
    hindLeg('leg-near', -64, CHALK),
    head(stance),
    eraserArm(stance),
    joint('dust', 0, 0, powder),
  );
}

export const CHALK_GARGOYLE = monster({
  draw: chalkGargoyle,
  size: 0.82,
  portrait: { x: 72, y: -200, side: 176, color: '#2a6a68' },
  poses: {
    windup: {
      turn: {
        figure: -4,
        head: -10,
        jaw: 16,
        'wing-near': 12,
        'wing-far': -14,
        'arm-near': 166,
        'forearm-near': 62,
        'arm-far': -26,
        tail: 12,
      },
    },
    strike: {
      turn: {
        figure: 5,
        head: -12,
        jaw: 18,
        'wing-near': -16,
        'wing-far': -20,
        'arm-near': 300,
        'forearm-near': 48,
        'arm-far': 14,
        'leg-near': 14,
        tail: 20,
      },
      shift: {
        'arm-near': [44, 22],
        head: [6, -12],
        'arm-far': [0, -20],
        'leg-near': [0, -4],
        'leg-far': [0, -6],
      },
    },
    hurt: {
      turn: {
        figure: -6,
        head: -18,
        jaw: 9,
        'wing-near': -18,
        'wing-far': -10,
        'arm-near': 18,
        'forearm-near': -4,
        'arm-far': -46,
        tail: 16,
      },
    },
    death: {
      turn: { head: 8, jaw: 4, 'wing-near': -40, 'wing-far': 30, tail: -24 },
      shift: {
        torso: [0, 66],
        head: [26, 96],
        'wing-near': [6, 92],
        'wing-far': [-30, 130],
        'arm-near': [0, 120],
        'arm-far': [0, 100],
        'leg-near': [0, 50],
        'leg-far': [0, 56],
        tail: [0, 4],
      },
    },
  },
  sway: {
    torso: { rise: 2 },
    head: { degrees: 2, rise: 3, lagMs: 150 },
    jaw: { degrees: 2, lagMs: 300 },
    'wing-near': { degrees: 4, rise: 2, lagMs: 200 },
    'wing-far': { degrees: -4, rise: 2, lagMs: 200 },
    tail: { degrees: 5, lagMs: 400 },
    'arm-near': { degrees: 2, rise: 2, lagMs: 150 },
    'forearm-near': { degrees: 4, lagMs: 300 },
    dust: { rise: 4, lagMs: 600 },
  },
  stride: {
    'leg-far': { degrees: -14, lift: 13 },
    'leg-near': { degrees: 14, lift: -13 },
    'arm-far': { degrees: 12, lift: -12 },
    'arm-near': { degrees: -6 },
    'wing-near': { degrees: 7 },
    'wing-far': { degrees: -7 },
    tail: { degrees: 7 },
    head: { degrees: -2 },
  },
  focus: [40, -120],
  range: 250,
});
