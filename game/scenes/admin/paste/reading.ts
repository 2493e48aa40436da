import { phraseFault, tidyPhrase } from '../../../../rules/content/phrase.ts';
import { guessLanguage } from '../../../../rules/guess-language.ts';
import type { Language } from '../../../../rules/locale.ts';
import { type Paste, readPaste } from '../../../../rules/paste/index.ts';
import { keyInLanguage } from '../../../../rules/questions/numbers.ts';
import { withNumberKeys } from '../../../../rules/questions/question.ts';
import type { TextReading } from '../../../net/generated/admin.ts';
import { ERROR_TEXT } from '../../../text/errors.ts';
import type { Corrected, Entry } from '../review/corrected.ts';
import { type Note, NOTHING_READ, placesAmong, type Reading } from '../review/review.ts';
import type { Choices } from '../review/saver.ts';
import { type OtherFormat, otherFormatOf } from './other-format.ts';

/** What the box holds. */
export interface BoxReading extends Reading, Pick<Paste, 'title' | 'wordList'> {
  readAs: TextReading | null;
  language: string;
  /** It is then not read at all. */
  otherFormat: OtherFormat | null;
}

const linesOf = (text: string): string[] => text.split('\n');

function readPhrases(text: string, language: string, locale: Language): Reading {
  const reading: Reading = { entries: [], phrases: [], notes: [] };
  for (const [at, source] of linesOf(text).entries()) {
    const phrase = tidyPhrase(source);
    const fault = phraseFault(phrase, language);
    if (!fault) reading.phrases.push(phrase);
    else if (phrase)
      reading.notes.push({
        kind: 'SKIPPED',
        line: at + 1,
        place: 0,
        source,
        reason: ERROR_TEXT[locale][fault],
      });
  }
  return reading;
}

function readingOf(paste: Paste, text: string, language: string, locale: Language): Reading {
  const entries = paste.questions.map((pasted): Entry => ({
    line: pasted.line,
    question: pasted.question,
    language: pasted.language ?? language,
    awaitsKey: pasted.awaitsKey,
    missingImage: pasted.missingImage ?? null,
    missingMedia: pasted.missingMedia,
    fate: 'NEW',
    warnings: [],
  }));
  const [lines, placeOf] = [linesOf(text), placesAmong(entries)];
  const notes = paste.notes.flatMap(({ kind, line, reason }): Note[] => {
    const place = placeOf(line);
    const isOfQuestion = kind === 'WARNING' && line <= (paste.questions[place - 1]?.lastLine ?? 0);
    if (isOfQuestion) entries[place - 1]?.warnings.push(reason[locale]);
    return isOfQuestion ? [] : [{ kind, line, place, reason: reason[locale], source: lines[line - 1] }];
  });
  return { entries, phrases: [], notes };
}

export function readBox(text: string, { readAs, language, wordList }: Choices, locale: Language): BoxReading {
  const otherFormat = readAs ? null : otherFormatOf(text);
  const blank = { title: null, wordList: null, readAs: null, language: language ?? locale, otherFormat };
  if (otherFormat) return { ...blank, ...NOTHING_READ };
  if (readAs === 'PHRASES') {
    const taken = language ?? guessLanguage(linesOf(text)) ?? locale;
    return { ...blank, ...readPhrases(text, taken, locale), readAs, language: taken };
  }
  const paste = readPaste(text, {
    readAs: readAs ?? undefined,
    language: language ?? undefined,
    usualLanguage: locale,
    wordList: { ...wordList, direction: wordList?.direction ?? undefined },
  });
  const taken = paste.language ?? blank.language;
  return { ...paste, ...readingOf(paste, text, taken, locale), language: taken, otherFormat };
}

/** What the preview shows, as a file in the game's own JSON format. */
export function fileOf({ phrases, language }: BoxReading, kept: Corrected[]): Blob {
  const questions = kept.map(({ question, entry, awaitsKey }) => ({
    ...withNumberKeys(question, (key) => keyInLanguage(key, entry.language)),
    ...{ awaitsKey, language: entry.language, image: entry.missingImage, missingMedia: entry.missingMedia },
  }));
  const file = {
    format: 'speed-mages',
    version: 2,
    questions,
    phrases: phrases.map((text) => ({ text, language })),
  };
  return new Blob([JSON.stringify(file)]);
}
