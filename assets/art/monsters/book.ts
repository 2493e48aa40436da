import {
  DETAIL,
  FLAT,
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
import { MAW, type MonsterStance, RAGE, bone, isFierce, shutEye } from './features.ts';

export interface BookColors {
  cover: string;
  metal: string;
  pages: string;
  legs: string;
  flesh: string;
  iris: string;
}

// The maw reaches as far as the lid opens in each stance.
const MAW_CORNERS = { idle: '62,-214', windup: '24,-260', strike: '86,-160', hurt: '86,-160' };

function bookEye(stance: MonsterStance, { cover, iris }: BookColors) {
  const socket = ellipse(104, -58, 28, 22);
  if (stance === 'hurt')
    return (
      shape(socket, lighten(cover, 0.35), { shade: 4, rim: 0 }) +
      shutEye(104, -57, 2) +
      shape('M66,-52Q44,-46 46,-34Q60,-26 66,-52Z', '#9ae8ff', DETAIL)
    );
  const angry = isFierce(stance);
  const inside = stack(
    angry ? stroke('M78,-52l12,2l6,-4M84,-42l10,-4', RAGE, 1.6) : '',
    fill(ellipse(113, -52, 16), angry ? '#f02828' : iris),
    fill(ellipse(114, -52, angry ? 2.6 : 4.5, 13), INK),
    fill(ellipse(120, -57, 3.4), '#fff'),
    shape(angry ? 'M70,-90H140V-46L70,-84Z' : 'M70,-90H140V-52L70,-76Z', darken(cover, 0.2), {
      ...FLAT,
      ink: 2,
    }),
  );
  return shape(socket, '#fff6d8', { shade: 4, rim: 0, inside });
}

/** A one-eyed book on spider legs. */
export function book(stance: MonsterStance, colors: BookColors): string {
  const { cover, metal, pages, legs, flesh } = colors;
  const farLeg = darken(legs, 0.5);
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
      inside: glow(-10, -120, 80, flesh, 0.7),
    }),
  );

  const jaw = part(
    'jaw',
    -80,
    -90,
    repeat(7, (i) => bone(`${-36 + i * 21},-90,16 ${-35 + i * 21},${-108 - i * 2.4 - (i % 2) * 6},0`)),
    shape('M-84,-94L102,-96Q94,-80 102,-66L-84,-62Z', pages, {
      shade: 5,
      inside: stroke('M-70,-86H96M-50,-79H94M-70,-72H80', darken(pages, 0.35), 1.4),
    }),
    shape(box(-92, -68, 204, 20, 6), cover, { inside: fill('M84,-70h30v24H76Z', metal) }),
  );

  const tongue = part(
    'tongue',
    -20,
    -110,
    shape(taper('-30,-112,16 30,-128,24 90,-118,24 126,-128,17 142,-156,9 130,-170,0'), flesh, {
      shade: 6,
      inside: stroke('M0,-121Q40,-132 84,-119', darken(flesh, 0.35), 2),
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
        shape('M0,4H186Q178,-8 186,-22H0Z', pages, {
          shade: 4,
          inside: stroke('M10,-4H170M30,-11H178', darken(pages, 0.35), 1.4),
        }) +
        shape('M-6,-18H196L180,-92H-2Q-14,-56 -6,-18Z', cover, {
          shade: 11,
          rim: 3,
          inside:
            stroke('M18,-30H178L168,-81H18Z', metal, 2.4) +
            shape('M164,-16H200L190,-50Z', metal, DETAIL) +
            shape('M150,-94H184L190,-62Z', metal, DETAIL) +
            stroke('M34,-68l14,22M42,-72l14,22', darken(cover, 0.6), 2),
        }) +
        shape(ellipse(104, -58, 36, 29), metal, { shade: 5 }) +
        bookEye(stance, colors),
      -33,
    ),
  );

  const binding = part(
    'spine',
    -84,
    -90,
    shape(taper('-84,-58,24 -106,-92,32 -116,-134,32 -128,-176,22'), darken(cover, 0.12), {
      inside: stroke('M-120,-72l34,-10M-128,-106l40,-4M-140,-148l44,-10', metal, 6),
    }),
  );

  const nearLegs =
    leg('40,-54,17 72,-52,14 78,-26,10 70,0,1', legs, 'leg-3') +
    leg('-60,-56,17 -116,-62,14 -134,-34,10 -132,0,1', legs, 'leg-4');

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
          shape('M-13,-16Q0,-12 13,-17Q10,0 15,16Q0,19 -11,17Q-16,0 -13,-16Z', pages, {
            ...DETAIL,
            inside: stroke('M-7,-6h13M-7,0h14M-6,6h9', darken(pages, 0.35), 1.4),
          }),
          angle,
        ),
      ),
  );

  return farLegs + maw + jaw + tongue + lid + binding + nearLegs + loosePages;
}
