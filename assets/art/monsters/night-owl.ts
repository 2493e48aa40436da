import {
  CREAM,
  DETAIL,
  GOLD,
  INK,
  SMALL,
  brush,
  darken,
  each,
  ellipse,
  fade,
  fill,
  joint,
  part,
  place,
  repeat,
  shape,
  stack,
  stroke,
  taper,
} from '../kit/index.ts';
import { type MonsterStance, bone } from './features.ts';
import { monster } from './monster.ts';
import { DARK_PLUMAGE, HORN, PLUMAGE, owlHead } from './night-owl-head.ts';
import { fan, feather } from './plumage.ts';

const BREAST = '#f2d6a4';
const COFFEE = '#7a4022';
const CHINA = '#38b8b0';
const SLIPPER = '#ff8ab0';

/** A flight feather that ends in a pen nib. */
const quill = (color: string) => (length: number) =>
  place(
    length - 10,
    0,
    shape('M0,-4L11,-8L32,0L11,8L0,4Z', GOLD, {
      ...SMALL,
      inside: stroke('M13,0H32', INK, 1.3) + fill(ellipse(13, 0, 2), INK),
    }),
  ) + feather(length, 27, color, CREAM);

function leg(side: 'near' | 'far', x: number) {
  const tone = (color: string) => darken(color, side === 'far' ? 0.25 : 0);
  const slipper = part(
    `foot-${side}`,
    0,
    -18,
    bone('36,-16,10 52,-14,8 60,-2,0') + bone('32,-8,10 44,-6,7 48,2,0'),
    shape('M-20,-1Q-26,-16 -14,-18L2,-16Q10,-32 28,-27Q44,-20 42,-1Z', tone(SLIPPER), {
      inside: stroke('M-26,-3H46', tone(CREAM), 6),
    }),
    shape(ellipse(22, -28, 9, 8), tone(CREAM), SMALL),
  );
  const limb = part(
    `leg-${side}`,
    0,
    -84,
    shape(taper('0,-56,19 -3,-34,15 0,-14,17'), tone(HORN), {
      ...DETAIL,
      inside: stroke('M-12,-38h20M-12,-30h20M-12,-22h20', darken(HORN, 0.5), 1.5),
    }),
    shape('M-28,-96H28Q32,-64 18,-42L10,-50L1,-38L-7,-49L-17,-41Q-32,-64 -28,-96Z', tone(PLUMAGE)),
    slipper,
  );
  return place(x, 0, limb);
}

// Steam at rest, the whole mugful when striking, and a last spill when hurt.
function brew(stance: MonsterStance) {
  const liquid = { shade: 4, rimColor: '#f0c088' };
  const drops = (...list: (readonly [number, number, number])[]) =>
    each(list, ([x, y, radius]) => shape(ellipse(x, y, radius), COFFEE, { ...liquid, shade: 0 }));
  if (stance === 'dead') return '';
  if (stance === 'hurt') return drops([-12, -52, 7], [10, -68, 6], [26, -48, 4]);
  if (stance === 'strike')
    return (
      shape(
        [
          taper('0,-28,40 -4,-70,30 4,-112,40 22,-138,16'),
          taper('-4,-70,20 -24,-104,12 -26,-130,18'),
          taper('0,-80,20 28,-94,10 44,-108,16'),
        ],
        COFFEE,
        { ...liquid, inside: brush('0,-34,0 -2,-78,8 10,-122,0', '#d89858') },
      ) + drops([-6, -156, 7], [48, -142, 6], [-42, -150, 4])
    );
  return fade(
    0.7,
    brush('-10,-38,0 -18,-58,9 -6,-80,8 -14,-104,0', '#fff') +
      brush('12,-38,0 6,-56,8 20,-82,10 10,-106,6 18,-124,0', '#fff'),
  );
}

function mug(stance: MonsterStance) {
  const handle = 'M-26,-16C-58,-22 -58,22 -26,18';
  const china = stack(
    stroke(handle, INK, 14),
    stroke(handle, CHINA, 8),
    shape('M-31,-28H31L28,26Q26,36 0,36Q-26,36 -28,26Z', CHINA, {
      shade: 9,
      inside:
        fill('M8,-10A16,16 0 1 0 18,14A13,13 0 0 1 8,-10Z', CREAM) +
        brush('-18,-28,10 -18,-14,5 -18,-6,7', COFFEE),
    }),
    shape(ellipse(0, -28, 31, 9), CREAM, { shade: 0, rim: 0, inside: fill(ellipse(0, -27, 26, 6), COFFEE) }),
  );
  return part('mug', 140, -136, place(172, -140, china + joint('steam', 0, -30, brew(stance))));
}

/** An owl who has not slept since term began. */
function owl(stance: MonsterStance): string {
  const tail = part(
    'tail',
    -66,
    -76,
    fan(3, [-50, -62, 146, 66], [-60, -72, 176, 82], (length) => feather(length, 28, PLUMAGE, CREAM)),
  );

  const farPlumage = darken(PLUMAGE, 0.22);
  const farWing = part(
    'wing-far',
    64,
    -172,
    fan(4, [76, -150, 84, 66], [112, -138, 52, 50], (length) => feather(length, 24, DARK_PLUMAGE, CREAM)),
    shape(taper('60,-174,46 94,-142,38 124,-138,24'), farPlumage),
    mug(stance),
    fan(3, [112, -132, 14, 32], [112, -146, -12, 34], (length) => feather(length, 15, farPlumage)),
  );

  const chevrons = repeat(4, (row) =>
    repeat(5 - (row % 2), (i) => {
      const [x, y] = [-8 + i * 23 + (row % 2) * 11, -146 + row * 23 - (i - 2) ** 2 * 1.4];
      return brush(`${x - 8},${y},0 ${x},${y + 8},5 ${x + 8},${y},0`, PLUMAGE);
    }),
  );
  const torso = part(
    'torso',
    0,
    -70,
    shape(
      'M-62,-214C-116,-160 -112,-56 -20,-50L-8,-42L4,-49L18,-42L28,-51C112,-56 122,-160 80,-214Z',
      PLUMAGE,
      {
        shade: 18,
        rim: 3,
        inside: fill(ellipse(38, -120, 62, 76), BREAST) + chevrons,
      },
    ),
    fan(4, [-52, -200, 124, 48], [14, -188, 96, 44], (length) => feather(length, 28, CREAM)),
    fan(3, [78, -198, 58, 42], [36, -188, 86, 46], (length) => feather(length, 28, CREAM)),
  );

  const nearWing = part(
    'wing-near',
    -56,
    -178,
    fan(5, [-48, -154, 110, 84], [-78, -178, 172, 108], quill(DARK_PLUMAGE)),
    fan(5, [-40, -164, 96, 66], [-72, -184, 168, 72], (length) => feather(length, 26, PLUMAGE, BREAST)),
    shape(
      'M-30,-184Q-56,-212 -86,-186Q-102,-170 -104,-152L-88,-156L-86,-136L-70,-146L-60,-128L-50,-144L-34,-136Q-24,-160 -30,-184Z',
      PLUMAGE,
      {
        shade: 7,
        inside: stroke('M-78,-174q4,8 11,3M-58,-166q5,7 11,1M-60,-186q5,7 11,1', BREAST, 2.4),
      },
    ),
  );

  return tail + leg('far', 42) + farWing + leg('near', -30) + torso + nearWing + owlHead(stance);
}

export const NIGHT_OWL = monster({
  draw: owl,
  size: 0.8,
  portrait: { x: 26, y: -256, side: 200, color: '#28408a' },
  poses: {
    windup: {
      turn: {
        figure: -7,
        head: -5,
        jaw: 14,
        'wing-near': 52,
        'wing-far': -44,
        mug: 26,
        'leg-far': -30,
        tail: 16,
        tassel: 20,
      },
      shift: { jaw: [0, 12], 'wing-near': [-26, 10] },
    },
    strike: {
      turn: {
        figure: 9,
        head: 2,
        jaw: 14,
        cap: -6,
        'wing-near': 30,
        'wing-far': -26,
        mug: 84,
        'leg-far': -26,
        'foot-far': 16,
        'leg-near': 14,
        'foot-near': -18,
        tail: 20,
        tassel: 50,
      },
      shift: { jaw: [0, 13], mug: [14, -26], 'wing-near': [-16, 6] },
    },
    hurt: {
      turn: {
        figure: -9,
        head: -13,
        jaw: 10,
        cap: -8,
        'wing-near': 28,
        'wing-far': -16,
        mug: 24,
        'leg-far': -24,
        tassel: 40,
      },
      shift: { jaw: [0, 6], cap: [-4, -14], 'wing-near': [-14, 6] },
    },
    death: {
      turn: {
        figure: -14,
        head: 26,
        jaw: 10,
        cap: -10,
        'wing-near': 4,
        'wing-far': 44,
        mug: 62,
        'leg-far': -70,
        'leg-near': -62,
        tail: 56,
      },
      shift: {
        figure: [0, 42],
        head: [6, 16],
        jaw: [0, 6],
        'leg-far': [4, 14],
        'leg-near': [40, 12],
        mug: [72, -44],
      },
    },
  },
  sway: {
    torso: { rise: 2 },
    head: { degrees: 3, rise: 3, lagMs: 150 },
    tassel: { degrees: 14, lagMs: 450 },
    'wing-near': { degrees: 3, rise: 2, lagMs: 200 },
    'wing-far': { degrees: 2, rise: 2, lagMs: 100 },
    mug: { degrees: -3, lagMs: 250 },
    steam: { degrees: 7, rise: 3, lagMs: 600 },
    tail: { degrees: 3, lagMs: 350 },
  },
  stride: {
    'leg-far': { degrees: -32, lift: 6 },
    'foot-far': { degrees: 12 },
    'leg-near': { degrees: 32, lift: -6 },
    'foot-near': { degrees: -12 },
    head: { degrees: -3 },
    'wing-near': { degrees: 9 },
    mug: { degrees: 6 },
    tassel: { degrees: 18 },
    tail: { degrees: 7 },
  },
  focus: [40, -140],
  range: 320,
});
