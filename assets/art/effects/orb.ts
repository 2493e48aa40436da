// The spell that typing charges, centred on the origin.
import { RING } from '../../../game/stage/library/marks.ts';
import {
  CYAN,
  INK,
  brush,
  each,
  ellipse,
  fill,
  glow,
  neon,
  place,
  polar,
  radialGradient,
  sparkle,
  stroke,
} from '../kit/index.ts';

const SPHERE = radialGradient([
  [0.45, '#fff'],
  [0.75, CYAN],
  [1, '#2a9cf8'],
]);

export const orbHalo = (): string => glow(0, 0, 170, '#48b8ff', 0.8);

export const orbCore = (): string =>
  glow(0, 0, 80, CYAN, 0.9) + fill(ellipse(0, 0, 35), SPHERE) + fill(sparkle(0, 0, 58, 0.07), '#fff');

/** The arcs and crackles that turn around the core. */
export const orbSwirl = (): string =>
  each([20, 95, 160, 235, 300], (angle) => place(0, 0, neon('M26,0l12,-8l-2,12l15,-6', CYAN, 2.4), angle)) +
  each([0, 120, 240], (angle) => place(0, 0, brush('-30,-22,0 0,-39,7 32,-24,5 44,4,0', '#e8ffff'), angle));

export const ringTrack = (): string =>
  stroke(ellipse(0, 0, RING.radius), INK, 13, 0.7) + stroke(ellipse(0, 0, RING.radius), CYAN, 2, 0.3);

/** One lit piece of the ring, clockwise from the top, and a little longer than its share so that no joint shows. */
export function ringPiece(): string {
  const { radius, pieces } = RING;
  const arc = `M0,${-radius}A${radius},${radius} 0 0 1 ${polar(0, 0, radius, 360 / pieces - 88).join()}`;
  return stroke(arc, CYAN, 7, 1, 'stroke-linecap="butt"') + stroke(arc, '#fff', 2.4);
}
