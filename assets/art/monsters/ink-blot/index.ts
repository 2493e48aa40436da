import { brush, darken, ellipse, fill, joint, part, place, taper } from '../../kit/index.ts';
import type { MonsterStance } from '../features.ts';
import { monster } from '../monster.ts';
import { head, quill } from './head.ts';
import { inkwell } from './inkwell.ts';
import { GLOSS, OOZE, drip, droplets, gloss, ooze } from './ooze.ts';

function slappingArm(stance: MonsterStance) {
  const hanging = stance === 'idle' || stance === 'hurt';
  return part(
    'arm-far',
    76,
    -178,
    ooze([taper('70,-180,50 116,-160,30 146,-156,26'), ...(hanging ? [drip(132, -154, 46, 11)] : [])]),
    part(
      'hand-far',
      144,
      -156,
      ooze(
        [
          taper('144,-156,25 164,-162,28 184,-174,50'),
          taper('176,-186,22 172,-208,12 176,-224,17'),
          taper('190,-186,24 206,-208,13 220,-218,19'),
          taper('194,-174,24 220,-180,13 236,-178,19'),
          taper('190,-162,22 210,-150,12 222,-138,17'),
          ...(hanging ? [drip(182, -158, 44, 12)] : []),
        ],
        gloss('178,-186,0 192,-187,6 202,-176,0') +
          fill(
            ellipse(222, -221, 3) + ellipse(239, -181, 3) + ellipse(178, -227, 2.6) + ellipse(225, -140, 2.6),
            GLOSS,
          ),
        OOZE,
        6,
      ),
      stance === 'strike'
        ? droplets([
            [250, -222, 8],
            [266, -190, 6],
            [252, -144, 9],
            [204, -242, 6],
            [276, -160, 4],
          ])
        : '',
    ),
    brush('126,-158,18 146,-157,19', OOZE),
  );
}

function trailingArm(stance: MonsterStance) {
  if (stance === 'dead') return joint('arm-near', -52, -176);
  return part(
    'arm-near',
    -52,
    -176,
    ooze(
      [
        taper('-48,-178,46 -94,-184,30 -132,-166,23 -148,-132,38'),
        taper('-158,-130,20 -176,-114,11 -182,-98,16'),
        taper('-150,-122,20 -155,-98,10 -154,-78,17'),
        taper('-138,-126,18 -128,-110,10 -126,-98,14'),
        drip(-100, -178, 34, 10),
      ],
      gloss('-84,-193,0 -108,-188,5 -128,-175,0', '-146,-144,0 -138,-136,5 -138,-126,0') +
        fill(ellipse(-151, -79, 2.8) + ellipse(-180, -99, 2.6), GLOSS),
      OOZE,
      6,
    ),
  );
}

/** An ooze that wears its inkwell as a snail wears its shell, with pen nibs for teeth. */
function inkBlot(stance: MonsterStance): string {
  const dead = stance === 'dead';
  const trail = part(
    'trail',
    -60,
    -6,
    ooze(
      [taper('-40,-14,28 -104,-13,26 -140,-6,12 -170,-6,13'), ellipse(-196, -4, 9, 4)],
      gloss('-112,-19,0 -126,-14,3 -142,-9,0'),
      OOZE,
      5,
    ),
  );
  const foot = part(
    'foot',
    -10,
    -6,
    ooze(
      dead
        ? 'M-130,0Q-150,-16 -100,-18Q-20,-34 80,-24Q150,-26 180,-14Q236,-14 220,2Q190,10 150,6Q90,16 30,8Q-60,14 -130,0Z'
        : 'M-112,1Q-124,-22 -98,-24Q-80,-26 -66,-16Q-46,-10 -28,-19Q-8,-24 10,-16Q36,-10 58,-22Q84,-36 112,-28Q132,-22 138,-12Q162,-10 156,1Z',
      gloss(
        '84,-25,0 106,-23,5 124,-15,0',
        '-30,-13,0 -14,-16,3.5 2,-13,0',
        '-104,-16,0 -92,-19,3 -80,-16,0',
      ),
      OOZE,
      7,
    ),
  );
  const overflow = part(
    'overflow',
    -12,
    -124,
    ooze([taper('-58,-138,14 -14,-142,24 32,-138,14'), drip(-56, -134, 38, 9)], '', darken(OOZE, 0.25), 4),
  );
  const body = joint(
    'body',
    -12,
    -124,
    slappingArm(stance),
    trailingArm(stance),
    quill(),
    part('head', -12, -124, head(stance)),
    joint(
      'spray',
      0,
      -280,
      dead
        ? ''
        : droplets([
            [-134, -222, 5],
            [30, -332, 5],
            [84, -314, 6],
          ]),
    ),
  );
  return dead
    ? trail + inkwell(stance) + foot + body
    : trail + inkwell(stance) + overflow + place(0, -13, body) + foot;
}

export const INK_BLOT = monster({
  draw: inkBlot,
  size: 0.76,
  portrait: { x: 30, y: -236, side: 196, color: '#b8742c' },
  poses: {
    windup: {
      turn: { body: -15, 'arm-far': -52, 'hand-far': -36, 'arm-near': 34, quill: -8 },
      shift: { 'arm-far': [10, -22] },
    },
    strike: {
      turn: { body: 15, 'arm-far': -30, 'hand-far': 8, 'arm-near': 30, quill: -14 },
      shift: { 'arm-far': [14, -4], foot: [12, 0] },
    },
    hurt: {
      turn: { figure: -3, body: -17, 'arm-far': -14, 'hand-far': 26, 'arm-near': 56, quill: 16 },
      shift: { spray: [-8, -16] },
    },
    death: {
      turn: { well: -7, 'arm-far': -10, 'hand-far': -34, quill: 34 },
      shift: { body: [36, 168], well: [-92, -2], 'arm-far': [-24, -12], quill: [22, 46] },
    },
  },
  sway: {
    body: { degrees: 2.5, rise: 3 },
    quill: { degrees: 4, lagMs: 300 },
    spray: { degrees: 3, rise: 6, lagMs: 450 },
    'arm-far': { degrees: 4, lagMs: 200 },
    'hand-far': { degrees: 8, lagMs: 420 },
    'arm-near': { degrees: -6, lagMs: 300 },
  },
  stride: {
    well: { degrees: -1.5, lift: 3 },
    body: { degrees: 7 },
    foot: { degrees: -2.5, lift: 2 },
    trail: { degrees: 4 },
    quill: { degrees: -8 },
    'arm-far': { degrees: -12 },
    'arm-near': { degrees: 14 },
  },
  focus: [30, -130],
});
