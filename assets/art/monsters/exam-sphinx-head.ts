import {
  CREAM,
  CYAN,
  DETAIL,
  FLAT,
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
  part,
  place,
  repeat,
  shape,
  stack,
  stroke,
  taper,
} from '../kit/index.ts';
import { MAW, type MonsterStance, RAGE, bone, deadEye, isFierce, shutEye } from './features.ts';

export const LAPIS = '#2f4fd0';
export const TURQUOISE = '#2cc4b8';
const MASK = '#ffdc8a';
const MASK_LINE = '#b06a2c';
const KOHL = '#1f2580';

/** Gold keeps a warm shadow: violet would turn it to mud. */
export const GILT = { shadeColor: '#8a2c30', shadeOpacity: 0.42 };

function eyes(stance: MonsterStance) {
  const brow = (spine: string) => shape(taper(spine), KOHL, { shade: 0, rim: 1.2, ink: 1 });
  const raised = brow('-34,-12,2 -14,-20,7 6,-28,5') + brow('27,-28,5 41,-21,6 53,-14,2');
  if (stance === 'dead') return deadEye(-10, -3, 1.15) + deadEye(38, -3, 0.95) + raised;
  if (stance === 'hurt') return shutEye(-9, -3, 1.3) + shutEye(38, -3, 1.05, -1) + raised;
  const fierce = isFierce(stance);
  const light = fierce ? RAGE : CYAN;
  const eye = stack(
    brush('-27,-9,1 -17,-5,6 -4,-7,7 15,3,3', KOHL),
    shape('M-16,-4Q0,-8 14,3Q-6,14 -16,-4Z', light, {
      ...FLAT,
      inside: fill(ellipse(2, 0, 6.5), '#fff') + fill(ellipse(3, 0, 2.2, 6), INK),
    }),
    glow(0, 1, fierce ? 34 : 22, light, 0.5),
  );
  const brows = fierce
    ? brow('-36,-28,2 -14,-22,9 11,-7,6') + brow('24,-7,6 40,-21,8 55,-27,2')
    : brow('-37,-19,2 -14,-20,8 10,-10,6') + brow('25,-13,5 39,-27,7 54,-22,2');
  return place(-8, -2, eye) + place(38, -2, eye, 0, -0.78, 0.95) + brows;
}

function mouth(stance: MonsterStance) {
  if (isFierce(stance))
    return shape('M-6,38Q16,28 38,37L34,56Q16,62 -2,57Z', MAW, {
      ...FLAT,
      inside:
        fill(ellipse(16, 59, 13, 8), '#e0506a') +
        fill('M-6,30H38V39Q16,35 -6,41Z', CREAM) +
        bone('1,36,8 3,52,0') +
        bone('31,36,7 30,51,0'),
    });
  if (stance === 'hurt')
    return shape('M-3,42Q16,34 36,40L33,51Q16,47 -1,54Z', CREAM, {
      ...FLAT,
      inside: stroke('M7,36v18M16,36v18M26,36v18', INK, 1.2),
    });
  if (stance === 'dead') return shape(ellipse(17, 47, 8, 9), MAW, FLAT);
  return (
    fill('M3,44Q17,39 31,44Q17,55 3,44Z', MASK_LINE, 0.7) +
    brush('-4,49,1 4,42,3.4 17,40,3.6 29,42,3.4 36,48,1')
  );
}

function spectacles(cracked: boolean) {
  const lenses = 'M-27,10H8Q7,29 -9,29Q-26,29 -27,10ZM26,10H56Q55,28 41,28Q27,28 26,10Z';
  const frame = lenses + 'M8,11Q17,4 26,11M-27,10L-41,2';
  return joint(
    'spectacles',
    -40,
    2,
    fill(lenses, '#d8fbff', 0.62),
    cracked
      ? stroke('M-14,10l5,7l-6,4l5,7M-9,17l12,2', INK, 1.3)
      : stroke('M-9,23l7,-8M42,23l6,-8', '#fff', 2.6),
    stroke(frame, INK, 5),
    stroke(frame, RED, 2.4),
  );
}

const stripes = (count: number, line: (i: number) => string, width: number) =>
  stroke(repeat(count, line), LAPIS, width, 1, 'stroke-linecap="butt"');

/** A gold mask in a striped headdress, looking over its spectacles. */
export function sphinxHead(stance: MonsterStance): string {
  const cloth = (path: string, inside: string, shade = 5) => shape(path, GOLD, { ...GILT, shade, inside });
  const headdress = stack(
    cloth(
      'M-48,-60Q0,-88 52,-60Q80,-26 90,36Q74,54 50,58L-50,62Q-86,58 -104,38Q-88,-26 -48,-60Z',
      stripes(7, (i) => `M-110,${-62 + i * 19}Q0,${-34 + i * 15} 100,${-62 + i * 19}`, 10) +
        fill('M-46,-30Q-66,20 -52,64H58Q70,20 58,-30Z', '#1a1050', 0.55),
      11,
    ),
    cloth(
      'M36,40L64,32L68,112Q56,124 42,118Z',
      stripes(5, (i) => `M30,${52 + i * 14}l44,-5`, 7),
    ),
    cloth(
      'M-62,28L-28,34L-14,122Q-32,134 -52,124Z',
      stripes(6, (i) => `M-66,${44 + i * 14}l56,2`, 7),
    ),
    cloth(
      'M-44,-26Q-54,-78 4,-82Q60,-80 56,-26Z',
      stripes(6, (i) => `M${-38 + i * 19},-28Q${-44 + i * 20},-66 ${-16 + i * 9},-86`, 9),
      8,
    ),
  );
  const beard = shape('M6,56H27L32,94Q18,102 3,95Z', LAPIS, {
    ...DETAIL,
    inside: stroke(
      repeat(4, (i) => `M2,${66 + i * 8}l15,5l15,-5`),
      GOLD,
      2.2,
    ),
  });
  const face = shape('M-39,-34Q8,-46 54,-34Q60,-2 54,20Q47,48 30,63Q16,69 1,63Q-30,46 -39,14Z', MASK, {
    ...GILT,
    shade: 9,
    rim: 2.6,
    inside: stack(
      fill('M-40,-16Q-10,-24 12,-8L8,8L-26,6ZM24,-8Q38,-26 60,-20V6H28Z', MASK_LINE, 0.4),
      brush('-30,24,0 -18,36,3 -12,52,0', MASK_LINE),
      brush('50,28,0 43,38,2.6 40,50,0', MASK_LINE),
      stroke('M-36,20l9,12l2,14M55,30l-7,10', TURQUOISE, 3.4),
      stroke('M14,-26l1,11M21,-26l-1,11', MASK_LINE, 1.8),
      fill('M14,-8L6,28L18,34Z', MASK_LINE, 0.5),
      stroke('M21,-4L30,26L19,33L7,28', INK, 2),
      stance === 'dead' ? stroke('M-2,-40l6,12l-7,7l8,9M50,26l-9,6l3,8', INK, 1.8) : '',
    ),
  });
  const diadem = stack(
    shape('M-43,-42Q8,-56 57,-42L56,-29Q8,-42 -42,-28Z', GOLD, {
      ...GILT,
      ...DETAIL,
      inside: repeat(7, (i) =>
        fill(ellipse(-32 + i * 13.4, -42 + (i - 3) ** 2 * 0.55, 3), i % 2 ? RED : TURQUOISE),
      ),
    }),
    // The royal cobra rears into a question mark, once mirrored.
    shape(taper('16,-56,9 15,-70,11 2,-84,13 6,-101,13 23,-103,11 32,-92,14'), GOLD, { ...GILT, ...DETAIL }),
    fill(ellipse(31, -94, 2.4), RED),
    shape('M16,-56L26,-43L16,-30L6,-43Z', RED, SMALL),
    glow(16, -43, 22, RAGE, 0.5),
  );
  const ear = shape('M-36,-8Q-56,-24 -54,2Q-50,20 -36,20Z', darken(MASK, 0.12), {
    ...SMALL,
    inside: stroke('M-47,-4q-2,10 6,15', MASK_LINE, 2),
  });
  const features = mouth(stance) + eyes(stance) + spectacles(stance === 'dead');
  return part('head', 70, -226, place(78, -286, headdress + ear + beard + face + diadem + features, 2, 1.04));
}
