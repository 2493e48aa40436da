// A text file that holds a test or a word list, as it would be pasted.
import { type Paste, readPaste } from '../../../rules/paste/index.ts';
import { isSavedPairs, readDelimited } from '../csv/delimited.ts';
import { pasteOptionsOf, readingOfPaste } from '../shared/pasted.ts';
import { type Format, MAX_ENTRIES, type Reading, type ReadOptions, type Source } from '../shared/reading.ts';
import { TOO_MANY_ENTRIES, unreadable } from '../shared/reasons.ts';
import { isFilled } from '../shared/sheets/grid.ts';
import { findHeader } from '../shared/sheets/headers.ts';
import { isPhraseFile } from '../shared/words.ts';

/** A question takes several lines. More than this would fill the memory before the entries could be counted. */
const MAX_LINES = 8 * MAX_ENTRIES;
/** Room for a whole list that Quizlet exported on one line. */
const MAX_LINE_LENGTH = 500_000;
const SAMPLE_LENGTH = 20_000;
const DELIMITERS = ['\t', ';', ',', '|'];
const ANKI = /^#(?:separator|html):/i;
const GIFT_SYNTAX = /\{\s{0,9}(?:[=~#]|(?:T|F|TRUE|FALSE)\s{0,9}[}#])|^(?:::|\$CATEGORY)/m;
const OPTION_A = /^[ \t*]{0,9}\(?a[.)]/im;
const NUMBERED = /^(?:\(?\d{1,4} ?[.):-]+(?!\d)|(?:pregunta|question|q) ?\d)/i;

const hasTooManyLines = (text: string): boolean => text.split(/\n\s*/, MAX_LINES + 1).length > MAX_LINES;

function pasteOf(text: string, options: ReadOptions): Paste {
  if (hasTooManyLines(text)) throw unreadable(TOO_MANY_ENTRIES, options);
  return readPaste(text, pasteOptionsOf(options));
}

/** Named columns, or three or more with a question a row, are a sheet: a person can map those. */
function isSheet(text: string, options: ReadOptions): boolean {
  if (options.columns) return true;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const rows = ANKI.test(text) ? [] : (readDelimited(sample) ?? []);
  if (isSavedPairs(sample, rows)) return true;
  const hasHeader = findHeader(rows) !== null;
  const isWide = rows.filter(({ cells }) => cells.filter(isFilled).length > 2).length * 2 > rows.length;
  if (!hasHeader && (!isWide || options.readAs === 'WORD_LIST')) return false;
  if (findHeader(rows.slice(0, 1))) return true;
  // A test's key may be a table, its options may stand in columns, and a definition may have commas.
  const { wordList, questions } = pasteOf(sample, options);
  if (wordList) return hasHeader || (DELIMITERS.includes(wordList.separator) && !wordList.hasDefinitions);
  const spread = questions.filter(({ line, lastLine }) => lastLine > line).length;
  const lettered = sample.match(/(?:^|\t)\*?\(?a[.)]\s/gim)?.length ?? 0;
  return (hasHeader ? Math.min(spread, lettered) : lettered) * 2 <= questions.length;
}

export const paste: Format = {
  id: 'paste',
  sniff: ({ text }, options) =>
    text !== '' &&
    (options.readAs ? options.readAs !== 'PHRASES' : !isPhraseFile(options.fileName)) &&
    !isSheet(text, options),
  read({ text }, options) {
    if (text.split('\n', MAX_LINES).some(({ length }) => length > MAX_LINE_LENGTH)) return null;
    const read = pasteOf(text, options);
    return read.readAs && readingOfPaste(this.id, read, options);
  },
};

const keyed = ({ questions }: Reading): number => questions.filter(({ awaitsKey }) => !awaitsKey).length;
const choices = ({ questions }: Reading): number =>
  questions.filter(({ options }) => options.length > 0).length;

const entriesIn = ({ questions, skipped }: Reading): number => questions.length + skipped.length;

/** Whether a looser reading of the same text is the better one. Null when there is no need to try. */
type Rival = ((loose: Reading) => boolean) | null;

/** Aiken has no numbers, and an `ANSWER:` under each question. Where most have one, the rest are its mistakes. */
function rivalOfAiken(aiken: Reading, text: string): Rival {
  const numbered = aiken.questions.filter((question) => NUMBERED.test(question.text)).length;
  const [formal, entries] = [text.match(/^ANSWER:/gm)?.length ?? 0, entriesIn(aiken)];
  // A lone line of answers below several questions is their key.
  if (formal === 0 && keyed(aiken) === 1 && entries > 2) return (loose) => choices(loose) > 1;
  if (numbered * 2 > aiken.questions.length) return (loose) => keyed(loose) >= keyed(aiken);
  if (Math.max(formal, keyed(aiken)) >= entries) return null;
  return (loose) =>
    keyed(loose) > keyed(aiken) ||
    (keyed(loose) === keyed(aiken) && choices(loose) > choices(aiken) && formal * 2 <= entries);
}

/** A test about sets or code has braces too. */
function rivalOfGift(gift: Reading, text: string): Rival {
  const isPlain = GIFT_SYNTAX.test(text) && keyed(gift) * 2 >= entriesIn(gift);
  return isPlain ? null : (loose) => choices(loose) > choices(gift) && OPTION_A.test(text);
}

/** A teacher's test may look like Aiken or GIFT in part. It is read as a test if that loses less of it. */
export async function withLostQuestions(
  strict: Reading,
  source: Source,
  options: ReadOptions,
): Promise<Reading> {
  const isBetter = (strict.format === 'aiken' ? rivalOfAiken : rivalOfGift)(strict, source.text);
  if (!isBetter || hasTooManyLines(source.text)) return strict;
  const loose = await paste.read(source, options);
  return loose && isBetter(loose) ? loose : strict;
}
