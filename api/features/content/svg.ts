import { Parser } from 'htmlparser2';
import sharp, { type Sharp } from 'sharp';
import { Failure } from '../../platform/errors.ts';
import { paced, SLICE_WEIGHT, slicesOf } from '../../platform/slices.ts';

const USUAL_DENSITY = 72;
/** Sizes come in whole pixels, so a drawing under this is measured again, magnified, to keep its shape. */
const TINY_SIDE = 50;
const MAGNIFIED_DENSITY = 100 * USUAL_DENSITY;
/** Fills a scroll. */
const LEAST_SIDE = 640;
const CHARACTERS_AT_ONCE = 2 ** 18;

/** The characters of its `text` elements that leave a mark. */
async function charactersOf(svg: string): Promise<Set<string>> {
  const characters = new Set<string>();
  const isText = (tag: string): boolean => /(^|:)text$/.test(tag);
  let depth = 0;
  const parser = new Parser(
    {
      onopentagname: (tag) => void (depth += Number(isText(tag))),
      onclosetag: (tag) => void (depth -= Number(isText(tag))),
      ontext(text) {
        if (depth > 0)
          for (const character of text.match(/[^\s\p{Cc}\p{Cs}\p{DI}]/gu) ?? []) characters.add(character);
      },
    },
    { xmlMode: true },
  );
  for await (const part of paced(svg.match(new RegExp(`[^]{1,${CHARACTERS_AT_ONCE}}`, 'gu')) ?? []))
    parser.write(part);
  parser.end();
  return characters;
}

const GLYPHS_AT_ONCE = 100;
const CELL = 48;
/** Unassigned, so in no font. The box that stands for a character shows its number, and is wider past U+FFFF. */
const NO_GLYPH = ['\u{378}', '\u{50000}'];

/** Where a cell's ink is, and the pixels along the top and the left of that. All boxes of one width have the same. */
function frameOf(cell: Buffer): string {
  const inked = [...cell.keys()].filter((at) => cell[at] !== 0);
  const [rows, columns] = [inked.map((at) => Math.floor(at / CELL)), inked.map((at) => at % CELL)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  const edge = inked.filter((_, index) => rows[index] === top || columns[index] === left);
  return [Math.max(...rows), Math.max(...columns), ...edge].join();
}

/** The renderer does not say when it lacks a glyph. So each is drawn alone, and compared with a box. */
async function lacksGlyph(characters: string[]): Promise<boolean> {
  const all = [...NO_GLYPH, ...characters];
  const texts = all.map((one, row) => `<text x="8" y="${CELL * row + 32}">&#${one.codePointAt(0)};</text>`);
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${CELL}" height="${CELL * all.length}" font-size="24">${texts.join('')}</svg>`;
  const ink = await sharp(Buffer.from(sheet)).extractChannel('alpha').raw().toBuffer();
  const frames = all.map((_, row) => frameOf(ink.subarray(row * CELL ** 2, (row + 1) * CELL ** 2)));
  const boxes = frames.splice(0, NO_GLYPH.length);
  return frames.some((frame) => boxes.includes(frame));
}

/** A drawing under half a pixel wide does not load at all, so it is given a size with the shape of its `viewBox`. */
function withSize(bytes: Buffer): Buffer {
  const sized = bytes.toString('latin1').replace(/<svg\s[^>]*/, (root) => {
    const [, , width = 1, height = 1] =
      /viewBox\s*=\s*["']\s*([^"']*)/
        .exec(root)?.[1]
        ?.split(/[\s,]+/)
        .map(Number) ?? [];
    const scale = LEAST_SIDE / Math.max(width, height);
    const rest = root.slice('<svg'.length).replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '');
    return `<svg width="${width * scale}" height="${height * scale}"${rest}`;
  });
  return Buffer.from(sized, 'latin1');
}

const longestSide = async (bytes: Buffer): Promise<number> => {
  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
  return Math.max(width, height);
};

/** A drawing has no pixels of its own, so it is drawn at a size that suits the screen, whatever its units. */
export async function drawnSvg(given: Buffer, mostSide: number): Promise<Sharp> {
  for await (const characters of slicesOf(
    await charactersOf(given.toString()),
    () => SLICE_WEIGHT / GLYPHS_AT_ONCE,
  ))
    if (await lacksGlyph(characters)) throw new Failure('IMAGE_FONT_MISSING');
  // A damaged file fails again below.
  const ownSide = await longestSide(given).catch(() => null);
  const bytes = ownSide ? given : withSize(given);
  const density = ownSide && ownSide < TINY_SIDE ? MAGNIFIED_DENSITY : USUAL_DENSITY;
  const side = Math.min(Math.max(ownSide ?? 0, LEAST_SIDE), mostSide);
  // Read from memory, it has no base address, so the renderer follows only data: links.
  return sharp(bytes, { density, limitInputPixels: false, failOn: 'error' }).resize(side, side, {
    fit: 'inside',
  });
}

/** Whether nothing would show on white paper. */
export async function isBlank(picture: Buffer): Promise<boolean> {
  const paper = await sharp(picture).flatten({ background: 'white' }).greyscale().raw().toBuffer();
  return paper.every((shade) => shade >= 250);
}
