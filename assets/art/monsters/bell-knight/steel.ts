import { GOLD, STEEL, darken, ellipse, shape } from '../../kit/index.ts';

export const LIVERY = '#1f7f86';
export const FAR_STEEL = darken(STEEL, 0.2);

export const plate = (path: string, color = STEEL, inside = ''): string =>
  shape(path, color, { shade: 7, rim: 2.4, rimColor: '#ffffff', inside });

export const rivet = (x: number, y: number, radius = 3): string =>
  shape(ellipse(x, y, radius), GOLD, { shade: 1, rim: 0, ink: 1 });
