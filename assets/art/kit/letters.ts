import { stroke } from './svg.ts';

// The few letters inside pictures are strokes, so that baking needs no font.
const LETTERS = {
  A: 'M-6.5,8L0,-8L6.5,8M-4,3.5H4',
  Ç: 'M5.5,-6.5A7.5,7.5 0 1 0 5.5,4.5M0.5,7v2.5q4,2.5 -2,3.5',
  Ñ: 'M-5.5,10V-4L5.5,10V-4M-4.5,-9q2,-2.5 4.5,-0.8t4.5,-0.8',
  '?': 'M-4,-5C-3,-10 5,-9 4.5,-4C4,-1 0,-1 0,2.5M0,7.5v0.1',
};

export type Letter = keyof typeof LETTERS;

/** A bold letter centred on the origin, about 18 tall. */
export const letter = (character: Letter, color: string): string => stroke(LETTERS[character], color, 3.2);
