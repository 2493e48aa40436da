import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// Left to choose among all that it knows, the detector misreads short Catalan and Spanish files.
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** The text of any file that a person saved. All of it is looked at: its first accent may follow a large picture. */
export const decodeText = (bytes: Buffer): string =>
  iconv.decode(
    bytes,
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8',
  );
