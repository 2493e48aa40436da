import { GOLD, RED, box, fill, sparkle, stack, stroke } from '../kit/index.ts';

/** A wizard's hat on the night sky, 64 across and flat enough to read at 16 pixels. */
export const favicon = (): string =>
  stack(
    fill(box(0, 0, 64, 64, 14), '#33246a'),
    fill('M17,46Q22,30 23,21Q17,20 9,25Q12,8 27,6Q38,10 47,46Z', '#4a9cff'),
    fill('M3,52Q10,42 32,42Q54,40 61,47Q52,57 31,57Q12,58 3,52Z', '#2f7fe0'),
    stroke('M19,43Q32,47 45,42', RED, 6),
    fill('M34,18L25,31H31L29,40L39,27H33Z' + sparkle(52, 16, 8, 0.2), GOLD),
  );
