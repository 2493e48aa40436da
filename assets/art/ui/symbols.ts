import { box, ellipse, polar, polygon, sparkle, stroke } from '../kit/index.ts';

type Draw = (color: string) => string;

const line =
  (path: string, width = 5): Draw =>
  (color) =>
    stroke(path, color, width);

/** A filled shape with softened corners; a path inside another is a hole. */
const solid =
  (path: string): Draw =>
  (color) =>
    `<path d="${path}" fill="${color}" fill-rule="evenodd" stroke="${color}" stroke-width="2"/>`;

const both =
  (first: Draw, second: Draw): Draw =>
  (color) =>
    first(color) + second(color);

const cog = polygon(
  Array.from({ length: 8 }, (_, tooth) => tooth * 45).flatMap((angle) => [
    polar(0, 0, 17, angle - 15),
    polar(0, 0, 23, angle - 8),
    polar(0, 0, 23, angle + 8),
    polar(0, 0, 17, angle + 15),
  ]),
);

const speaker = solid('M-22,-8H-13L0,-19V19L-13,8H-22Z');

/** The single-colour icons, centred on the origin and about 50 across. */
export const SYMBOLS = {
  heart: solid('M0,22C-48,-8 -15,-37 0,-13C15,-37 48,-8 0,22Z'),
  drop: solid('M0,-24Q20,2 15,13Q10,22 0,22Q-10,22 -15,13Q-20,2 0,-24Z'),
  speech: both(
    line('M-14,-19H14Q22,-19 22,-11V4Q22,12 14,12H0L-12,22V12H-14Q-22,12 -22,4V-11Q-22,-19 -14,-19Z', 4),
    line('M-10,-6V-1M0,-10V3M10,-7V0', 4.5),
  ),
  sword: both(solid('M22,-22L19,-8L-2,11L-11,2L8,-19Z'), line('M-17,0L0,17M-8,8L-19,19', 7)),
  person: solid(ellipse(0, -12, 10) + 'M-20,22Q-20,4 0,4Q20,4 20,22Z'),
  play: solid('M-13,-20L20,0L-13,20Z'),
  skip: solid('M-21,-16L-2,0L-21,16ZM-2,-16L17,0L-2,16ZM17,-16h5v32h-5Z'),
  pause: line('M-9,-14V14M9,-14V14', 10),
  cross: line('M-14,-14L14,14M14,-14L-14,14', 9),
  tick: line('M-16,1L-5,13L17,-13', 9),
  chevron: line('M-15,-7L0,8L15,-7', 7),
  dash: line('M-12,0H12', 8),
  info: line(ellipse(0, 0, 21) + 'M0,-1V11M0,-11v.5'),
  globe: line(ellipse(0, 0, 21) + ellipse(0, 0, 9, 21) + 'M-21,0H21', 3.6),
  target: line(ellipse(0, 0, 21) + ellipse(0, 0, 11) + ellipse(0, 0, 1)),
  undo: line('M-8,-18L-20,-6L-8,6M-19,-6H6Q20,-6 20,6T6,18H-2', 6),
  fullscreen: line('M-19,-7V-19H-7M7,-19H19V-7M19,7V19H7M-7,19H-19V7', 6),
  'fullscreen-exit': line('M-20,-8H-8V-20M8,-20V-8H20M20,8H8V20M-8,20V8H-20', 6),
  sound: both(speaker, line('M8,-8Q13,0 8,8M15,-16Q27,0 15,16', 4.5)),
  'sound-off': both(speaker, line('M9,-7L22,7M22,-7L9,7', 4.5)),
  gear: solid(cog + ellipse(0, 0, 8.5)),
  shield: solid('M0,-23Q9,-16 19,-16Q22,13 0,24Q-22,13 -19,-16Q-9,-16 0,-23Z' + sparkle(0, 0, 14, 0.25)),
  flag: both(line('M-17,-21V22'), solid('M-16,-19Q-7,-24 2,-19T21,-19V3Q11,8 2,3T-16,3Z')),
  warning: solid(
    'M-2,-21Q0,-23 2,-21L24,18Q24,20 22,20H-22Q-24,20 -24,18Z' +
      box(-3.6, -9, 7.2, 16, 3) +
      ellipse(0, 13, 4),
  ),
  'sign-out': line('M0,-19H-19V19H0M-5,0H21M11,-10L21,0L11,10', 5.5),
  eye: both(line('M-23,0Q0,-29 23,0Q0,29 -23,0Z', 4.5), solid(ellipse(0, 0, 6.5))),
  sparkle: solid(sparkle(-4, 4, 20, 0.2) + sparkle(16, -16, 8, 0.2)),
  book: solid('M-3,-13Q-11,-20 -23,-17V15Q-11,12 -3,19ZM3,-13Q11,-20 23,-17V15Q11,12 3,19Z'),
  map: solid('M-22,-15L-10,-20V15L-22,20ZM-5,-20L5,-15V20L-5,15ZM10,-15L22,-20V15L10,20Z'),
  crown: solid('M-22,-13L-10,-2L0,-19L10,-2L22,-13L18,11H-18ZM-18,16H18V19H-18Z'),
  padlock: both(line('M-10,-4V-11A10,10 0 0 1 10,-11V-4'), solid(box(-17, -3, 34, 25, 4) + ellipse(0, 9, 5))),
  copy: line(box(-8, -8, 28, 29, 5) + 'M-19,9V-15Q-19,-20 -14,-20H8'),
  plus: line('M-16,0H16M0,-16V16', 5.5),
  search: line(ellipse(-4, -4, 15) + 'M7,7L20,20'),
  calendar: line(box(-19, -16, 38, 37, 4) + 'M-19,-6H19M-10,-22V-14M10,-22V-14M-8,7L-2,13L9,2', 4.5),
  people: line(ellipse(-7, -10, 9) + 'M-22,20Q-22,6 -7,6T8,20M11,-18A9,9 0 0 1 11,-2M15,7Q23,10 23,20', 4.5),
  list: line('M-8,-14H20M-8,0H20M-8,14H20M-20,-14h1M-20,0h1M-20,14h1', 5.5),
  menu: line('M-19,-14H19M-19,0H19M-19,14H19', 5.5),
  clipboard: line('M-8,-17H-17V22H17V-17H8' + box(-8, -22, 16, 10, 3) + 'M-8,0H8M-8,10H4', 4.5),
  download: line('M0,-20V7M-11,-3L0,8L11,-3M-20,9V20H20V9'),
  upload: line('M0,8V-19M-11,-9L0,-20L11,-9M-20,9V20H20V9'),
  picture: line(box(-21, -18, 42, 36, 4) + 'M-21,12L-8,-1L3,10L10,3L21,13M9,-8h.5', 4.5),
  podium: solid('M-6,-19H6V20H-6ZM-23,-4H-11V20H-23ZM11,5H23V20H11Z'),
  screen: both(line(box(-22, -19, 44, 30, 4) + 'M0,11V21M-11,21H11', 4.5), solid('M-4,-10L7,-4L-4,2Z')),
  key: line(ellipse(-10, 10, 10) + 'M-3,3L19,-19M12,-12L20,-4'),
};
