import {
  DETAIL,
  GOLD,
  INK,
  LEATHER,
  RED,
  SLATE,
  STEEL,
  box,
  brush,
  darken,
  ellipse,
  fill,
  part,
  place,
  polar,
  repeat,
  shape,
  stack,
  stroke,
  taper,
} from '../../kit/index.ts';
import { FAR_STEEL, LIVERY, plate, rivet } from './steel.ts';

const BOXWOOD = '#f6d67a';
function pauldron(color: string) {
  return stack(
    plate('M-30,6Q0,-6 28,6L25,26Q0,16 -28,28Z', color),
    shape('M-20,-14L-32,-44L-4,-24Z', GOLD, DETAIL),
    plate(
      'M-34,10C-36,-34 30,-36 32,8Q0,-2 -34,10Z',
      color,
      stroke('M-34,8Q0,-4 32,6', GOLD, 7) + brush('4,-18,0 15,-13,5 22,-4,0', '#ffffff'),
    ),
  );
}

/** Point upwards, gripped at the origin. Its crossguard is a pencil. */
function ruler() {
  return stack(
    shape(box(-6, -24, 12, 48, 3), LEATHER, DETAIL),
    shape(box(-10, 20, 20, 14, 5), '#ff8aa8', DETAIL),
    shape('M-15,-24V-166L15,-190V-24Z', BOXWOOD, {
      shade: 5,
      inside:
        fill('M10,-20V-200H16V-20Z', '#f4f8ff') +
        repeat(18, (i) => stroke(`M-15,${-38 - i * 7.4}h${i % 4 ? 7 : 16}`, INK, 1.5)) +
        fill(ellipse(2, -166, 3), INK),
    }),
    shape('M-32,-31H24L42,-24L24,-17H-32Z', RED, {
      ...DETAIL,
      inside:
        fill(box(24, -34, 20, 20, 0), '#f8dcb0') +
        fill(box(35, -34, 10, 20, 0), INK) +
        fill(box(-34, -34, 10, 20, 0), STEEL) +
        stroke('M-24,-24H24', darken(RED), 1.2),
    }),
  );
}

export function swordArm(): string {
  return part(
    'arm-far',
    70,
    -180,
    shape(taper('70,-182,26 108,-146,22'), SLATE, DETAIL),
    plate(taper('84,-168,30 102,-152,28'), FAR_STEEL),
    place(76, -186, pauldron(FAR_STEEL), -28, -0.9),
    part(
      'forearm-far',
      110,
      -144,
      plate(
        'M110,-156L142,-170Q152,-154 148,-134L112,-131Z',
        FAR_STEEL,
        stroke('M140,-170Q150,-154 146,-132', GOLD, 7),
      ),
      plate(ellipse(110, -144, 15), FAR_STEEL),
      rivet(110, -144),
      part(
        'sword',
        162,
        -154,
        place(
          162,
          -154,
          ruler() +
            plate(
              box(-17, -15, 35, 32, 10),
              STEEL,
              stroke('M0,-7H18M0,1H18M0,9H18M-3,-15Q-8,0 -2,16', INK, 1.5),
            ),
          10,
        ),
      ),
    ),
  );
}

function protractor() {
  const [outer, inner] = ['M-66,-34H66V-22A66,84 0 0 1 -66,-22Z', 'M-36,-14H36A36,48 0 0 1 -36,-14Z'];
  const marks = repeat(17, (i) => {
    const at = (radius: number) =>
      polar(0, 0, radius, 10 + i * 10).map((value, axis) => (axis ? value * 1.27 - 22 : value).toFixed(1));
    return stroke(`M${at(62).join()}L${at(i % 2 ? 54 : 47).join()}`, '#174a68', 1.7);
  });
  return stack(
    shape(outer, '#9fe2ee', {
      shade: 8,
      rim: 3,
      rimColor: '#ffffff',
      inside: stack(
        marks,
        stroke(`M-54,-34v7${'m12,-7v7'.repeat(9)}`, '#174a68', 1.5),
        brush('48,-34,10 -6,62,10', '#ffffff', 0.4),
        stroke(outer, STEEL, 5),
      ),
    }),
    shape(inner, LIVERY, {
      ...DETAIL,
      rim: 0,
      inside: stroke('M0,-14L-26,18M0,-14L26,18M-13,2Q0,12 13,2', GOLD, 2.6),
    }),
    rivet(0, -15, 6),
  );
}

export function shieldArm(): string {
  return part(
    'arm-near',
    -72,
    -192,
    plate(taper('-76,-186,30 -98,-146,28')),
    place(-76, -196, pauldron(STEEL), -16, 1.1),
    part('shield', -92, -136, place(-104, -132, protractor(), 16, 0.9)),
  );
}
