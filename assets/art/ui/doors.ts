// Door pictures are drawn with the origin at the middle of the threshold, 190 wide and 250 tall.
import { libraryBackdrop } from '../backdrops/library.ts';
import { vaultBackdrop } from '../backdrops/vault.ts';
import { still } from '../character.ts';
import { fireball } from '../effects/fireball.ts';
import {
  CREAM,
  CYAN,
  DETAIL,
  FLAT,
  GOLD,
  INK,
  type Letter,
  SEPIA,
  arch,
  box,
  clip,
  cutOut,
  each,
  ellipse,
  fill,
  glow,
  haze,
  letter,
  linearGradient,
  neon,
  place,
  rect,
  repeat,
  shape,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';
import { MONSTERS } from '../monsters/index.ts';
import { runeGem } from './runes.ts';

const battlePicture = () =>
  stack(
    rect(
      -100,
      -260,
      200,
      260,
      linearGradient([
        [0, '#583a8c'],
        [0.5, '#e0708c'],
        [1, '#ffd596'],
      ]),
    ),
    fill(ellipse(-20, -150, 56), '#fff0c0', 0.8),
    place(62, 20, still(MONSTERS['tardy-troll'], 'windup'), 0, -0.7),
    place(-52, -56, fireball(), -24, 0.42),
  );

function typingPicture() {
  const key = (x: number, y: number, character: Letter, angle: number) =>
    place(
      x,
      y,
      shape(box(-19, -17, 38, 40, 8), '#c49a5e', FLAT) +
        shape(box(-19, -19, 38, 35, 8), CREAM, DETAIL) +
        place(0, -2, letter(character, SEPIA)),
      angle,
    );
  const page = (side: number) =>
    place(
      0,
      0,
      shape('M0,-26Q40,-42 82,-30L88,6Q40,0 0,14Z', '#6a34a8', DETAIL) +
        shape('M0,-32Q34,-54 74,-40L80,-4Q36,-12 0,6Z', CREAM, {
          ...FLAT,
          inside: stroke('M12,-26Q36,-38 64,-32M12,-17Q36,-28 66,-23M12,-8Q36,-19 56,-15', '#a8804e', 2),
        }),
      0,
      side,
    );
  return stack(
    place(-138, -272, libraryBackdrop(), 0, 0.6),
    rect(-100, -260, 200, 260, '#14306a', 0.35),
    glow(0, -90, 120, CYAN, 0.8),
    place(0, -42, page(1) + page(-1)),
    key(-48, -122, 'A', -14),
    key(4, -178, 'Ç', 6),
    key(50, -124, 'Ñ', 16),
    fill(sparkle(0, -116, 13) + sparkle(-42, -176, 7) + sparkle(50, -172, 6), '#fff'),
  );
}

const mastermindPicture = () =>
  stack(
    place(-145, -296, vaultBackdrop(), 0, 0.45),
    rect(-100, -30, 200, 30, haze('#1a1238', 0.4, 1)),
    each(['red', 'blue', 'purple', 'white'], (color, i) =>
      runeGem(-66 + i * 44, -52 - (i % 3 ? 0 : 8), color, 0.82),
    ),
  );

const OPENING = arch(0, -250, 186, 0);

const PICTURES = { battle: battlePicture, typing: typingPicture, mastermind: mastermindPicture };

/** What is seen through a game's door. */
export const doorPicture = (game: keyof typeof PICTURES): string => clip(OPENING, PICTURES[game]());

/** The arch around a door picture: stone, or gold in a neon halo once chosen. */
export function doorFrame(chosen: boolean): string {
  const joints = stroke(
    'M-110,-50H110M-110,-98H110M-110,-146H110M0,-120L-110,-210M0,-120L110,-210M0,-120L-64,-260M0,-120L64,-260',
    INK,
    1.6,
    0.6,
  );
  const halo = arch(0, -272, 224, 4);
  const light = chosen ? repeat(7, (i) => stroke(halo, CYAN, 12 + i * 3.5, 0.045)) + neon(halo, CYAN, 3) : '';
  const stones = shape(arch(0, -266, 214, 4), chosen ? GOLD : '#8b7ab8', {
    ink: 2.6,
    shade: 4,
    inside: joints,
  });
  return cutOut(OPENING, light + stones) + stroke(OPENING, INK, 3);
}
