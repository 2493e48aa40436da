export const INK = '#1d1230';
export const GOLD = '#ffc24b';
export const CYAN = '#5ff5ff';
export const STEEL = '#b9c4de';
export const SLATE = '#39405e';
export const LEATHER = '#8a4f35';
export const CREAM = '#fbeccb';
export const RED = '#dc3d4b';
export const SEPIA = '#38200f';

/** Blends two #rrggbb colours; amount 0 gives the first, 1 the second. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (color: string, at: number) => parseInt(color.slice(at, at + 2), 16);
  const blended = [1, 3, 5].map((at) =>
    Math.round(channel(from, at) * (1 - amount) + channel(to, at) * amount),
  );
  return '#' + blended.map((value) => value.toString(16).padStart(2, '0')).join('');
}

/** Darkens towards violet, never black. */
export const darken = (color: string, amount = 0.35): string => mix(color, '#24104a', amount);

/** Lightens towards warm cream, never white. */
export const lighten = (color: string, amount = 0.4): string => mix(color, '#fff3d0', amount);
