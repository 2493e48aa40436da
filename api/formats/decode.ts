import { isUtf8 } from 'node:buffer';

const SAMPLE_LENGTH = 2_000;

/** By its BOM or, without one, by the zero byte that goes with every Latin letter. */
function utf16Of(bytes: Buffer): string | null {
  const start = bytes.toString('hex', 0, 2);
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const hasZeros = (side: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length > sample.length / 4;
  if (start === 'fffe' || hasZeros(1)) return 'utf-16le';
  return start === 'feff' || hasZeros(0) ? 'utf-16be' : null;
}

/** Line by line, since files pasted together from two sources mix UTF-8 with Windows-1252. */
function decodeMixed(bytes: Buffer): string {
  const windows = new TextDecoder('windows-1252');
  return bytes.toString('latin1').replace(/[\x80-\xff][^\r\n]*/g, (rest) => {
    const raw = Buffer.from(rest, 'latin1');
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses € and curly quotes.
    return isUtf8(raw) ? raw.toString() : windows.decode(raw, { stream: true });
  });
}

function decode(bytes: Buffer): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const body = bytes.subarray(bytes.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0);
  return isUtf8(body) ? body.toString() : decodeMixed(body);
}

/** A file's text, with \n for line ends and no BOM. Null when it is not text. */
export function decodeText(bytes: Buffer): string | null {
  const text = decode(bytes);
  const controls = text.slice(0, SAMPLE_LENGTH).match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 2 && controls > Math.min(text.length, SAMPLE_LENGTH) / 50) return null;
  // DOS programs end a file with Ctrl-Z.
  return text
    .replaceAll('\ufeff', '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(/\cZ\n?$/, '');
}
