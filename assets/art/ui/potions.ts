import {
  CYAN,
  DETAIL,
  GOLD,
  box,
  brush,
  fill,
  glow,
  lighten,
  place,
  shape,
  stack,
  stroke,
} from '../kit/index.ts';
import { SYMBOLS } from './symbols.ts';

function flask(liquid: string, shine: string, symbol: string) {
  const surface = 'M-40,-14Q-20,-22 0,-15T40,-16';
  const inside = stack(
    fill(`${surface}V40H-40Z`, liquid),
    stroke(surface, lighten(liquid, 0.6), 2.6),
    glow(4, 14, 30, shine, 0.5),
    brush('15,-20,1 24,-8,4 26,6,1', '#fff', 0.85),
  );
  return stack(
    shape(box(-9, -58, 18, 16, 3), '#b87a48', DETAIL),
    shape('M-10,-44H10V-29C44,-16 42,32 0,32C-42,32 -44,-16 -10,-29Z', '#6a6aa0', {
      shade: 7,
      ink: 2.6,
      inside,
    }),
    shape(box(-14, -47, 28, 8, 4), '#cfd8f5', DETAIL),
    shape(box(-12, -33, 24, 6, 2), GOLD, DETAIL),
    place(0, 5, symbol, 0, 0.62),
  );
}

/** The flasks, their bellies on the origin, 76 wide and 96 tall. */
export const POTIONS = {
  health: flask('#e0283f', '#ff9a7a', SYMBOLS.heart('#fff')),
  mana: flask('#2478e0', CYAN, SYMBOLS.drop('#fff')),
};
