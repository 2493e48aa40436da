// The typing race's country. Layers are 1280 wide, repeat without a seam, and stand on y=0.
import {
  CYAN,
  GOLD,
  INK,
  type Random,
  arch,
  box,
  clip,
  each,
  ellipse,
  fill,
  glow,
  haze,
  linearGradient,
  neon,
  place,
  polar,
  ramp,
  rect,
  repeat,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';
import { peak, pine } from './nature.ts';

const WIDTH = 1280;

/** What sticks out of one end comes in at the other. */
const wrapped = (drawing: string) => each([-WIDTH, 0, WIDTH], (x) => place(x, 0, drawing));

export function ranges(): string {
  const range = (peaks: [x: number, y: number, width: number][], color: string, lit: string) =>
    place(
      0,
      -410,
      each(peaks, ([x, y, width]) => peak(x, y, width, color, lit)),
    );
  return stack(
    // prettier-ignore
    range([[170, 190, 250], [520, 236, 210], [860, 176, 260], [1120, 246, 160]], '#c4709e', '#e8909a'),
    // prettier-ignore
    range([[340, 268, 170], [690, 290, 160], [1010, 280, 170]], '#ac6098', '#d07c98'),
  );
}

/** A wall of pines about `height` tall, whose feet are lost in `mist`. */
export function woods(random: Random, height: number, color: string, mist: string): string {
  const count = Math.round((WIDTH / height) * 4.4);
  const trees = repeat(count, (i) => {
    const swell = 0.8 + 0.14 * Math.sin((i / count) * 6 * Math.PI);
    return fill(
      pine(random, (i + random(-0.4, 0.4)) * (WIDTH / count), 4, height * swell * random(0.7, 1.06)),
      color,
    );
  });
  return stack(
    wrapped(trees),
    rect(-10, -height * 0.16, WIDTH + 20, height, color),
    rect(-10, -height * 0.5, WIDTH + 20, height * 0.5 + 2, haze(mist, 0, 0.75)),
  );
}

export const lowSun = (): string =>
  stack(
    glow(0, 0, 300, '#ffcf8a', 0.5),
    fill(ellipse(0, 0, 150), '#ffe6b0', 0.12),
    fill(ellipse(0, 0, 122), '#ffe6b0', 0.2),
    fill(ellipse(0, 0, 98), ramp('#fff8dc', '#ffd09c')),
  );

const STONE = linearGradient(
  [
    [0, '#c884b4'],
    [0.2, '#8c5ca4'],
    [1, '#4c3484'],
  ],
  1,
  0,
);
const SLATES = linearGradient(
  [
    [0.15, '#c04ca0'],
    [0.45, '#642c8c'],
    [1, '#341c64'],
  ],
  1,
  0,
);

const litWindow = (x: number, top: number, width: number) =>
  stack(
    glow(x, top + width, width * 1.9, '#ffc060', 0.4),
    fill(arch(x, top - 3, width + 6, top + width * 1.8 + 3), '#38246c'),
    fill(arch(x, top, width, top + width * 1.8), ramp('#fff3b8', '#ffb850')),
    stroke(
      `M${x},${top + 2}v${width * 1.8 - 2}M${x - width / 2},${top + width}h${width}`,
      '#8a4a5c',
      1.4,
      0.7,
    ),
  );

function turret(x: number, width: number, height: number, windows: number[]): string {
  const [half, eaves] = [width / 2, width / 2 + 9];
  const wall = box(-half, -height, width, height, 0);
  const courses = repeat(Math.ceil(height / 16), (row) => {
    const joints = repeat(5, (i) => `M${-half + i * 26 + (row % 2) * 13},${-row * 16}v-16`);
    return stroke(`M${-half},${-row * 16}h${width}${joints}`, '#38246c', 1, 0.3);
  });
  const [rim, tip] = [-height - 12, -height - 12 - width * 1.05];
  return place(
    x,
    0,
    stack(
      fill(wall, STONE),
      clip(wall, courses),
      rect(-half, -height, width, 22, haze('#24104a', 0.55, 0)),
      fill(box(-half - 6, rim, width + 12, 15, 3), STONE),
      fill(
        `M${-eaves},${rim}Q${-half * 0.3},${rim - width * 0.4} 0,${tip}Q${half * 0.3},${rim - width * 0.4} ${eaves},${rim}Q0,${rim + 7} ${-eaves},${rim}Z`,
        SLATES,
      ),
      fill(ellipse(0, tip, 3), GOLD),
      each(windows, (y) => litWindow(0, -y, width * 0.24)),
    ),
  );
}

function clockFace(): string {
  const hour = (i: number) =>
    `M${polar(0, 0, i % 3 ? 25 : 22, i * 30).join()}L${polar(0, 0, 28, i * 30).join()}`;
  return stack(
    glow(0, 0, 74, '#ffd070', 0.55),
    fill(ellipse(0, 0, 39), '#38246c'),
    fill(ellipse(0, 0, 36), ramp('#ffe49a', '#d88c34')),
    fill(ellipse(0, 0, 31), ramp('#fffbe4', '#ffe09c')),
    stroke(repeat(12, hour), '#5c3478', 2),
    stroke('M-8,-21L0,0L13,9', '#38246c', 3.4, 1, 'stroke-linecap="round"'),
    fill(ellipse(0, 0, 3.6), '#38246c'),
  );
}

/** The finish, base centred on the origin: 230 wide and 500 tall. */
export const clockTower = (): string =>
  stack(
    turret(78, 62, 262, [222, 140]),
    turret(-72, 54, 186, [156, 92]),
    turret(0, 98, 352, [226, 140]),
    place(0, -296, clockFace()),
    place(0, -424, neon('M-12,-11A56,12 0 1 0 12,-11', CYAN, 1.8), -10),
    glow(0, -482, 34, CYAN, 0.9),
    fill(sparkle(0, -482, 14), '#eaffff'),
  );

/** A length of the chequered line, 24 wide and 48 tall from its top. */
export const chequers = (): string =>
  stack(
    rect(-14, 0, 28, 48, INK),
    repeat(4, (row) => rect(row % 2 ? 0 : -12, row * 12, 12, 12, '#fff6e0')),
  );
