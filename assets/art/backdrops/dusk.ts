// The layers of the battlefield, drawn for 1280x720 with the sun at x=650 and the road ending at y=486.
import {
  CYAN,
  type Random,
  type Stop,
  each,
  ellipse,
  fill,
  glow,
  haze,
  linearGradient,
  neon,
  place,
  rect,
  repeat,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';
import { flagstones, tower } from './masonry.ts';
import { cloud, peak, pine, tuft } from './nature.ts';

export function sky(random: Random): string {
  const colors: Stop[] = [
    [0, '#221a52'],
    [0.3, '#583a8c'],
    [0.56, '#c25a92'],
    [0.76, '#ff9c7c'],
    [0.9, '#ffd596'],
  ];
  return stack(
    rect(0, 0, 1280, 470, linearGradient(colors)),
    repeat(90, () =>
      fill(ellipse(random(0, 1280), random(0, 170), random(0.5, 1.3)), '#fff', random(0.2, 0.8)),
    ),
    repeat(8, () => fill(sparkle(random(380, 1000), random(20, 130), random(3, 6)), '#ffeecf', 0.8)),
    glow(650, 270, 470, '#ffcf8a', 0.75, 290),
  );
}

export function sunRays(): string {
  const ray = (angle: number, width: number) =>
    place(650, 250, fill(`M0,0L${-width},-480H${width}Z`, haze('#ffe0b0', 0, 0.1)), angle);
  return stack(ray(-74, 46), ray(-47, 20), ray(-31, 54), ray(9, 30), ray(38, 62), ray(69, 26));
}

/** The disc fades towards the horizon, as if behind the fog. */
export function sun(): string {
  return stack(
    fill(ellipse(650, 250, 142), '#ffe6b0', 0.13),
    fill(ellipse(650, 250, 114), '#ffe6b0', 0.2),
    fill(
      ellipse(650, 250, 90),
      linearGradient([
        [0, '#fff8dc'],
        [0.66, '#ffdda8'],
        [1, '#ffc890', 0.6],
      ]),
    ),
  );
}

const fog = (y: number, height: number, color: string, opacity: number) =>
  rect(0, y, 1280, height, haze(color, 0, opacity));

export function cloudsAndMountains(random: Random): string {
  const mountain = (x: number, y: number, width: number) => peak(x, y, width, '#ac5c98', '#dc7c94');
  return stack(
    cloud(random, 390, 168, 210, '#9a4f98', '#f58e96', 0.85),
    cloud(random, 960, 150, 250, '#8a4896', '#ee8898', 0.85),
    cloud(random, 790, 232, 130, '#ea8592', '#ffd0a0', 0.9),
    cloud(random, 100, 222, 200, '#b45894', '#ff9c8c', 0.7),
    cloud(random, 1190, 226, 190, '#b45894', '#ff9c8c', 0.7),
    mountain(90, 220, 230),
    mountain(340, 250, 190),
    mountain(1180, 196, 250),
    mountain(930, 250, 200),
    mountain(520, 312, 140),
    mountain(790, 306, 140),
    fog(280, 130, '#ffbc92', 0.9),
  );
}

/** The mages' academy on its hill, base centred on the origin, 270 tall. */
export function academy(color = '#8c4e90'): string {
  const towers = [
    [598, 326, 15, 58],
    [712, 326, 16, 66],
    [626, 320, 19, 92],
    [686, 320, 18, 80],
    [655, 320, 27, 122],
    [574, 356, 11, 40],
    [738, 360, 11, 44],
  ] as const;
  return place(
    -650,
    -410,
    stack(
      fill('M520,410L560,352L580,344L588,322H722L734,346L756,356L800,410Z', color),
      fill('M596,326V288h8v-6h8v6h8v-6h8v6h60v-6h8v6h8v-6h8v44Z', color),
      each(towers, ([x, y, width, height]) => tower(x, y, width, height, color)),
      fill(ellipse(655, 226, 9), '#ffe9a0'),
      stroke('M655,220v6l4,3', color, 1.5),
      place(655, 168, neon('M-7,-7A34,7.5 0 1 0 7,-7', CYAN, 1.4), -10),
      glow(655, 140, 22, CYAN, 0.9),
    ),
  );
}

export function forest(random: Random): string {
  const farTrees = repeat(100, (i) => {
    const x = i * 13 + random(-5, 5);
    return fill(pine(random, x, 410, random(24, 46) + Math.abs(x - 650) * 0.09), '#94528e');
  });
  const nearTrees = repeat(52, (i) => {
    const x = i * 25 + random(-9, 9);
    const fromClearing = Math.abs(x - 650) - 170;
    return fromClearing < 0
      ? ''
      : fill(pine(random, x, 428, random(26, 56) + fromClearing * 0.17), '#623c80');
  });
  return stack(
    fog(320, 90, '#ffb08e', 0.7),
    farTrees,
    fog(350, 75, '#f0908e', 0.6),
    nearTrees,
    fog(370, 65, '#c8709a', 0.5),
  );
}

export function road(random: Random): string {
  const runeStone = (x: number, scale: number, angle: number) =>
    place(
      x,
      423,
      stack(
        fill('M-17,0L-14,-64L-3,-80L13,-70L17,0Z', '#54387a'),
        fill('M13,-70L17,0H9L7,-62L-3,-80Z', '#b86c94'),
        glow(0, -38, 30, '#48b8ff', 0.5),
        stroke('M-2,-58v14l6,6v14M-6,-32v14', CYAN, 1.6, 0.8),
        tuft(random, -12, 2, 0.9, '#4e3a78'),
      ),
      angle,
      scale,
    );
  return stack(
    fill('M0,414Q200,402 420,416T860,414T1280,408V440H0Z', '#4e3a78'),
    repeat(60, () => tuft(random, random(0, 1280), random(416, 426), random(0.4, 0.8), '#4e3a78')),
    flagstones(random, 424, [13, 19, 26], '#64488a', '#eaa08e'),
    runeStone(452, 1, -4),
    runeStone(500, 0.55, 7),
    runeStone(778, -0.7, 5),
  );
}
