import { INK, lighten } from './color.ts';
import { define } from './definitions.ts';
import { round } from './geometry.ts';
import { linearGradient } from './paint.ts';
import { type Paths, barePaths, clip, fill, stack } from './svg.ts';

interface Inking {
  /** Depth of the shadow. */
  shade?: number;
  /** Width of the highlight. */
  rim?: number;
  /** Width of the outline. */
  ink?: number;
  /** A drawing clipped to the shape. */
  inside?: string;
  shadeColor?: string;
  shadeOpacity?: number;
  rimColor?: string;
}

export const SMALL: Inking = { shade: 2.5, rim: 1.2, ink: 1.3 };
export const DETAIL: Inking = { shade: 3, rim: 1.4 };
export const FLAT: Inking = { shade: 0, rim: 0 };
export const SKIN: Inking = { shadeColor: '#8a2050', shadeOpacity: 0.3 };
export const METAL: Inking = { shade: 3, ink: 2.4, shadeColor: '#8a3010', shadeOpacity: 0.5 };

/** One inked, cel-shaded shape. */
export function shape(paths: Paths, color: string, options: Inking = {}): string {
  const { shade = 6, rim = 2, ink = 1.6, inside = '' } = options;
  const { shadeColor = '#2a1260', shadeOpacity = 0.36, rimColor = lighten(color, 0.55) } = options;
  const silhouette = define('g', barePaths(paths));
  const copy = (attributes: string) => `<use href="#${silhouette.id}" ${attributes}/>`;

  // The silhouette minus a shifted copy of itself.
  function crescent(dx: number, dy: number, paint: string, opacity: number) {
    const mask = define(
      'mask',
      copy('fill="#fff" stroke="#fff"') + copy(`fill="#000" x="${round(dx)}" y="${round(dy)}"`),
    );
    return mask.markup + copy(`fill="${paint}" fill-opacity="${opacity}" mask="url(#${mask.id})"`);
  }

  const roundness = () =>
    linearGradient([
      [0, '#fff0c0', 0.14],
      [0.4, '#fff0c0', 0],
      [0.5, shadeColor, 0],
      [1, shadeColor, 0.26],
    ]);
  return stack(
    silhouette.markup,
    ink ? copy(`class="outline" fill="${INK}" stroke="${INK}" stroke-width="${ink * 2}"`) : '',
    copy(`fill="${color}"`),
    inside ? clip(paths, inside.replaceAll(' class="outline"', '')) : '',
    shade >= 7 && typeof paths === 'string' ? fill(paths, roundness()) : '',
    shade ? crescent(shade, -shade * 0.65, shadeColor, shadeOpacity) : '',
    rim ? crescent(-rim, rim * 0.9, rimColor, 0.85) : '',
  );
}
