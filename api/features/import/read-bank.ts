import { unreadable } from './entries/reasons.ts';
import { MAX_FILE_BYTES, UnreadableFile, type Reading, type ReadOptions } from './reading.ts';
import { readOwnJson } from './sheets/own-json.ts';
import { readSheet } from './sheets/read-sheet.ts';
import { looksLikeAiken, readAiken } from './text/aiken.ts';
import { decodeText } from './text/decode.ts';
import { brokenJson, EMPTY_FILE, FILE_TOO_BIG, OLD_OFFICE, UNKNOWN_FORMAT } from './text/file-reasons.ts';
import { looksLikeGift, readGift } from './text/gift.ts';
import { lineFinder } from './text/lines.ts';
import { looksLikeMoodleXml, readMoodleXml } from './text/moodle-xml.ts';
import { readOpenTrivia } from './text/open-trivia.ts';
import { isPhraseFile, readPhrases } from './text/phrases.ts';

const ZIP_START = '504b0304';
const OLD_OFFICE_START = 'd0cf11e0';
const OTHER_DOCUMENT = /^\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<svg)/i;
const HEADER_LINES = 20;

/** Drops the code fence around a pasted file, or comments above JSON, and keeps the numbers of its lines. */
const unwrapped = (text: string): string =>
  text
    .replace(/^(\s*)```\w*(\n[^]*\n)```\s*$/, '$1$2')
    .replace(/^(?:(?:\/\/|#).*\n){1,20}(?=\s*(?:\{\s*"|\[\s*\{))/, (comments) => comments.replace(/.+/g, ''));

async function readJson(text: string, options: ReadOptions): Promise<Reading | null> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    throw unreadable(brokenJson(position ? lineFinder(text)(Number(position)) : null), options);
  }
  return (await readOpenTrivia(json, text, options)) ?? readOwnJson(json, text, options);
}

/** A cell may hold what looks like GIFT or Aiken, so a sheet's headers have the first word. */
async function hasSheetHeaders(text: string, { fileName, reasonsIn }: ReadOptions): Promise<boolean> {
  const [head = ''] = text
    .split('\n', HEADER_LINES)
    .join('\n')
    .split(/\{\s*[=~#]/, 1);
  try {
    const roles = (await readSheet(head, { fileName, reasonsIn }))?.columns?.map(({ role }) => role) ?? [];
    return roles.includes('TEXT') && (roles.includes('OPTION') || roles.includes('RIGHT_ANSWER'));
  } catch (error) {
    if (error instanceof UnreadableFile) return false;
    throw error;
  }
}

async function readText(text: string, options: ReadOptions): Promise<Reading | null> {
  if (!text.trim()) throw unreadable(EMPTY_FILE, options);
  if (looksLikeMoodleXml(text)) return readMoodleXml(text, options);
  if (OTHER_DOCUMENT.test(text)) return null;
  if (/^\s*(\{\s*["}]|\[\s*[{["\]])/.test(text)) return readJson(text, options);
  const read = looksLikeGift(text) ? readGift : looksLikeAiken(text) ? readAiken : null;
  const reading = read && !(await hasSheetHeaders(text, options)) ? await read(text, options) : null;
  if (isPhraseFile(options.fileName) && !reading?.questions.length) return readPhrases(text, options);
  return reading ?? (await readSheet(text, options)) ?? readPhrases(text, options);
}

async function readBytes(bytes: Buffer, options: ReadOptions): Promise<Reading | null> {
  const start = bytes.toString('hex', 0, 4);
  if (start === ZIP_START) return readSheet(bytes, options);
  if (start === OLD_OFFICE_START) throw unreadable(OLD_OFFICE, options);
  const text = decodeText(bytes);
  return text === null ? null : readText(unwrapped(text), options);
}

/** Reads a file of questions or phrases, whose format is told from its content. Throws UnreadableFile. */
export async function readBank(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  if (bytes.length > MAX_FILE_BYTES) throw unreadable(FILE_TOO_BIG, options);
  const reading = await readBytes(bytes, options);
  if (!reading) throw unreadable(UNKNOWN_FORMAT, options);
  return reading;
}
