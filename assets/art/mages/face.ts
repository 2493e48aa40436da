// Faces are drawn around their own centre, in three-quarter view, looking right.
import {
  FLAT,
  INK,
  SKIN,
  SMALL,
  brush,
  clip,
  darken,
  ellipse,
  fill,
  mix,
  part,
  place,
  shape,
  stack,
  stroke,
} from '../kit/index.ts';
import type { MageStance } from './body.ts';

/** A mage's resting face. `paint` is clipped to the skin, `beard` goes under the mouth, `gear` on top. */
export interface Features {
  skin: string;
  hair: string;
  male?: boolean;
  jaw?: keyof typeof JAWS;
  iris?: string;
  lash?: boolean;
  lid?: number;
  eyes?: 'squeezed' | 'smiling' | 'dazed';
  brow?: number;
  raisedBrow?: number;
  lips?: string;
  mouth?: 'gasp' | 'shout' | 'wince' | 'grin';
  paint?: string;
  beard?: string;
  gear?: string;
}

// What each stance overrides in a mage's resting face.
const EXPRESSIONS: Record<MageStance, Partial<Features>> = {
  idle: {},
  charge: { brow: 5, lid: 1.6 },
  cast: { brow: 6, lid: 1.2, raisedBrow: 0, mouth: 'shout' },
  worried: { brow: -6, lid: 0, raisedBrow: 0, mouth: 'gasp' },
  wince: { brow: -4, raisedBrow: -2, eyes: 'squeezed', mouth: 'wince' },
  hurt: { brow: -6, raisedBrow: -2, eyes: 'squeezed', mouth: 'wince' },
  win: { brow: -3, raisedBrow: 3, eyes: 'smiling', mouth: 'shout' },
  fall: { brow: -6, raisedBrow: -2, eyes: 'dazed', mouth: 'gasp' },
};

const JAWS = {
  square: 'M-28,-22C-28,-46 30,-46 32,-20L31,-5L34,7L30,28Q27,39 15,39L3,38L-19,26L-27,8Z',
  round: 'M-28,-22C-28,-46 30,-46 32,-20C33,-11 31,-6 33,5C33,18 23,33 13,36C2,37 -20,26 -26,10Z',
  long: 'M-28,-22C-28,-46 30,-46 32,-20L31,-5L34,6Q30,16 28,26Q24,41 15,42Q6,42 -16,27L-26,10Z',
};

function eye(
  x: number,
  width: number,
  mirror: number,
  { iris = '#6a3a20', lid = 0, lash, skin, eyes }: Features,
) {
  if (eyes) {
    const lines = {
      squeezed: `M${-width},-5L${width * 0.8},1L${-width * 0.8},5`,
      smiling: `M${-width},3Q0,-9 ${width},3`,
      dazed: `M${-width},-1Q0,8 ${width},-1`,
    };
    return place(x, 0, stroke(lines[eyes], INK, 3), 0, mirror);
  }
  const white =
    `M${-width},0Q${-width * 0.6},-7.5 ${width * 0.15},-6.5` +
    `Q${width * 0.9},-5.5 ${width},2.5Q0,8 ${-width},0Z`;
  const ball = stack(
    fill(ellipse(2.2 * mirror, -0.3, 4.3, 5.6), iris),
    fill(ellipse(2.4 * mirror, -0.3, 2.4, 3.5), INK),
    fill(ellipse(3.8 * mirror, -1.6 + lid * 0.5, 1.3), '#fff'),
    lid ? fill(`M-12,-12H12V${-5 + lid * 1.3}L-12,${-6.5 + lid}Z`, skin) : '',
  );
  const lashLine = brush([
    [-width - (lash ? 4 : 1), lash ? -4 : 0, 0.5],
    [-width * 0.65, -3.6 + lid * 0.4, lash ? 3.6 : 2.6],
    [width * 0.2, -6.3 + lid, 2.8],
    [width * 0.85, -2.4 + lid * 0.5, 1.8],
    [width, 2, 0.4],
  ]);
  return place(x, 0, fill(white, '#fff') + clip(white, ball) + lashLine, 0, mirror);
}

function brows({ hair, male, brow = 0, raisedBrow = 0 }: Features) {
  const [thick, inner] = male ? [5.3, 4] : [3.3, 2];
  const color = darken(hair, 0.5);
  return (
    brush(`-14,${-11 - brow * 0.5},1 -6,${-14 - brow * 0.2},${thick} 7,${-12 + brow},${inner}`, color) +
    brush(`17,${-12 + brow},${inner} 25,${-15 - raisedBrow},${thick} 32,-13,1`, color)
  );
}

function mouthFor({ mouth, lips }: Features, crease: string) {
  const thin = { ...FLAT, ink: 1.2 };
  switch (mouth) {
    case 'gasp':
      return shape('M5,29Q6,21 13,21Q19,22 19,28Q12,26 5,29Z', '#5a1030', thin);
    case 'shout':
      return shape('M2,21Q12,23 22,21Q20,33 12,33Q4,32 2,21Z', '#5a1030', {
        ...thin,
        inside: fill('M0,18H24V24.5Q12,26 0,24Z', '#fff') + fill(ellipse(10, 33, 6, 3.5), '#f0607a'),
      });
    case 'wince':
      return shape('M0,29Q0,20 11,22Q22,20 22,27Q21,31 12,29Q4,33 0,29Z', '#fff', {
        ...thin,
        inside: stroke('M0,26.5Q12,24.5 22,25.5M6,21v10M12,21v10M17,21v10', INK, 0.9),
      });
    case 'grin':
      return shape('M0,22Q12,26 23,22Q20,32 11,31Q4,30 0,22Z', '#fff', thin);
    default:
      return (
        (lips
          ? fill('M3,22.5Q9,21 12,21L14,22L17,21L21,23Q17,30 11,29Q6,28 3,22.5Z', lips) +
            fill(ellipse(14, 26.8, 2.4, 0.8), '#fff', 0.5)
          : stroke('M9,30h7', crease, 1.4, 0.6)) + brush('1,21,.8 6,23.6,2 13,24.6,1.9 21,23,.5')
      );
  }
}

/** A face acting the stance. */
export function face(stance: MageStance, resting: Features): string {
  const look = { ...resting, ...EXPRESSIONS[stance] };
  const { skin, male, jaw = male ? 'square' : 'round', paint = '', beard = '', gear = '' } = look;
  const crease = mix(skin, '#5a1430', 0.55);
  const blush = fill(
    ellipse(-6, 14, 8, 4.5) + ellipse(29, 13, 5, 4),
    '#ff4a60',
    jaw === 'round' ? 0.25 : 0.1,
  );
  const hatShadow = fill('M-40,-50H40V-13Q0,-17 -40,-2Z', '#6a1a50', 0.25);
  const ear =
    shape(ellipse(-27, 7, 6, 8.5), skin, { ...SKIN, ...SMALL }) + stroke('M-29,4q4,0 3,6', crease, 1.4);
  const nose =
    jaw === 'round'
      ? fill('M14,5L19,14L12,15.5Z', crease, 0.3) + stroke('M16,8L19,13.5L14,15.5', crease, 1.6)
      : fill('M13,0L21,15L11,17Z', crease, 0.3) + stroke('M15,2L21,14L13,17', crease, 1.6);
  return stack(
    shape(JAWS[jaw], skin, { ...SKIN, inside: hatShadow + blush + paint }),
    ear,
    beard,
    eye(-3, 8.5, 1, look),
    eye(23, 6.2, -1, look),
    brows(look),
    nose,
    place(0, jaw === 'long' ? 2 : 0, mouthFor(look, crease)),
    gear,
  );
}

/** The head part: places a drawing made around its own centre on the neck. */
export const headPart = (drawing: string, angle = 0, y = -272, scale = 1.08): string =>
  part('head', 3, -240, place(5, y - 4, drawing, angle, scale));
