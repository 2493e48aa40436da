import type { Level } from '../../../rules/level.ts';
import { contentOf, type QuestionContent } from '../../../rules/questions/question.ts';
import type { BankPhrase, Reading } from '../../formats/shared/reading.ts';
import { phraseRefusal } from '../../formats/shared/reasons.ts';
import { canonicalLanguage, oneLine } from '../../platform/checks.ts';
import { slicesOf } from '../../platform/slices.ts';
import { checkedChoices, type Choices, subjectName } from './choices.ts';
import { guessLanguage } from './guess-language.ts';
import { readAside } from './jobs.ts';
import { MESSAGES } from './messages.ts';
import { planImages } from './plan-images.ts';
import type { Report } from './progress.ts';

export interface PlannedPhrase {
  text: string;
  level: Level;
  language: string;
  imageId: string | null;
  imageAlt: string | null;
}

export interface PlannedQuestion extends PlannedPhrase, QuestionContent {
  line: number;
  subject: string;
  damage: number | null;
  missingImage: string | null;
}

/** A file with every choice made and every image converted: all that is left is to save it. */
export interface Plan extends Omit<Reading, 'questions' | 'phrases'> {
  questions: PlannedQuestion[];
  phrases: PlannedPhrase[];
  /** Taken for the entries that name no language. */
  usualLanguage: string;
  /** WebP, by id. */
  images: Map<string, Buffer>;
}

export const isDraft = ({ missingImage }: Pick<PlannedQuestion, 'missingImage'>): boolean =>
  missingImage !== null;

export const isEmpty = ({ questions, phrases }: Plan): boolean => questions.length + phrases.length === 0;

async function readAsChosen(
  bytes: Buffer,
  choices: Choices,
): Promise<{ reading: Reading; usualLanguage: string }> {
  const options = {
    fileName: choices.fileName,
    reasonsIn: choices.locale,
    language: choices.language ?? undefined,
    firstOptionIsRight: choices.firstOptionIsRight ?? undefined,
    columns: choices.columns ?? undefined,
  };
  const reading = await readAside(bytes, options);
  const unnamed = [...reading.questions, ...reading.phrases].filter(({ language }) => !language);
  const guess = choices.guessesLanguage ? guessLanguage(unnamed.map(({ text }) => text)) : null;
  const usualLanguage = guess ?? choices.locale;
  // The reader writes the two options of a true-or-false itself, and has done so in the wrong language.
  const isMisworded =
    !choices.language &&
    usualLanguage !== choices.locale &&
    reading.questions.some(({ language, options }) => !language && options.length === 2);
  return {
    reading: isMisworded ? await readAside(bytes, { ...options, usualLanguage }) : reading,
    usualLanguage,
  };
}

/** Writes nothing, and needs no database. Throws UnreadableFile, or a Failure for a bad choice. */
export async function planImport(bytes: Buffer, asked: Choices, report?: Report): Promise<Plan> {
  const choices = checkedChoices(asked);
  const { fileName, locale } = choices;
  const messages = MESSAGES[locale];
  report?.('READING', 0, 0);
  const { reading, usualLanguage } = await readAsChosen(bytes, choices);
  const entries = [...reading.questions, ...reading.phrases];
  const images = await planImages(
    entries.flatMap(({ image }) => image ?? []),
    report,
  );
  const tags = new Set(entries.map(({ language }) => language));
  const languages = new Map([...tags].map((tag) => [tag, canonicalLanguage(tag ?? '')]));
  const usualSubject =
    subjectName(fileName.replace(/\.\w+$/, '').replaceAll('_', ' ')) || messages.unnamedSubject;
  const plan: Plan = { ...reading, usualLanguage, questions: [], phrases: [], images: new Map() };

  const languageOf = ({ language }: BankPhrase): string =>
    choices.language ?? languages.get(language) ?? usualLanguage;

  function settle(entry: BankPhrase & { line: number }, outcome: string): PlannedPhrase {
    const image = entry.image && images.get(entry.image);
    if (image?.webp) plan.images.set(image.id, image.webp);
    else if (image?.fault)
      plan.warnings.push({ line: entry.line, reason: `${messages.imageFaults[image.fault]} ${outcome}` });
    return {
      text: entry.text,
      level: choices.level ?? entry.level ?? 'MEDIUM',
      language: languageOf(entry),
      imageId: image?.webp ? image.id : null,
      imageAlt: image?.webp ? oneLine(entry.image?.alt ?? '') : null,
    };
  }

  for await (const slice of slicesOf(reading.questions))
    for (const question of slice) {
      const { line, damage } = question;
      const image = question.image && images.get(question.image);
      // A bad picture is named by its hash, so that two questions with different ones stay two.
      const missingImage = image && !image.webp ? image.id.slice(0, 12) : question.missingImage;
      plan.questions.push({
        ...settle(question, messages.questionWithoutImage),
        ...{ line, damage, ...contentOf(question) },
        subject: subjectName(choices.subject) || subjectName(question.subject) || usualSubject,
        missingImage: missingImage === null ? null : oneLine(missingImage),
      });
    }
  for await (const slice of slicesOf(reading.phrases))
    for (const phrase of slice) {
      const refusal = phraseRefusal(phrase.text, languageOf(phrase));
      if (refusal) plan.skipped.push({ line: phrase.line, reason: refusal[locale] });
      else plan.phrases.push(settle(phrase, messages.phraseWithoutImage));
    }
  for (const notes of [plan.skipped, plan.warnings]) notes.sort((one, other) => one.line - other.line);
  return plan;
}
