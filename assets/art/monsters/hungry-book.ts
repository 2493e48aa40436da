import {
  CREAM,
  DETAIL,
  FLAT,
  GOLD,
  INK,
  box,
  darken,
  each,
  ellipse,
  fill,
  glow,
  joint,
  knotsOf,
  lighten,
  part,
  place,
  repeat,
  shape,
  stack,
  stroke,
  taper,
} from '../kit/index.ts';
import { MAW, type MonsterStance, RAGE, bone, deadEye, isFierce, shutEye } from './features.ts';
import { monster } from './monster.ts';

const COVER = '#b8324e';
const LEGS = '#443070';
const FLESH = '#ff7a9a';
const IRIS = '#35c87a';

// The maw reaches as far as the lid opens in each stance.
const MAW_CORNERS = {
  idle: '62,-214',
  windup: '24,-260',
  strike: '86,-160',
  hurt: '86,-160',
  dead: '86,-130',
};

function bookEye(stance: MonsterStance) {
  const socket = ellipse(104, -58, 28, 22);
  if (stance === 'dead') return shape(socket, '#fff6d8', { shade: 4, rim: 0 }) + deadEye(104, -58, 1.7);
  if (stance === 'hurt')
    return (
      shape(socket, lighten(COVER, 0.35), { shade: 4, rim: 0 }) +
      shutEye(104, -57, 2) +
      shape('M66,-52Q44,-46 46,-34Q60,-26 66,-52Z', '#9ae8ff', DETAIL)
    );
  const angry = isFierce(stance);
  const inside = stack(
    angry ? stroke('M78,-52l12,2l6,-4M84,-42l10,-4', RAGE, 1.6) : '',
    fill(ellipse(113, -52, 16), angry ? '#f02828' : IRIS),
    fill(ellipse(114, -52, angry ? 2.6 : 4.5, 13), INK),
    fill(ellipse(120, -57, 3.4), '#fff'),
    shape(angry ? 'M70,-90H140V-46L70,-84Z' : 'M70,-90H140V-52L70,-76Z', darken(COVER, 0.2), {
      ...FLAT,
      ink: 2,
    }),
  );
  return shape(socket, '#fff6d8', { shade: 4, rim: 0, inside });
}

/** A one-eyed book on spider legs. */
function book(stance: MonsterStance): string {
  const farLeg = darken(LEGS, 0.5);
  const leg = (spine: string, color: string, name: string) => {
    const [hipX, hipY] = knotsOf(spine)[0] ?? [0, 0];
    return part(name, hipX, hipY, shape(taper(spine), color, { shade: 4, rimColor: lighten(color, 0.4) }));
  };

  const farLegs =
    leg('30,-70,16 92,-84,13 118,-50,10 124,0,1', farLeg, 'leg-1') +
    leg('-30,-70,16 -70,-60,13 -66,-30,9 -56,0,1', farLeg, 'leg-2');

  const maw = part(
    'maw',
    -80,
    -100,
    shape(`M-84,-112L${MAW_CORNERS[stance]}Q20,-150 96,-92L-80,-78Z`, MAW, {
      shade: 0,
      rim: 0,
      inside: glow(-10, -120, 80, FLESH, 0.7),
    }),
  );

  const jaw = part(
    'jaw',
    -80,
    -90,
    repeat(7, (i) => bone(`${-36 + i * 21},-90,16 ${-35 + i * 21},${-108 - i * 2.4 - (i % 2) * 6},0`)),
    shape('M-84,-94L102,-96Q94,-80 102,-66L-84,-62Z', CREAM, {
      shade: 5,
      inside: stroke('M-70,-86H96M-50,-79H94M-70,-72H80', darken(CREAM, 0.35), 1.4),
    }),
    shape(box(-92, -68, 204, 20, 6), COVER, { inside: fill('M84,-70h30v24H76Z', GOLD) }),
  );

  const tongue = part(
    'tongue',
    -20,
    -110,
    shape(taper('-30,-112,16 30,-128,24 90,-118,24 126,-128,17 142,-156,9 130,-170,0'), FLESH, {
      shade: 6,
      inside: stroke('M0,-121Q40,-132 84,-119', darken(FLESH, 0.35), 2),
    }),
  );

  const lid = part(
    'lid',
    -84,
    -106,
    place(
      -84,
      -106,
      repeat(7, (i) => bone(`${48 + i * 21},0,16 ${47 + i * 21},${18 + i * 2.6 + (i % 2) * 7},0`)) +
        shape('M0,4H186Q178,-8 186,-22H0Z', CREAM, {
          shade: 4,
          inside: stroke('M10,-4H170M30,-11H178', darken(CREAM, 0.35), 1.4),
        }) +
        shape('M-6,-18H196L180,-92H-2Q-14,-56 -6,-18Z', COVER, {
          shade: 11,
          rim: 3,
          inside:
            stroke('M18,-30H178L168,-81H18Z', GOLD, 2.4) +
            shape('M164,-16H200L190,-50Z', GOLD, DETAIL) +
            shape('M150,-94H184L190,-62Z', GOLD, DETAIL) +
            stroke('M34,-68l14,22M42,-72l14,22', darken(COVER, 0.6), 2),
        }) +
        shape(ellipse(104, -58, 36, 29), GOLD, { shade: 5 }) +
        bookEye(stance),
      -33,
    ),
  );

  const binding = part(
    'spine',
    -84,
    -90,
    shape(taper('-84,-58,24 -106,-92,32 -116,-134,32 -128,-176,22'), darken(COVER, 0.12), {
      inside: stroke('M-120,-72l34,-10M-128,-106l40,-4M-140,-148l44,-10', GOLD, 6),
    }),
  );

  const nearLegs =
    leg('40,-54,17 72,-52,14 78,-26,10 70,0,1', LEGS, 'leg-3') +
    leg('-60,-56,17 -116,-62,14 -134,-34,10 -132,0,1', LEGS, 'leg-4');

  const loosePages = each(
    [
      [-136, -246, -24],
      [128, -234, 20],
    ],
    ([x, y, angle], i) =>
      joint(
        `page-${i + 1}`,
        x,
        y + 40,
        place(
          x,
          y,
          shape('M-13,-16Q0,-12 13,-17Q10,0 15,16Q0,19 -11,17Q-16,0 -13,-16Z', CREAM, {
            ...DETAIL,
            inside: stroke('M-7,-6h13M-7,0h14M-6,6h9', darken(CREAM, 0.35), 1.4),
          }),
          angle,
        ),
      ),
  );

  return farLegs + maw + jaw + tongue + lid + binding + nearLegs + loosePages;
}

export const HUNGRY_BOOK = monster({
  draw: book,
  size: 0.92,
  portrait: { x: -4, y: -176, side: 196, color: '#2a6a78' },
  poses: {
    windup: { turn: { figure: -3, lid: -18, spine: -6, tongue: -12, 'leg-1': -44, 'leg-3': -24 } },
    strike: { turn: { figure: 5, lid: 20, spine: 16, tongue: 12, 'leg-1': -30, 'leg-3': -40, 'leg-4': 14 } },
    hurt: { turn: { figure: -6, lid: 17, spine: 16, tongue: 14, 'leg-1': -16, 'leg-4': 16, 'leg-2': 30 } },
    death: {
      turn: {
        lid: 25,
        spine: 24,
        tongue: 24,
        'leg-1': -22,
        'leg-2': 70,
        'leg-3': -62,
        'leg-4': 36,
        'page-1': -50,
        'page-2': 60,
      },
      shift: { figure: [0, 44], tongue: [16, 0], 'page-1': [-30, 160], 'page-2': [50, 160] },
    },
  },
  sway: {
    lid: { degrees: 2.2 },
    spine: { degrees: 1.5 },
    tongue: { degrees: 3.5, lagMs: 250 },
    'page-1': { degrees: 9, rise: 7, lagMs: 300 },
    'page-2': { degrees: -9, rise: 7, lagMs: 800 },
  },
  stride: {
    'leg-1': { degrees: -26, lift: 6 },
    'leg-2': { degrees: 34, lift: -10 },
    'leg-3': { degrees: 38, lift: -8 },
    'leg-4': { degrees: -18, lift: 34 },
    lid: { degrees: 4 },
    spine: { degrees: 3 },
    tongue: { degrees: -6 },
  },
  focus: [40, -100],
});
