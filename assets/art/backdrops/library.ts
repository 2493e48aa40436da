import {
  GOLD,
  type Random,
  arch,
  box,
  clip,
  darken,
  each,
  ellipse,
  fill,
  glow,
  haze,
  lighten,
  linearGradient,
  place,
  rect,
  repeat,
  seededRandom,
  stack,
  stroke,
} from '../kit/index.ts';
import { flame, motes, vignette } from './light.ts';
import { flagstones, stoneWall } from './masonry.ts';
import { pine } from './nature.ts';

const WOOD = '#4a2a4c';
const BINDINGS = ['#b8405a', '#3a78b8', '#2f9484', '#d09040', '#8450b8', '#c86a48'];

const binding = (index: number) => BINDINGS[index % BINDINGS.length] ?? WOOD;

function bookRow(random: Random, left: number, right: number, shelfY: number) {
  let books = '';
  for (let x = left; x < right - 22;) {
    const [width, height] = [random(11, 21), random(42, 62)];
    const color = darken(binding(Math.floor(random(0, BINDINGS.length))), random(0.25, 0.55));
    const book = stack(
      fill(box(0, -height, width - 1.5, height, 2), color),
      rect(width - 5, -height + 2, 2.5, height - 2, lighten(color, 0.25), 0.6),
      stroke(`M2,${8 - height}h${width - 6}M2,-9h${width - 6}`, GOLD, 1.6, 0.45),
    );
    const leans = random() < 0.1 && x > left + 20;
    books += place(x + (leans ? 12 : 0), shelfY, book, leans ? -13 : 0);
    x += width + (leans ? 15 : 0);
  }
  return books;
}

export function bookcase(random: Random, x: number, width: number, floor: number): string {
  const [left, right] = [x - width / 2, x + width / 2];
  const niche = arch(x, 10, width, floor - 30);
  const shelves = repeat(6, (i) => {
    const y = floor - 30 - i * 78;
    return (
      bookRow(random, left + 4, right, y) +
      rect(left, y - 69, width, 24, haze('#120a28', 0.6, 0)) +
      rect(left, y, width, 9, WOOD) +
      rect(left, y, width, 2, '#a8647a')
    );
  });
  return stack(
    rect(left - 18, 0, width + 36, floor, WOOD),
    fill(niche, '#1c1234'),
    clip(niche, shelves),
    stroke(niche, '#74425e', 6),
    rect(left - 20, floor - 22, width + 40, 22, '#3a2040'),
  );
}

export function moonWindow(random: Random, x: number): string {
  const opening = arch(x, 50, 250, 440);
  const night = stack(
    rect(
      x - 130,
      40,
      260,
      400,
      linearGradient([
        [0, '#24307c'],
        [0.6, '#4a78c0'],
        [1, '#9ad8e0'],
      ]),
    ),
    repeat(30, () => fill(ellipse(x + random(-125, 125), random(60, 300), random(0.6, 1.5)), '#fff', 0.8)),
    glow(x + 40, 190, 130, '#cfeaff', 0.7),
    fill(ellipse(x + 40, 190, 42), '#f4f8ff'),
    fill(ellipse(x + 28, 180, 9) + ellipse(x + 54, 204, 6), '#cfdcf4'),
    repeat(14, (i) => fill(pine(random, x - 125 + i * 20, 450, random(50, 100)), '#34508c')),
  );
  const bars =
    arch(x - 62, 150, 124, 440) + arch(x + 62, 150, 124, 440) + ellipse(x, 124, 34) + `M${x - 125},330h250`;
  return stack(
    stroke(opening, '#5c4888', 30),
    clip(opening, night + stroke(bars, '#2c2050', 6)),
    stroke(opening, '#2c2050', 8),
    fill(box(x - 150, 438, 300, 18, 4), '#6c569a'),
  );
}

export const candle = (x: number, y: number, height: number): string =>
  fill(box(x - 5, y, 10, height, 3), '#f0d8b0') +
  fill(`M${x - 5},${y}h10v9q-3,5 -4,-2q-3,12 -6,3Z`, '#fff6dc') +
  flame(x, y - 2, 0.75);

export const bookPile = (random: Random, x: number, y: number, count: number): string =>
  repeat(count, (i) =>
    place(
      x + random(-7, 7),
      y - i * 17,
      fill(box(-42, -16, 84, 16, 3), darken(binding(i), 0.4)) + rect(-34, -12, 76, 8, '#b09a98'),
      random(-2, 2),
    ),
  );

export const ladder = (): string =>
  stroke(
    'M0,-440L46,12M46,-440L92,12' + repeat(9, (i) => `M${4 + i * 4.9},${i * 48 - 400}h46`),
    '#8a5258',
    7,
  );

export const rug = (): string =>
  fill(ellipse(0, 0, 250, 52), '#6a2450') +
  stroke(ellipse(0, 0, 232, 43), '#c8884a', 3, 0.7, 'stroke-dasharray="14 8"');

/** The light that falls from the window onto the floor, which starts at the origin. */
export const moonbeam = (): string => fill('M-120,-60H122L290,220H-210Z', haze('#bfe4ff', 0.16, 0));

export const libraryFloor = (random: Random, top: number): string =>
  flagstones(random, top, [16, 24, 34, 46, 60, 70], '#40306c', '#8a7ab8', 260);

/** The library at night, 1280x720. The floor starts at y=500. */
export function libraryBackdrop(): string {
  const random = seededRandom(17);
  return stack(
    stoneWall(random, 0, 1280, 500, '#2c2258', '#40306c'),

    bookcase(random, -60, 210, 500),
    each([540, 820, 1100, 1380], (x) => bookcase(random, x, 240, 500)),
    rect(0, 0, 1280, 500, haze('#2a1a54', 0.5, 0.3)),
    moonWindow(random, 230),
    libraryFloor(random, 500),
    place(1180, 500, ladder()),
    place(230, 640, rug()),
    place(230, 500, moonbeam()),
    bookPile(random, 34, 560, 5),
    candle(34, 450, 26),
    candle(420, 128, 34),
    candle(466, 186, 26),
    candle(1130, 170, 32),
    candle(1226, 226, 26),
    candle(72, 170, 30),
    motes(random, 30, 1280, 60, 520),
    vignette(1280, 720, 0.7),
  );
}
