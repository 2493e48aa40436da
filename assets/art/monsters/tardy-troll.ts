import {
  DETAIL,
  INK,
  LEATHER,
  SLATE,
  STEEL,
  brush,
  darken,
  each,
  ellipse,
  fill,
  glow,
  lighten,
  mix,
  neon,
  part,
  place,
  repeat,
  shape,
  stroke,
  taper,
} from '../kit/index.ts';
import { type MonsterStance, bone, creases, pocketWatch, spots } from './features.ts';
import { monster } from './monster.ts';
import { HIDE, MANE, trollHead } from './tardy-troll-head.ts';

const BELLY = '#cfdc86';
const ROCK = '#8b8aae';
const CLOTH = '#a8483c';
const CRYSTAL = '#ff6ad5';
const CRYSTAL_SHADE = '#a82cb0';

/** Horns, crystal shoulder, spiked club. */
function troll(stance: MonsterStance): string {
  const farHide = darken(HIDE, 0.2);
  const foot = (x: number, color: string) =>
    place(
      x,
      0,
      shape('M-26,-30H18Q44,-22 46,-1H-30Q-34,-14 -26,-30Z', color, { shade: 7 }) +
        bone('12,-8,12 22,-3,7 27,0,0') +
        bone('32,-10,12 44,-5,7 52,0,0'),
    );

  const farArm = part(
    'arm-far',
    50,
    -205,
    shape(taper('46,-205,62 92,-164,54 112,-134,42'), farHide, { shade: 10 }),
    part(
      'forearm-far',
      112,
      -134,
      bone('204,-150,11 220,-146,8 228,-132,0') +
        bone('206,-124,11 220,-116,8 224,-102,0') +
        bone('192,-102,11 202,-92,7 202,-78,0'),
      shape(
        [
          taper('110,-134,42 138,-126,52 166,-130,40'),
          ellipse(176, -130, 24, 26),
          taper('178,-142,20 194,-152,17 205,-150,14'),
          taper('182,-128,20 197,-128,17 207,-123,14'),
          taper('176,-116,19 186,-108,16 193,-101,13'),
          taper('168,-146,19 170,-164,15 180,-172,11'),
        ],
        farHide,
        { shade: 9, inside: stroke('M186,-138l14,0M184,-117l12,4', INK, 1.5) },
      ),
      shape('M140,-155L160,-154L162,-104L140,-99Z', SLATE, {
        ...DETAIL,
        inside: repeat(3, (i) => fill(ellipse(151, -143 + i * 16, 3), STEEL)),
      }),
    ),
  );

  const farLeg = part(
    'leg-far',
    24,
    -90,
    shape(taper('20,-92,58 56,-62,48 52,-24,38'), farHide, { shade: 10 }),
    part('foot-far', 54, -22, foot(56, farHide)),
  );

  const torso = part(
    'torso',
    0,
    -90,
    shape(
      'M50,-262L34,-304L16,-284L-8,-318L-20,-290L-56,-312L-58,-282L-100,-290L-90,-260L-132,-252L-110,-230L-140,-206L-100,-190Z',
      MANE,
      { shade: 8 },
    ),
    shape(
      'M-88,-92C-126,-150 -122,-250 -45,-278C10,-296 72,-266 86,-205C102,-160 94,-100 56,-76C10,-56 -62,-60 -88,-92Z',
      HIDE,
      {
        shade: 24,
        rim: 3,
        inside:
          fill(ellipse(42, -122, 56, 58), BELLY) +
          fill(ellipse(66, -176, 66, 40), '#2a1260', 0.3) +
          creases(HIDE, '-20,-170,0 6,-156,4 40,-158,0') +
          stroke('M52,-112q4,5 9,0', darken(HIDE, 0.5), 2.4) +
          spots(HIDE, [
            [-20, -262, 7],
            [-2, -270, 4],
            [-36, -140, 6],
            [-48, -122, 4],
            [-28, -124, 3],
          ]) +
          stroke('M2,-136l22,20M6,-124l9,-8M14,-116l9,-8', '#9a5a50', 2),
      },
    ),
  );

  const nearLeg = part(
    'leg-near',
    -50,
    -86,
    shape(taper('-46,-88,62 -46,-56,52 -66,-24,40'), HIDE, { shade: 12 }),
    part('foot-near', -66, -22, foot(-64, HIDE)),
  );

  const loincloth = part(
    'cloth',
    0,
    -90,
    shape('M-92,-98L-98,-58L-76,-66L-62,-46L-42,-62L-14,-54L4,-30L22,-42L40,-28L54,-54L74,-88Z', CLOTH, {
      shade: 8,
      inside: creases(CLOTH, '10,-80,0 16,-60,4 22,-42,0', '-50,-84,0 -46,-72,3 -42,-62,0'),
    }),
    shape(taper('-92,-102,17 -20,-84,19 40,-84,19 76,-96,15'), LEATHER, DETAIL),
    pocketWatch(32, -84, 21),
  );

  const nearArm = part(
    'arm-near',
    -62,
    -212,
    shape(taper('-60,-212,70 -94,-180,66 -110,-150,48'), HIDE, { shade: 13 }),
    part(
      'forearm-near',
      -110,
      -150,
      bone('-176,-70,14 -190,-98,0') + bone('-208,-54,14 -230,-80,0') + bone('-226,-30,14 -256,-38,0'),
      shape(taper('-68,-98,18 -130,-66,25 -176,-42,52 -204,-30,56'), LEATHER, {
        shade: 10,
        inside:
          creases(LEATHER, '-130,-66,0 -170,-48,3 -216,-34,0', '-160,-40,0 -184,-26,3 -210,-16,0') +
          stroke('M-178,-80l34,66', INK, 13) +
          stroke('M-178,-80l34,66', STEEL, 10),
      }),
      shape(taper('-110,-152,46 -112,-126,56 -102,-98,42'), HIDE, {
        shade: 12,
        inside: spots(HIDE, [
          [-112, -146, 5],
          [-100, -138, 3],
        ]),
      }),
      shape('M-128,-92Q-104,-108 -78,-98Q-66,-80 -78,-62Q-100,-48 -122,-58Q-134,-72 -128,-92Z', HIDE, {
        shade: 8,
        inside: stroke('M-112,-74l4,20M-98,-78l5,22M-85,-82l6,18', INK, 1.8),
      }),
      shape('M-138,-120L-82,-128L-78,-106L-132,-97Z', SLATE, {
        ...DETAIL,
        inside: repeat(4, (i) => fill(ellipse(-126 + i * 13, -110 - i * 2, 3), STEEL)),
      }),
    ),
    brush('-92,-182,34 -102,-160,30', mix(HIDE, '#2a1260', 0.05)),
    glow(-84, -268, 66, CRYSTAL, 0.5),
    each(
      [
        [-106, -232, -52, 0.8],
        [-58, -248, 4, 0.75],
        [-84, -244, -22, 1.15],
      ],
      ([x, y, angle, scale]) =>
        place(
          x,
          y,
          shape('M-10,4L-12,-34L0,-52L12,-34L10,4Z', CRYSTAL, {
            shade: 0,
            inside: fill('M0,-52L2,4H-14V-36Z', CRYSTAL_SHADE),
          }),
          angle,
          scale,
        ),
    ),
    shape('M-118,-200L-112,-236L-78,-258L-38,-250L-20,-218L-40,-198L-84,-186Z', ROCK, {
      shade: 10,
      rim: 3,
      inside:
        fill('M-112,-236L-78,-258L-38,-250L-48,-230L-86,-222Z', lighten(ROCK, 0.25)) +
        stroke('M-86,-222l2,34M-48,-230l22,14', darken(ROCK, 0.5), 1.8) +
        neon('M-72,-216l12,-3l-7,10l12,-3', CRYSTAL, 2),
    }),
  );

  return farArm + farLeg + torso + nearLeg + loincloth + trollHead(stance) + nearArm;
}

export const TARDY_TROLL = monster({
  draw: troll,
  size: 1.2,
  portrait: { x: 80, y: -208, side: 160, color: '#7a2a58' },
  poses: {
    windup: {
      turn: { head: -5, jaw: 19, 'arm-far': -18, 'arm-near': 80, 'forearm-near': 84, 'leg-far': -12 },
    },
    strike: {
      turn: {
        figure: 7,
        head: -14,
        jaw: 19,
        'arm-far': -22,
        'arm-near': 296,
        'forearm-near': -48,
        'leg-far': -22,
        'leg-near': 10,
      },
      shift: { 'arm-near': [26, 24], head: [6, -12] },
    },
    hurt: { turn: { figure: -3, 'arm-far': 26, 'forearm-far': -4, head: -13, jaw: 9 } },
    death: {
      turn: {
        figure: -8,
        head: 22,
        jaw: 14,
        'arm-far': 20,
        'forearm-far': 16,
        'leg-far': -52,
        'leg-near': -104,
        'arm-near': 6,
        'forearm-near': 26,
      },
      shift: { figure: [0, 44], head: [0, 16], 'leg-far': [20, 22], 'leg-near': [56, 4] },
    },
  },
  sway: {
    torso: { rise: 2 },
    head: { degrees: 1.5, rise: 3, lagMs: 120 },
    jaw: { degrees: 2, lagMs: 250 },
    'arm-far': { degrees: 2.5, rise: 2, lagMs: 150 },
    'forearm-far': { degrees: 4, lagMs: 300 },
    'arm-near': { degrees: 1, rise: 2.5, lagMs: 150 },
  },
  stride: {
    'leg-far': { degrees: -30, lift: 4 },
    'foot-far': { degrees: 16 },
    'leg-near': { degrees: 42, lift: -10 },
    'foot-near': { degrees: -20 },
    'arm-far': { degrees: 13 },
    'forearm-far': { degrees: 6 },
    'arm-near': { degrees: -6 },
    'forearm-near': { degrees: 6 },
    cloth: { degrees: -2 },
    head: { degrees: 3 },
  },
  focus: [50, -124],
});
