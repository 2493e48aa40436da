import { CREAM, DETAIL, FLAT, GOLD, RED, box, fill, haze, rect, shape, stroke } from '../kit/index.ts';

/** The open, empty book, 228x210. */
export function spellbook(): string {
  const cover = shape(box(0, 2, 228, 208, 10), '#6a34a8', {
    ink: 2.6,
    inside:
      fill('M230,180V212H198ZM230,32V0H198Z', GOLD) +
      rect(0, 0, 12, 212, '#48207c') +
      stroke('M0,30h12M0,74h12M0,134h12M0,178h12', GOLD, 5),
  });
  const pageEdges = shape('M12,12H222V200Q110,196 12,204Z', '#d8b47c', FLAT);
  const page = shape('M12,8Q50,-8 219,2V194Q60,188 12,200Z', CREAM, {
    ...FLAT,
    ink: 1.2,
    inside: rect(10, -6, 26, 210, haze('#8a5a34', 0.6, 0, 1, 0)),
  });
  const ribbon = shape('M176,190h14l1,26l-7,-6l-7,7Z', RED, DETAIL);
  return cover + ribbon + pageEdges + page;
}
