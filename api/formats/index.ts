import { PROSE } from '../../rules/paste/index.ts';
import { aiken } from './aiken/index.ts';
import { csv, hasSheetHeaders } from './csv/index.ts';
import { decodeText } from './decode.ts';
import { docx } from './docx/index.ts';
import { gift } from './gift/index.ts';
import { json } from './json/index.ts';
import { moodleXml } from './moodle-xml/index.ts';
import { openTrivia } from './open-trivia/index.ts';
import { refusalOf } from './other-documents.ts';
import { paste, withLostQuestions } from './paste/index.ts';
import { phraseList } from './phrases/index.ts';
import { EMPTY_FILE, FILE_TOO_BIG, UNKNOWN_FORMAT } from './shared/file-reasons.ts';
import {
  type Bank,
  type BankFile,
  type Format,
  MAX_FILE_BYTES,
  type Reading,
  type ReadOptions,
  type Source,
} from './shared/reading.ts';
import { unreadable } from './shared/reasons.ts';
import { isPhraseFile } from './shared/words.ts';
import { isZip, xlsx } from './xlsx/index.ts';

/** In the order in which they are tried on a file: the easiest to tell first. */
const FORMATS = {
  DOCX: docx,
  XLSX: xlsx,
  MOODLE_XML: moodleXml,
  OPEN_TRIVIA: openTrivia,
  JSON: json,
  GIFT: gift,
  AIKEN: aiken,
  PASTE: paste,
  CSV: csv,
  PHRASES: phraseList,
} satisfies Record<string, Format>;

export type BankFormat = keyof typeof FORMATS;

/** A cell or a phrase may look like one of these, so a sheet's headers and a phrase file's name count for more. */
const LOOSE = [gift, aiken];
const OTHER_DOCUMENT = /^\s*(<\?xml|<!doctype|<html|<svg)/i;
const SAMPLE_LENGTH = 2_000;

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return (sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(2, sample.length / 50);
}

/**
 * Evens out line ends. Drops the marks of files that were joined, the Ctrl-Z that DOS ends one with, the code fence
 * around a pasted one, and comments above JSON. Lines keep their numbers.
 */
const unwrapped = (text: string): string =>
  text
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(/\ufeff|\cZ\n?$/g, '')
    .replace(/^(\s*)```\w*(\n[^]*\n)```\s*$/, '$1$2')
    .replace(/^(?:(?:\/\/|#).*\n){1,20}(?=\s*(?:\{\s*"|\[\s*\{))/, (comments) => comments.replace(/.+/g, ''));

function sourceOf(bytes: Buffer, options: ReadOptions): Source {
  if (bytes.length > MAX_FILE_BYTES) throw unreadable(FILE_TOO_BIG, options);
  const refusal = refusalOf(bytes);
  if (refusal) throw unreadable(refusal, options);
  if (isZip(bytes)) return { bytes, text: '' };
  const text = unwrapped(decodeText(bytes));
  if (isBinary(text)) throw unreadable(UNKNOWN_FORMAT, options);
  if (!text.trim()) throw unreadable(EMPTY_FILE, options);
  return { bytes, text };
}

/** Reads a file of questions or phrases, whose format is told from its content. Throws UnreadableFile. */
export async function readBank(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  const source = sourceOf(bytes, options);
  const isOtherDocument = OTHER_DOCUMENT.test(source.text);
  for (const format of isOtherDocument ? [moodleXml] : Object.values(FORMATS)) {
    const isLoose = LOOSE.includes(format);
    if (isLoose && options.readAs && options.readAs !== 'QUESTIONS') continue;
    if (!format.sniff(source, options) || (isLoose && hasSheetHeaders(source, options))) continue;
    const reading = await format.read(source, options);
    if (isLoose && isPhraseFile(options.fileName) && !reading?.questions.length) continue;
    if (reading) return isLoose ? withLostQuestions(reading, source, options) : reading;
  }
  throw unreadable(isOtherDocument || !source.text ? UNKNOWN_FORMAT : PROSE, options);
}

export async function writeBank(
  bank: Bank,
  format: BankFormat,
): Promise<Omit<BankFile, 'content'> & { bytes: Buffer }> {
  const written = await FORMATS[format].write?.(bank);
  if (!written) throw new Error(`${format} is only read.`);
  const { content, ...file } = written;
  return { ...file, bytes: typeof content === 'string' ? Buffer.from(content) : content };
}
