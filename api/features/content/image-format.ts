const HEAD_BYTES = 64 * 1024;
const SVG = /^(\xef\xbb\xbf)?\s*(?=<).*?<svg[\s>]/s;
const SIGNATURES = [/^\x89PNG/, /^\xff\xd8\xff/, /^GIF8[79]a/, /^RIFF.{4}WEBP/s, SVG];

/** PNG, JPEG, GIF, WebP or SVG. Asked first, so that no other decoder ever sees an upload. */
export function isKnownImage(bytes: Buffer): boolean {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  return SIGNATURES.some((signature) => signature.test(head));
}

export const isSvg = (bytes: Buffer): boolean => SVG.test(bytes.toString('latin1', 0, HEAD_BYTES));

const BARE_LAYOUTS = ['VP8 ', 'VP8X,ALPH,VP8 '];

/** Whether it is a WebP laid out like the stored ones: one lossy frame, its transparency and nothing else. */
export function isBareWebp(bytes: Buffer): boolean {
  if (bytes.toString('latin1', 0, 4) !== 'RIFF') return false;
  const chunks: string[] = [];
  let at = 12;
  while (at + 8 <= bytes.length && chunks.length < 3) {
    chunks.push(bytes.toString('latin1', at, at + 4));
    const size = bytes.readUInt32LE(at + 4);
    at += 8 + size + (size % 2);
  }
  return at === bytes.length && BARE_LAYOUTS.includes(chunks.join());
}
