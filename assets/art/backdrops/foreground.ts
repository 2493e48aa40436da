// What frames the battlefield: a tree at each side and the vines on its wall.
import { type Random, brush, fill, place, repeat, stack, stroke } from '../kit/index.ts';
import { canopy } from './nature.ts';

const BARK = '#2a1c4e';

export const leftTree = (random: Random): string =>
  stack(
    brush('-20,450,90 12,380,66 6,260,58 30,140,52 10,0,64', BARK),
    brush('24,170,30 90,110,20 190,84,12 280,50,2', BARK),
    brush('6,400,50 36,446,30 86,470,0', BARK),
    brush('42,390,0 32,280,4 46,170,0', '#8a5490'),
    brush('20,380,0 10,280,3 26,170,0', '#3e2a68'),
    canopy(random, 120, 76, 120, 50, '#42296e'),
    canopy(random, 290, 6, 130, 46, '#33225e'),
    canopy(random, 70, 50, 150, 76, '#261a4a', 90),
  );

// Drawn leftwards from the right edge of the frame.
export const rightTree = (random: Random): string =>
  stack(
    brush('10,440,100 -10,360,56 4,230,48 -18,110,46 0,0,56', BARK),
    brush('-14,140,26 -80,84,16 -180,60,3', BARK),
    brush('-40,400,0 -24,270,4 -38,140,0', '#6a4484'),
    canopy(random, -60, 86, 90, 56, '#42296e'),
    canopy(random, -260, 0, 120, 44, '#33225e'),
    canopy(random, -50, 36, 140, 70, '#261a4a', 90),
  );

export function vine(random: Random, x: number, top: number): string {
  const length = random(30, 60);
  return (
    stroke(`M${x},${top}q6,${length / 2} 0,${length}`, '#2c5068', 1.6) +
    repeat(6, (i) =>
      place(
        x + 2,
        top + (i * length) / 6,
        fill('M0,0Q6,6 0,14Q-6,6 0,0Z', i % 2 ? '#2c5068' : '#38687a'),
        i % 2 ? 50 : -50,
      ),
    )
  );
}
