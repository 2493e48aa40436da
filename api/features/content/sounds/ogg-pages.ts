// An Ogg file is a row of pages, each with its stream's serial number and a checksum.
const [FLAGS_AT, SERIAL_AT, CHECKSUM_AT, SEGMENTS_AT] = [5, 14, 22, 26];
const [FIRST_PAGE, LAST_PAGE] = [2, 4];

const isMarked = (page: Buffer | undefined, flag: number): boolean => ((page?.[FLAGS_AT] ?? 0) & flag) !== 0;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
});

/** Its own four bytes count as zeros. */
const checksumOf = (page: Buffer): number =>
  page.reduce((crc, byte, at) => {
    const counted = at >= CHECKSUM_AT && at < SEGMENTS_AT ? 0 : byte;
    return (crc << 8) ^ (CRC_TABLE[(crc >>> 24) ^ counted] as number);
  }, 0);

function pagesOf(file: Buffer): Buffer[] {
  const pages: Buffer[] = [];
  for (let at = 0; at + SEGMENTS_AT < file.length && file.toString('latin1', at, at + 4) === 'OggS';) {
    const sizesAt = at + SEGMENTS_AT + 1;
    const sizes = file.subarray(sizesAt, sizesAt + file.readUInt8(at + SEGMENTS_AT));
    const end = sizes.reduce((sum, size) => sum + size, sizesAt + sizes.length);
    pages.push(file.subarray(at, end));
    at = end;
  }
  return pages;
}

/** Voice recorders often leave the last page unmarked. The file must then end with it. */
export function isWholeOgg(file: Buffer): boolean {
  const pages = pagesOf(file);
  return (
    pages.every((page) => page.readInt32LE(CHECKSUM_AT) === checksumOf(page)) &&
    (isMarked(pages.at(-1), LAST_PAGE) || pages.reduce((sum, { length }) => sum + length, 0) === file.length)
  );
}

/** Whether another recording starts where one has ended. */
export const isChainedOgg = (file: Buffer): boolean =>
  pagesOf(file).some((page, n, all) => isMarked(page, FIRST_PAGE) && isMarked(all[n - 1], LAST_PAGE));

/** A writer draws the serial number at random, which would give one sound many hashes. */
export function settleSerial(file: Buffer): void {
  for (const page of pagesOf(file)) {
    page.writeUInt32LE(1, SERIAL_AT);
    page.writeInt32LE(checksumOf(page), CHECKSUM_AT);
  }
}
