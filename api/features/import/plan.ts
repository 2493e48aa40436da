import { untypeableList } from '../../../rules/content/phrase.ts';
import { guessLanguage } from '../../../rules/guess-language.ts';
import type { Level } from '../../../rules/level.ts';
import { canonicalLanguage } from '../../../rules/locale.ts';
import { QUESTION_FAULTS } from '../../../rules/questions/faults.ts';
import {
  contentOf,
  lacksOnlyKey,
  numberKeysOf,
  type QuestionContent,
  questionFault,
} from '../../../rules/questions/question.ts';
import { byPlaceIn, noteAt } from '../../formats/shared/notes.ts';
import { type BankPhrase, isOwnSheet, type Place, type Reading } from '../../formats/shared/reading.ts';
import { keysOnScreen, phraseRefusal } from '../../formats/shared/reasons.ts';
import { oneLine } from '../../platform/checks.ts';
import { slicesOf, weightOfEntry } from '../../platform/slices.ts';
import type { PreparedSound } from '../content/index.ts';
import { checkedChoices, type Choices, subjectName } from './choices.ts';
import { correct } from './corrections.ts';
import { readAside } from './jobs.ts';
import { MESSAGES } from './messages.ts';
import { planImages, planSounds } from './plan-media.ts';
import type { Report } from './progress.ts';

export interface PlannedPhrase {
  text: string;
  level: Level;
  language: string;
  imageId: string | null;
  imageAlt: string | null;
}

export interface PlannedQuestion extends PlannedPhrase, QuestionContent, Place {
  /** Its place in the reading. */
  index: number;
  /** The question that it was exported from. */
  exportedId: string | null;
  subject: string;
  /** The file says that its subject is only for assignments. */
  isHidden: boolean;
  damage: number | null;
  missingImage: string | null;
  missingMedia: string | null;
  awaitsKey: boolean;
  soundId: string | null;
  transcript: string | null;
}

/** A file with every choice made and every image and sound prepared: all that is left is to save it. */
export interface Plan extends Omit<Reading, 'questions' | 'phrases'> {
  questions: PlannedQuestion[];
  phrases: PlannedPhrase[];
  /** Taken for the entries that name no language. */
  usualLanguage: string;
  /** WebP, by id. */
  images: Map<string, Buffer>;
  sounds: Map<string, PreparedSound>;
}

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
    sheets: choices.sheets ?? undefined,
    readAs: choices.readAs ?? undefined,
    wordList: choices.wordList ?? undefined,
  };
  const reading = await readAside(bytes, options);
  const unnamed = [...reading.questions, ...reading.phrases].filter(({ language }) => !language);
  const guess = choices.guessesLanguage ? guessLanguage(unnamed.map(({ text }) => text)) : null;
  const usualLanguage = guess ?? choices.locale;
  // The reader writes the two options of a true-or-false, and reads 1.500, and has done so in the wrong language.
  const isMisworded =
    !choices.language &&
    usualLanguage !== choices.locale &&
    reading.questions.some(
      (one) => !one.language && (one.options.length === 2 || numberKeysOf(one).length > 0),
    );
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
  const leftOut = correct(reading, choices, usualLanguage);
  const entries = [...reading.questions, ...reading.phrases];
  const pictures = [
    ...entries.flatMap(({ image }) => image ?? []),
    ...reading.questions.flatMap(({ optionImages = [] }) => optionImages.flatMap((image) => image ?? [])),
  ];
  const images = await planImages(pictures, report);
  const sounds = await planSounds(reading.questions.flatMap(({ sound }) => sound ?? []));
  const tags = new Set(entries.map(({ language }) => language));
  const languages = new Map([...tags].map((tag) => [tag, canonicalLanguage(tag ?? '')]));
  const usualSubject =
    subjectName(reading.title) ||
    subjectName(fileName.replace(/\.\w+$/, '').replaceAll('_', ' ')) ||
    messages.unnamedSubject;
  const plan: Plan = {
    ...reading,
    usualLanguage,
    questions: [],
    phrases: [],
    images: new Map(),
    sounds: new Map(),
  };

  const languageOf = ({ language }: BankPhrase): string =>
    choices.language ?? languages.get(language) ?? usualLanguage;

  function settle(entry: BankPhrase & Place, outcome: string): PlannedPhrase {
    const image = entry.image && images.get(entry.image);
    if (image?.webp) plan.images.set(image.id, image.webp);
    else if (image?.fault)
      plan.warnings.push(noteAt(entry, `${messages.imageFaults[image.fault]} ${outcome}`, locale));
    return {
      text: entry.text,
      level: choices.level ?? entry.level ?? 'MEDIUM',
      language: languageOf(entry),
      imageId: image?.webp ? image.id : null,
      imageAlt: image?.webp ? oneLine(entry.image?.alt ?? '') : null,
    };
  }

  /** Gives the reason instead, if its sound or the picture of an option cannot be used. */
  function planned(question: Reading['questions'][number], index: number): PlannedQuestion | string {
    const { line, sheet, damage, optionImages = [] } = question;
    const sound = question.sound && sounds.get(question.sound.bytes);
    if (sound && 'fault' in sound) return QUESTION_FAULTS[sound.fault][locale];
    const ofOptions = optionImages.map((image) => image && images.get(image));
    const imageFault = ofOptions.find((image) => image?.fault)?.fault;
    if (imageFault) return `${messages.imageFaults[imageFault]} ${messages.optionWithoutImage}`;
    const content = contentOf({ ...question, optionImageIds: ofOptions.map((image) => image?.id ?? null) });
    // Two files can turn out to be one picture.
    const fault = ofOptions.length > 0 && questionFault(content);
    if (fault && !lacksOnlyKey(fault)) return QUESTION_FAULTS[fault[0]][locale];
    for (const image of ofOptions) if (image?.webp) plan.images.set(image.id, image.webp);
    if (sound) plan.sounds.set(sound.id, sound);
    const image = question.image && images.get(question.image);
    // A bad picture is named by its hash, so that two questions with different ones stay two.
    const missingImage = image && !image.webp ? image.id.slice(0, 12) : question.missingImage;
    return {
      ...settle(question, messages.questionWithoutImage),
      ...{ line, sheet, index, damage, ...content },
      exportedId: question.id ?? null,
      isHidden: question.inFreePlay === false,
      missingMedia: question.missingMedia ?? null,
      awaitsKey: question.awaitsKey ?? false,
      subject: subjectName(choices.subject) || subjectName(question.subject) || usualSubject,
      missingImage: missingImage === null ? null : oneLine(missingImage),
      soundId: sound?.id ?? null,
      transcript: question.sound?.transcript ?? null,
    };
  }

  for await (const slice of slicesOf(reading.questions.entries(), weightOfEntry))
    for (const [index, question] of slice) {
      if (leftOut.has(index)) continue;
      const outcome = planned(question, index);
      if (typeof outcome === 'string') plan.skipped.push(noteAt(question, outcome, locale));
      else plan.questions.push(outcome);
    }
  // What a bank once held must come back into it.
  const keepsEveryPhrase =
    choices.keepsEveryPhrase ||
    reading.format === 'json' ||
    isOwnSheet(reading.columns?.map(({ role }) => role) ?? []);
  for await (const slice of slicesOf(reading.phrases))
    for (const phrase of slice) {
      const { text } = phrase;
      const refusal = phraseRefusal(text, languageOf(phrase));
      if (refusal && !keepsEveryPhrase) plan.skipped.push(noteAt(phrase, refusal[locale], locale));
      else plan.phrases.push(settle(phrase, messages.phraseWithoutImage));
      if (refusal && keepsEveryPhrase)
        plan.warnings.push(
          noteAt(phrase, keysOnScreen(untypeableList(text, languageOf(phrase)))[locale], locale),
        );
    }
  for (const notes of [plan.skipped, plan.warnings]) notes.sort(byPlaceIn(reading));
  return plan;
}
