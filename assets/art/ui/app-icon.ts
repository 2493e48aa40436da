import { GOLD, RED, box, ellipse, fill, sparkle, stack, stroke } from '../kit/index.ts';

const INK = '#1d1230';
const CROWN = 'M17,46Q22,30 23,21Q17,20 9,25Q12,8 27,6Q38,10 47,46Z';
const BRIM = 'M3,52Q10,42 32,42Q54,40 61,47Q52,57 31,57Q12,58 3,52Z';
const BOLT = 'M34,18L25,31H31L29,40L39,27H33Z';

const hat = stack(
  stroke(CROWN + BRIM, INK, 3.2),
  fill(BRIM, '#2f7fe0'),
  fill('M3,52Q30,57 61,47Q52,57 31,57Q12,58 3,52Z', '#2358b4'),
  fill(CROWN, '#4a9cff'),
  fill('M27,6Q38,10 47,46H40Q36,16 27,6Z', '#2f7fe0'),
  stroke('M19,44Q32,48 45,43', INK, 7.6),
  stroke('M19,44Q32,48 45,43', RED, 5.6),
  stroke(BOLT, INK, 1.8),
  fill(BOLT + sparkle(51, 19, 7, 0.2) + sparkle(10, 35, 3.5, 0.2), GOLD),
);

/** The favicon's hat before a moon, 256 across. A launcher that masks it keeps only the middle four fifths. */
export function appIcon(isMasked: boolean): string {
  const scale = isMasked ? 2.6 : 3.2;
  const moon = (radius: number, color: string) =>
    fill(ellipse(128, 128, radius * scale, radius * scale), color);
  return stack(
    fill(box(0, 0, 256, 256, isMasked ? 0 : 56), '#33246a'),
    moon(37, '#40307a'),
    moon(29, '#5a48a0'),
    `<g transform="translate(128 126) scale(${scale}) translate(-32 -32)">${hat}</g>`,
  );
}
