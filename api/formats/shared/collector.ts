import { MAX_SUBJECT_NAME_LENGTH } from '../../../rules/content/limits.ts';
import { tidyPhrase } from '../../../rules/content/phrase.ts';
import { plainText } from '../../../rules/questions/formatting.ts';
import { contentOf, questionFault } from '../../../rules/questions/question.ts';
import {
  type BankImage,
  type BankPhrase,
  type BankQuestion,
  MAX_ENTRIES,
  MAX_IMAGE_BYTES,
  type Note,
  type Reading,
  type ReadOptions,
  type SheetColumn,
} from './reading.ts';
import { QUESTION_FAULTS } from '../../../rules/questions/faults.ts';
import {
  BadEntry,
  doubledOption,
  draftWithout,
  IMAGE_TOO_BIG,
  phraseRefusal,
  type Reason,
  TOO_MANY_ENTRIES,
  unreadable,
} from './reasons.ts';

export type Warn = (reason: Reason) => void;

const MAX_LABEL_LENGTH = 500;
/** Soft hyphens, zero-width spaces and direction marks come with pasted text, and nobody can see them to delete them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060]/g;

const tidy = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .normalize('NFC')
    .trim();

/** A name or a description: never a reason to lose its entry. */
const label = (text: string | null, maxLength = MAX_LABEL_LENGTH): string | null =>
  tidy((text ?? '').slice(0, maxLength).replace(/[\p{Cc}\p{Cs}]+/gu, ' ')) || null;

function checkedImage(image: BankImage | null): BankImage | null {
  if (image && image.bytes.length > MAX_IMAGE_BYTES) throw new BadEntry(IMAGE_TOO_BIG);
  return image && { bytes: image.bytes, alt: label(image.alt) ?? '' };
}

function checkedQuestion(read: BankQuestion, warn: Warn): BankQuestion {
  const options = read.options.map(tidy);
  const answers = read.rightAnswers.map(tidy);
  const rightAnswers = [...new Set(answers)];
  const question = {
    ...read,
    text: tidy(read.text),
    options: [...new Set(options)],
    rightAnswers,
    tolerances:
      read.kind === 'NUMBER'
        ? rightAnswers.map((answer) => read.tolerances[answers.indexOf(answer)] ?? 0)
        : [],
    explanation: tidy(read.explanation ?? '') || null,
    subject: label(read.subject, MAX_SUBJECT_NAME_LENGTH),
    image: checkedImage(read.image),
    missingImage: label(read.missingImage),
  };
  const fault = questionFault(contentOf(question));
  if (fault) throw new BadEntry(QUESTION_FAULTS[fault[0]]);
  for (const option of question.options)
    if (options.indexOf(option) !== options.lastIndexOf(option))
      warn(doubledOption(plainText(option, read.formatted)));
  if (question.missingImage) warn(draftWithout(question.missingImage));
  return question;
}

function checkedPhrase(read: BankPhrase): BankPhrase {
  const text = tidyPhrase(tidy(read.text).replace(INVISIBLE, '').replaceAll('\n', ' '));
  // Its language may be chosen or guessed later, and the import checks it again then.
  const refusal = phraseRefusal(text);
  if (refusal) throw new BadEntry(refusal);
  return { ...read, text, image: checkedImage(read.image) };
}

/** Every reader feeds one, so that all formats are tidied, checked, limited and reported alike. */
export class Collector {
  private readonly options: ReadOptions;
  private readonly found: Omit<Reading, 'format' | 'columns'> = {
    questions: [],
    phrases: [],
    skipped: [],
    warnings: [],
  };
  private entries = 0;

  constructor(options: ReadOptions) {
    this.options = options;
  }

  /** `read` may throw a BadEntry, which skips this entry alone and drops its warnings. */
  question(line: number, read: (warn: Warn) => BankQuestion): void {
    this.attempt(line, (warn) => this.found.questions.push({ ...checkedQuestion(read(warn), warn), line }));
  }

  phrase(line: number, read: (warn: Warn) => BankPhrase): void {
    this.attempt(line, (warn) => this.found.phrases.push({ ...checkedPhrase(read(warn)), line }));
  }

  skip(line: number, reason: Reason): void {
    this.count();
    this.found.skipped.push(this.note(line, reason));
  }

  warn(line: number, reason: Reason): void {
    this.found.warnings.push(this.note(line, reason));
  }

  reading(format: string, columns: SheetColumn[] | null = null): Reading {
    return { format, ...this.found, columns };
  }

  private attempt(line: number, add: (warn: Warn) => void): void {
    this.count();
    const warnings: Reason[] = [];
    try {
      add((reason) => warnings.push(reason));
      for (const reason of warnings) this.warn(line, reason);
    } catch (error) {
      if (!(error instanceof BadEntry)) throw error;
      this.found.skipped.push(this.note(line, error.reason));
    }
  }

  private count(): void {
    if (++this.entries > MAX_ENTRIES) throw unreadable(TOO_MANY_ENTRIES, this.options);
  }

  private note(line: number, reason: Reason): Note {
    return { line, reason: reason[this.options.reasonsIn] };
  }
}
