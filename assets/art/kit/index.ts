// The ink kit. Every drawing function returns a string of SVG; draw flat silhouettes and the kit shades them.

export * from './color.ts';
export * from './definitions.ts';
export * from './geometry.ts';
export * from './ink.ts';
export * from './letters.ts';
export * from './paint.ts';
export * from './parts.ts';
export * from './random.ts';
export * from './svg.ts';
export * from './taper.ts';
