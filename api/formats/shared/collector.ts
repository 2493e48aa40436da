import { MAX_SUBJECT_NAME_LENGTH } from '../../../rules/content/limits.ts';
import { tidyPhrase } from '../../../rules/content/phrase.ts';
import {
  DRAFT_WITHOUT_KEY,
  MAX_OPTIONS,
  QUESTION_FAULTS,
  transcriptFault,
} from '../../../rules/questions/faults.ts';
import { formattedForm, plainText } from '../../../rules/questions/formatting.ts';
import { namesOthers } from '../../../rules/questions/option-order.ts';
import { contentOf, lacksOnlyKey, questionFault, type WholeBody } from '../../../rules/questions/question.ts';
import { mapAnswers, type ReadQuestion } from './answers.ts';
import {
  type BankImage,
  type BankPhrase,
  type BankQuestion,
  MAX_ENTRIES,
  MAX_IMAGE_BYTES,
  type Media,
  type Note,
  type Reading,
  type ReadOptions,
  type SheetColumn,
} from './reading.ts';
import {
  BadEntry,
  doubledOption,
  draftWithout,
  draftWithoutMedia,
  IMAGE_TOO_BIG,
  phraseRefusal,
  type Reason,
  TOO_MANY_ENTRIES,
  UNDESCRIBED_PICTURE,
  unreadable,
  type Warn,
} from './reasons.ts';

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

function checkSize(image: Media | null): void {
  if (image && image.bytes.length > MAX_IMAGE_BYTES) throw new BadEntry(IMAGE_TOO_BIG);
}

function checkedImage(image: BankImage | null): BankImage | null {
  checkSize(image);
  return image && { bytes: image.bytes, alt: label(image.alt) ?? '' };
}

/** Stand-ins for the ids that the pictures will have, so that the kind can check them. */
function idsOf(pictures: (Media | null)[], options: string[]): (string | null)[] {
  if (pictures.some((picture, at) => picture && !options[at])) throw new BadEntry(UNDESCRIBED_PICTURE);
  pictures.forEach(checkSize);
  return pictures
    .slice(0, MAX_OPTIONS)
    .map((picture) => picture && String(pictures.findIndex((other) => other?.bytes.equals(picture.bytes))));
}

function checkedQuestion(read: ReadQuestion, warn: Warn): BankQuestion {
  const { formatted, level, language, damage, optionImages = [] } = read;
  const answers = mapAnswers(read, tidy);
  const given = answers.options;
  const hasPictures = optionImages.some(Boolean);
  // Two pictures with one description are not one option.
  const options = hasPictures ? given : [...new Set(given)];
  // Our own export says what was stored, which importing it again must not change.
  if (!read.id && namesOthers(options.map((option) => formattedForm(option, formatted))))
    answers.keepsOrder = true;
  const written = {
    options,
    optionImageIds: idsOf(optionImages, options),
    text: tidy(read.text),
    explanation: tidy(read.explanation ?? ''),
    passage: tidy(read.passage ?? ''),
  };
  // Spreading one object into another is several times slower, which a file of 50,000 questions shows.
  const content = contentOf(Object.assign(answers, written, { formatted }));
  const sound = read.sound && { bytes: read.sound.bytes, transcript: tidy(read.sound.transcript) };
  const ownFault = questionFault(content);
  const awaitsKey = read.awaitsKey && lacksOnlyKey(ownFault);
  const fault = (awaitsKey ? null : ownFault) ?? (sound && transcriptFault(sound.transcript));
  if (fault) throw new BadEntry(QUESTION_FAULTS[fault[0]]);
  for (const option of options)
    if (given.indexOf(option) !== given.lastIndexOf(option))
      warn(doubledOption(plainText(option, formatted)));
  const missingImage = label(read.missingImage);
  if (missingImage) warn(draftWithout(missingImage));
  const missingMedia = label(read.missingMedia ?? null);
  if (missingMedia) warn(draftWithoutMedia(missingMedia));
  if (awaitsKey) warn(DRAFT_WITHOUT_KEY);
  const { kind, text, explanation, passage } = content;
  const { optionImageIds, ...body }: Partial<WholeBody> = content.body;
  const [subject, image] = [label(read.subject, MAX_SUBJECT_NAME_LENGTH), checkedImage(read.image)];
  const question: BankQuestion = Object.assign(
    { kind, formatted, text, explanation, passage, options: [], rightAnswers: [], tolerances: [] },
    { level, language, damage, subject, image, missingImage },
    body,
    optionImageIds && { optionImages: options.map((_, at) => optionImages[at] ?? null) },
  );
  if (sound) question.sound = sound;
  if (missingMedia) question.missingMedia = missingMedia;
  if (awaitsKey) question.awaitsKey = true;
  if (read.id) question.id = label(read.id);
  if (read.inFreePlay === false) question.inFreePlay = false;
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
  question(line: number, read: (warn: Warn) => ReadQuestion): void {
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
