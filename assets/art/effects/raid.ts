// What flies, glows and breaks in a raid. Many are on screen at once, so their glows are tight.
import {
  CYAN,
  GOLD,
  INK,
  type Point,
  brush,
  each,
  ellipse,
  fill,
  glow,
  haze,
  linearGradient,
  neon,
  place,
  polar,
  polygon,
  radialGradient,
  repeat,
  seededRandom,
  shape,
  sparkle,
  stack,
  star,
  stroke,
} from '../kit/index.ts';

export const MENDING = '#7dffa0';

export const spellOrb = (): string =>
  stack(
    glow(0, 0, 36, '#38c8ff', 0.95),
    fill(ellipse(0, 0, 18), '#1c7ae8'),
    fill(
      ellipse(0, 0, 16),
      radialGradient([
        [0.3, '#ffffff'],
        [0.7, CYAN],
        [1, '#2ab0ff'],
      ]),
    ),
    fill(sparkle(11, -13, 13, 0.14), '#fff'),
  );

/** A ball of lightning flying right, its head on the origin. */
export function ballLightning(): string {
  const tail = 'M0,0L-26,-12L-22,8L-52,-14L-47,12L-80,-10L-74,8L-104,-8L-100,4L-126,-3';
  const line = (color: string, width: number) => stroke(tail, color, width, 1, 'stroke-linejoin="miter"');
  return stack(
    glow(0, 0, 38, CYAN, 0.8),
    line('#2468e8', 8),
    line(CYAN, 5),
    line('#fff', 2),
    fill(star(0, 0, 25, 9, 0.5), '#2468e8'),
    fill(star(0, 0, 20, 9, 0.5), CYAN),
    fill(ellipse(0, 0, 9), '#fff'),
  );
}

/** A double strike: two stars on one golden tail, flying right. */
export const twinStars = (): string =>
  stack(
    glow(-20, 0, 90, GOLD, 0.85, 56),
    brush('4,0,50 -70,0,34 -190,0,0', '#ff9a2a', 0.85),
    brush('4,0,34 -60,0,20 -150,0,0', '#fff0a0'),
    repeat(7, (i) =>
      fill(sparkle(-60 - i * 18, (i % 2 ? 1 : -1) * (28 - i * 2), 9 - i * 0.7, 0.25), '#fff3d0'),
    ),
    each(
      [
        [-24, 12, 24],
        [8, -6, 31],
      ],
      ([x, y, radius]) => shape(star(x, y, radius), '#ffe14a', { shade: 4, ink: 2.2, shadeColor: '#c05810' }),
    ),
  );

export const mendingCross = (): string =>
  glow(0, 0, 30, MENDING, 0.85) +
  shape('M-5,-15h10v10h10v10h-10v10h-10v-10h-10v-10h10Z', '#c8ffd4', { shade: 0, rim: 0, ink: 1.6 });

/** The column of light that a mage arrives in, standing on the origin. */
export const beam = (): string =>
  stack(
    fill('M-84,-640H84L150,0A150,26 0 0 1 -150,0Z', haze(CYAN, 0, 0.5)),
    fill('M-36,-640H36L84,0A84,16 0 0 1 -84,0Z', haze('#ffffff', 0, 0.4)),
    neon(ellipse(0, 0, 170, 28), CYAN, 5),
  );

const hexagon = (x: number, y: number, radius: number) =>
  polygon([0, 60, 120, 180, 240, 300].map((angle) => polar(x, y, radius, angle)));

export const shard = (): string =>
  fill(hexagon(0, 0, 13), CYAN, 0.6) + stroke(hexagon(0, 0, 13), '#eaffff', 2);

/** The ellipse that the dome is a part of. Its front touches x=0, and its foot is on y=0. */
const DOME = { x: -210, y: -104, across: 210, up: 200 };

const onDome = (degrees: number): Point => {
  const [x, y] = polar(0, 0, 1, degrees);
  return [DOME.x + x * DOME.across, DOME.y + y * DOME.up];
};

/** The class's shield, 300 tall. The more `wear`, from 0 to 1, the more cells are missing and cracks run through it. */
export function dome(color: string, wear: number, brightness = 1): string {
  const random = seededRandom(31);
  const cells = repeat(13, (column) =>
    repeat(15, (row) => {
      const [x, y] = [-10 - column * 18, -10 - row * 20.8 - (column % 2) * 10.4];
      const outwards = Math.hypot((x - DOME.x) / DOME.across, (y - DOME.y) / DOME.up);
      const strength = Math.min(1, (outwards - 0.62) / 0.34, (x + 220) / 130) * brightness;
      const [isLost, sheen] = [random() < wear * 0.75, random(0.14, 0.42)];
      if (outwards > 0.965 || strength <= 0 || isLost) return '';
      return (
        fill(hexagon(x, y, 11.2), color, strength * sheen) +
        stroke(hexagon(x, y, 11.6), '#d8ffff', 1, strength * 0.6)
      );
    }),
  );
  const arc = (from: number, to: number) =>
    `M${onDome(from).join()}A${DOME.across},${DOME.up} 0 0 1 ${onDome(to).join()}`;
  const sheen = linearGradient(
    [
      [0.35, color, 0],
      [1, color, 0.34 * brightness * (1 - wear * 0.6)],
    ],
    1,
    0,
  );
  const cracks = each([-12, -44, 12, -28, -60].slice(0, Math.round(wear * 5)), (degrees) =>
    place(
      ...onDome(degrees),
      each([[INK, 4.4, 0.5] as const, ['#fff', 1.8, 1] as const], ([paint, width, opacity]) =>
        stroke(
          'M0,0l-16,7l-7,-11l-17,12l-15,-4M-23,-4l-7,-14l-11,-3M-16,7l-5,14l-12,5',
          paint,
          width,
          opacity,
        ),
      ),
      degrees,
    ),
  );
  return stack(
    fill(`${arc(-82, 31)}H-150Q-90,-150 ${onDome(-82).join()}Z`, sheen),
    cells,
    stroke(arc(-82, 31), '#14306a', 8, 0.4),
    neon(arc(-82, 31), color, 4 - wear * 1.6),
    cracks,
    fill(sparkle(...onDome(-82), 16), '#fff'),
  );
}

/** Only thin lines, so that it is no flash. */
export const firework = (color: string): string =>
  glow(0, 0, 60, color, 0.35) +
  repeat(20, (i) => {
    const reach = i % 2 ? 62 : 84;
    return place(
      0,
      0,
      brush(`${reach * 0.3},0,0 ${reach * 0.85},0,4.4 ${reach},0,2`, i % 2 ? '#fff3d0' : color) +
        fill(sparkle(reach + 11, 0, 5, 0.3), color),
      i * 18,
    );
  });

export const confetti = (color: string): string => fill('M-7,-4Q0,-7 7,-4V4Q0,1 -7,4Z', color);
