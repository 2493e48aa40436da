type Layout = 'wide' | 'sideways' | 'upright';

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** The least room, in rem, that each layout is drawn for. */
const NEEDS: Record<Layout, Size> = {
  wide: { width: 70, height: 43.5 },
  sideways: { width: 58, height: 29 },
  upright: { width: 24, height: 43 },
};

const ZOOM_STEPS = [1.1, 1.15, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 5];

const clamp = (least: number, value: number, most: number): number => Math.min(Math.max(least, value), most);

/** A projector shows one picture of 80×45 rem, whatever the zoom and the size of text. */
export const pictureRem = ({ width, height }: Size): number => Math.min(width / 80, height / 45);

/** The rem that fills a window: 16px at 1280×720 and on a 390×844 phone. */
export const fittingRem = ({ width, height }: Size): number =>
  width > height
    ? clamp(11, pictureRem({ width, height }), 48)
    : clamp(14, Math.min(width * 0.041, height * 0.019), 30);

/** The workspace is a document: a larger window shows more of it, and only a phone shrinks it. */
export const workspaceRem = ({ width }: Size): number => clamp(14, width * 0.041, 16);

/** Zoom shrinks the inside of a window and not its frame. A side panel does so in one direction only. */
export function zoomOf(frame: Size, inside: Size): number {
  const step = ZOOM_STEPS.find((zoom) => Math.abs(frame.width / inside.width / zoom - 1) < 0.02);
  return step && frame.height / inside.height >= step * 0.98 ? step : 1;
}

/** Layouts go by the room in rem, so that larger text gets the layout of a smaller window. */
export function layoutFor({ width, height }: Size, rem: number): Layout {
  if (width <= height || width < NEEDS.sideways.width * rem) return 'upright';
  return width < NEEDS.wide.width * rem || height < NEEDS.wide.height * rem ? 'sideways' : 'wide';
}

/** Too narrow for anything to stand side by side. */
export const isNarrow = (width: number, rem: number): boolean => width < NEEDS.upright.width * rem;

/** Too short for the layout, so that the whole screen has to scroll. */
export const isCramped = (layout: Layout, { width, height }: Size, rem: number): boolean =>
  isNarrow(width, rem) || height < NEEDS[layout === 'upright' ? layout : 'sideways'].height * rem;
