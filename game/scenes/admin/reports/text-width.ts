// SVG text cannot shorten itself, so it is measured beforehand, as if it were bold.
const RULER_PX = 100;
const ruler = document.createElement('canvas').getContext('2d');

/** In ems. */
export function widthOf(text: string): number {
  if (!ruler) return text.length;
  ruler.font = `600 ${RULER_PX}px Lexend, system-ui, sans-serif`;
  return ruler.measureText(text).width / RULER_PX;
}

/** As much of the text as fits in so many ems, with an ellipsis if that is not all. */
export function shortened(text: string, ems: number): string {
  const letters = [...text];
  let shown = text;
  while (widthOf(shown) > ems && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
  return shown;
}
