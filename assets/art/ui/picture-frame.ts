import { GOLD, INK, METAL, box, clip, cutOut, each, ellipse, shape, stack, stroke } from '../kit/index.ts';
import { gem } from '../mages/props.ts';

const OPENING = box(19, 19, 122, 122, 2);
const STUDS_AT = [12, 148];

/** The gold frame around a phrase's picture, 160 square. Its sides are plain, so that they can stretch. */
export const pictureFrame = (): string =>
  stack(
    cutOut(OPENING, shape(box(5, 5, 150, 150, 8), GOLD, { ...METAL, shade: 4 })),
    stroke(box(17, 17, 126, 126, 3), '#c47a2c', 2),
    stroke(OPENING, INK, 2),
    each(STUDS_AT, (x) => each(STUDS_AT, (y) => clip(ellipse(x, y, 10.2), gem(x, y, 6.4)))),
  );
