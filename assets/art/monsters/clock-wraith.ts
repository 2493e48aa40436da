import {
  DETAIL,
  FLAT,
  GOLD,
  INK,
  STEEL,
  box,
  darken,
  each,
  ellipse,
  fade,
  fill,
  glow,
  part,
  place,
  shape,
  stack,
  stroke,
  taper,
} from '../kit/index.ts';
import { BONE, type MonsterStance, RAGE, creases, isFierce, pocketWatch } from './features.ts';
import { monster } from './monster.ts';

const CLOAK = '#5a48b8';
const SPIRIT = '#7dffc8';
const MIST = '#a8ffe0';
const MIST_SHADE = '#10a0a0';

function skull(stance: MonsterStance) {
  const hurt = stance === 'hurt' || stance === 'dead';
  const jawDrop = { idle: 0, windup: 17, strike: 17, hurt: 7, dead: 12 }[stance];
  const light = isFierce(stance) ? RAGE : SPIRIT;
  const opening =
    `M-14,-240Q-6,-282 28,-286Q56,-268 56,-240Q52,${-210 + jawDrop} 24,${-204 + jawDrop}` +
    `Q-8,${-212 + jawDrop} -14,-240Z`;
  const sockets = hurt
    ? ellipse(13, -249, 10, 11) + ellipse(42, -248, 7.5, 9)
    : 'M4,-260L24,-250Q22,-238 12,-239Q3,-244 4,-260ZM50,-260L33,-250Q34,-239 42,-240Q50,-244 50,-260Z';
  const inside = stack(
    shape(
      'M-2,-252Q4,-278 28,-276Q52,-270 52,-246Q52,-234 42,-230' +
        `L40,${-214 + jawDrop}H14L12,-228Q-2,-234 -2,-252Z`,
      BONE,
    ),
    fill(sockets + 'M29,-242l4,10h-9Z', INK),
    jawDrop
      ? fill(box(16, -226, 22, jawDrop + 5, 4), INK) +
          glow(27, -216, 14, light, 0.8) +
          fill('M17,-227l3,7l3,-7l4,6l3,-6l4,7l3,-7Z', BONE)
      : stroke('M20,-224v10M27,-225v11M34,-224v10', INK, 1.6),
    hurt ? stroke('M30,-277l-5,8l6,4l-4,8', INK, 2) : fill('M-14,-290H60V-262Q24,-276 -14,-256Z', INK, 0.45),
  );
  const eyes = hurt
    ? stroke('M8,-254l10,10m0,-10l-10,10M38,-252l8,8m0,-8l-8,8', SPIRIT, 2.6)
    : glow(14, -247, 18 + jawDrop, light, 0.9) +
      glow(42, -247, 15 + jawDrop, light, 0.9) +
      fill(ellipse(14, -247, 3.4) + ellipse(42, -247, 2.8), '#fff');
  return shape(opening, '#160c2a', { ...FLAT, inside }) + eyes;
}

/** A hooded skull with an hourglass lantern. */
function wraith(stance: MonsterStance): string {
  const claw = (x: number, y: number, angle: number) =>
    place(
      x,
      y,
      shape(
        [
          ellipse(4, 0, 10, 9),
          taper('6,-5,6 24,-13,5 38,-6,0'),
          taper('8,0,6 28,0,5 40,10,0'),
          taper('6,5,6 22,12,5 28,24,0'),
          taper('0,-5,6 6,-18,5 16,-24,0'),
        ],
        BONE,
        { shade: 2, rim: 0 },
      ),
      angle,
    );

  const tail = part(
    'tail',
    0,
    -130,
    fade(
      0.8,
      shape(
        [
          taper('-10,-140,70 -36,-76,46 -84,-44,22 -128,-58,0'),
          taper('10,-130,60 4,-64,34 -28,-26,16 -62,-18,0'),
          taper('-30,-170,50 -80,-120,30 -122,-112,14 -144,-132,0'),
        ],
        MIST,
        { shade: 9, rim: 0, ink: 0, shadeColor: MIST_SHADE, shadeOpacity: 0.6 },
      ),
    ) +
      glow(-30, -70, 90, SPIRIT, 0.4) +
      each(
        [
          [-142, -70, 5],
          [-78, -14, 4],
          [-152, -146, 4],
          [-108, -30, 3],
        ],
        ([x, y, size]) => fill(ellipse(x, y, size), SPIRIT, 0.8),
      ),
  );

  const farArm = part(
    'arm-far',
    30,
    -200,
    shape('M20,-216Q60,-206 98,-206L94,-170L82,-178L74,-140L60,-160L44,-138L20,-170Z', darken(CLOAK, 0.2)),
    part(
      'lantern',
      118,
      -190,
      stroke('M120,-190v34', INK, 5) +
        stroke('M120,-190v34', GOLD, 2.4, 1, 'stroke-dasharray="4 4"') +
        glow(120, -120, 70, SPIRIT, 0.7) +
        shape(
          'M102,-150Q100,-130 117,-120Q100,-110 102,-90H138Q140,-110 123,-120Q140,-130 138,-150Z',
          darken(MIST_SHADE, 0.45),
          { shade: 0, inside: fill('M104,-136H136L121,-120V-104L138,-90H102L119,-104V-120Z', SPIRIT) },
        ) +
        shape(box(96, -158, 48, 9, 3), GOLD, DETAIL) +
        shape(box(96, -92, 48, 9, 3), GOLD, DETAIL),
    ),
    claw(100, -194, 0),
  );

  const torso = part(
    'torso',
    0,
    -170,
    shape(
      'M-36,-224Q-66,-170 -96,-104L-66,-120L-64,-76L-38,-102L-22,-58L-4,-98L20,-74L26,-112L44,-100Q52,-170 38,-224Z',
      CLOAK,
      {
        shade: 14,
        inside: creases(CLOAK, '-20,-196,0 -32,-146,7 -38,-102,0', '10,-190,0 6,-140,6 -4,-98,0'),
      },
    ),
    stroke('M-42,-196Q-4,-140 42,-190', INK, 8) +
      stroke('M-42,-196Q-4,-140 42,-190', STEEL, 4.5, 1, 'stroke-dasharray="6 7"'),
    pocketWatch(6, -160, 16),
  );

  const head = part(
    'head',
    6,
    -214,
    shape(
      'M-52,-204Q-50,-250 -32,-280Q-56,-288 -84,-272Q-62,-320 -8,-316Q50,-304 66,-252Q62,-216 44,-196L24,-204L4,-186L-18,-202Z',
      CLOAK,
      { shade: 12, rim: 3, inside: creases(CLOAK, '-34,-280,0 -18,-286,4 0,-298,0') },
    ),
    skull(stance),
  );

  const nearArm = part(
    'arm-near',
    -36,
    -200,
    claw(-82, -168, 140),
    shape('M-30,-210Q-62,-212 -92,-184L-74,-156L-66,-166L-54,-140L-44,-166L-28,-176Z', CLOAK, { shade: 7 }),
  );

  return tail + farArm + torso + head + nearArm;
}

export const CLOCK_WRAITH = monster({
  draw: wraith,
  size: 0.88,
  portrait: { x: 18, y: -250, side: 132, color: '#1f6f70' },
  poses: {
    windup: { turn: { figure: -4, head: -4, 'arm-far': -44, lantern: 48, 'arm-near': 56, tail: -6 } },
    strike: { turn: { figure: 14, head: -10, 'arm-far': -14, lantern: -70, 'arm-near': 30, tail: 18 } },
    hurt: { turn: { figure: -13, head: -10, 'arm-far': 20, lantern: -34, 'arm-near': 30, tail: 6 } },
    death: {
      turn: { figure: 8, head: 24, 'arm-far': 34, lantern: -130, 'arm-near': -34, tail: 44 },
      shift: { figure: [-16, 62], head: [6, 18], lantern: [24, 20] },
    },
  },
  sway: {
    figure: { rise: 7 },
    head: { degrees: 2, lagMs: 150 },
    tail: { degrees: 6, lagMs: 350 },
    'arm-far': { degrees: 3, lagMs: 150 },
    lantern: { degrees: 9, lagMs: 450 },
    'arm-near': { degrees: -6, lagMs: 250 },
  },
  stride: {
    figure: { degrees: 3 },
    head: { degrees: -3 },
    tail: { degrees: 16 },
    'arm-far': { degrees: -10 },
    lantern: { degrees: 24 },
    'arm-near': { degrees: 20 },
  },
  focus: [14, -150],
  range: 210,
});
