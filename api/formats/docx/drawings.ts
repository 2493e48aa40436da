// What a drawing in a document turns out to be: pictures, text in a box, a rule across the page, or a loss.
import type { Link } from '../shared/archive.ts';
import type { Loss } from './reasons.ts';
import { descendantsOf, type XmlNode } from './xml.ts';

/** The share cut off at each side. */
export type Crop = Record<'left' | 'top' | 'right' | 'bottom', number>;

export interface Picture {
  path: string;
  alt: string;
  crop: Crop;
  degrees: number;
  flipsAcross: boolean;
  flipsDown: boolean;
}

export type Attachment = Picture | Loss;

export interface Drawing {
  attachment?: Attachment;
  /** Its text boxes, which hold paragraphs and tables. */
  boxes: XmlNode[];
}

const SHAPES = ['wsp', 'shape', 'rect', 'roundrect', 'oval', 'line', 'polyline', 'arc', 'curve'];
const BOX = /rect$|callout$|scroll$/i;
const LINE = /^(line|straightConnector1)$/;
/** Browsers cannot draw Windows's own formats. */
const METAFILE = /\.(emf|wmf|emz|wmz|pict?)$/i;
/** What Word writes by itself in a description, which may well name the answer. */
const MACHINE_WRITTEN = /generat|generad|^[a-z]:\\|^https?:|\.(png|jpe?g|gif)$/i;
const MAX_BADGE_CENTIMETRES = 3;
const UNITS = { share: 100_000, oldShare: 65_536, degree: 60_000, centimetre: 360_000 };

const first = (node: XmlNode, ...names: string[]): XmlNode | undefined => descendantsOf(node, ...names)[0];

function shareOf(written = '0', whole: number): number {
  const share = parseFloat(written) / (written.endsWith('%') ? 100 : whole);
  return share > 0 ? share : 0;
}

function cropOf(picture: XmlNode): Crop {
  const cut = first(picture, 'srcRect')?.attributes;
  const side = (name: keyof Crop): number => {
    const old = picture.attributes[`crop${name}`];
    return old
      ? shareOf(old, old.endsWith('f') ? UNITS.oldShare : 1)
      : shareOf(cut?.[name.charAt(0)], UNITS.share);
  };
  return { left: side('left'), top: side('top'), right: side('right'), bottom: side('bottom') };
}

function pictureOf(drawing: XmlNode, picture: XmlNode, links: Map<string, Link>): Attachment {
  const { embed, link, id } = (first(picture, 'blip') ?? picture).attributes;
  const path = links.get(embed ?? link ?? id ?? '')?.path;
  if (!path || METAFILE.test(path)) return 'DRAWING';
  const alt = first(drawing, 'docPr')?.attributes.descr ?? first(drawing, 'shape')?.attributes.alt ?? '';
  const { rot, flipH = '', flipV = '' } = first(picture, 'xfrm')?.attributes ?? {};
  return {
    path,
    alt: MACHINE_WRITTEN.test(alt) ? '' : alt,
    crop: cropOf(picture),
    degrees: Math.round(Number(rot) / UNITS.degree) % 360 || 0,
    flipsAcross: /^(1|true)$/.test(flipH),
    flipsDown: /^(1|true)$/.test(flipV),
  };
}

/** A long flat line parts questions, or is there to write on. */
function isRule(drawing: XmlNode, shape: XmlNode, outline: string): boolean {
  const { cx, cy } = first(drawing, 'extent')?.attributes ?? {};
  const hasArrow = descendantsOf(shape, 'headEnd', 'tailEnd').some(
    ({ attributes: { type = 'none' } }) => type !== 'none',
  );
  const isFlat = Number(cy) < UNITS.centimetre / 5 && Number(cx) > 2 * UNITS.centimetre;
  return !!shape.attributes.hr || (LINE.test(outline) && isFlat && !hasArrow);
}

export function drawingOf(drawing: XmlNode, links: Map<string, Link>): Drawing {
  const lost = (attachment: Loss): Drawing => ({ attachment, boxes: [] });
  const program = first(drawing, 'OLEObject')?.attributes.ProgID;
  if (program !== undefined) return lost(/equation|math/i.test(program) ? 'EQUATION' : 'OBJECT');
  if (first(drawing, 'webVideoPr', 'videoFile', 'audioFile')) return lost('RECORDING');
  // Several things drawn together mean what their places say.
  const [part, another] = descendantsOf(drawing, 'pic', ...SHAPES);
  if (!part || another) return lost('DRAWING');
  const boxes = descendantsOf(part, 'txbxContent');
  const picture = part.name === 'pic' ? part : part.children.find(({ name }) => name === 'imagedata');
  if (picture) return { attachment: pictureOf(drawing, picture, links), boxes };
  const outline = first(part, 'prstGeom')?.attributes.prst ?? part.name;
  if (isRule(drawing, part, outline)) return { boxes: [] };
  const isTextBox = outline === 'shape' || !!first(part, 'cNvSpPr')?.attributes.txBox;
  const holdsSomething = boxes.some((box) => first(box, 't', 'drawing'));
  return boxes.length > 0 && (isTextBox || (BOX.test(outline) && holdsSomething))
    ? { boxes }
    : lost('DRAWING');
}

export const isSmall = (drawing: XmlNode): boolean =>
  Number(first(drawing, 'extent')?.attributes.cy) <= MAX_BADGE_CENTIMETRES * UNITS.centimetre;
