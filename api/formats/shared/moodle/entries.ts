// GIFT and Moodle XML are both a list of questions and descriptions, under categories.
import { MAX_PASSAGE_LENGTH, QUESTION_FAULTS } from '../../../../rules/questions/faults.ts';
import { plainText } from '../../../../rules/questions/formatting.ts';
import type { ReadQuestion } from '../answers.ts';
import { DESCRIPTION } from '../entry-reasons.ts';
import { chosenLanguage } from '../multilang.ts';
import { byPlaceIn } from '../notes.ts';
import { readEntries } from '../read-entries.ts';
import type { Reading, ReadOptions } from '../reading.ts';
import { BadEntry, type Warn } from '../reasons.ts';
import type { RichText } from '../rich-text.ts';
import { showsSomething, withMoodleNumbers } from './answers.ts';
import { passageOf, WORDLESS } from './reasons.ts';

/** Gives each picture and sound its file, so that a description's are decoded once for all its questions. */
export const withFiles = (text: RichText, find: (source: string) => Buffer | undefined): RichText => ({
  markup: text.markup,
  images: text.images.map((link) => ({ ...link, bytes: find(link.source) })),
  media: text.media.map((link) => ({
    ...link,
    bytes:
      link.kind === 'SOUND'
        ? link.sources.reduce<Buffer | undefined>((found, one) => found ?? find(one), undefined)
        : undefined,
  })),
});

/** Picks one wording of a question in several languages, by its text, for all its fields. */
export function languageOf(stem: string, options: ReadOptions): string | null {
  return chosenLanguage(stem, options.language ?? options.usualLanguage);
}

export interface Category {
  path: string;
}

export interface MoodleEntry {
  line: number;
  /** One object for each time that the file names a category. */
  category: Category;
}

export interface EntryReader<Entry> {
  /** Null if it is not a description. */
  description(entry: Entry): RichText | null;
  question(entry: Entry, passage: RichText | undefined, warn: Warn): ReadQuestion;
}

/** Descriptions that stand together, and the questions that follow them. */
class Passage {
  readonly category: Category;
  readonly parts: { line: number; text: RichText }[] = [];
  readonly questionLines: number[] = [];
  private size = 0;
  private whole: RichText | undefined;

  constructor(category: Category) {
    this.category = category;
  }

  add(line: number, text: RichText): void {
    this.parts.push({ line, text });
    this.size += text.markup.length + text.images.length + text.media.length;
  }

  text(): RichText {
    if (this.size > MAX_PASSAGE_LENGTH) throw new BadEntry(QUESTION_FAULTS.PASSAGE_TOO_LONG);
    return (this.whole ??= {
      markup: this.parts.map(({ text }) => text.markup.trim()).join('\n\n'),
      images: this.parts.flatMap(({ text }) => text.images),
      media: this.parts.flatMap(({ text }) => text.media),
    });
  }
}

/** A picture, a sound or pairs can ask by themselves, and a question needs a text. Its name may be its answer. */
function withSomeText(question: ReadQuestion, warn: Warn): ReadQuestion {
  const { text, kind, image, missingImage, sound, missingMedia, passage } = question;
  const asks =
    kind === 'MATCH' || kind === 'ORDER' || [image, missingImage, sound, missingMedia, passage].some(Boolean);
  if (text.trim() || !asks) return question;
  warn(WORDLESS);
  return { ...question, text: '?' };
}

/** A description is the passage of the questions after it, up to the next description or category. */
export async function readMoodleEntries<Entry extends MoodleEntry>(
  format: string,
  entries: Iterable<Entry>,
  options: ReadOptions,
  reader: EntryReader<Entry>,
): Promise<Reading> {
  const passages: Passage[] = [];
  let passage: Passage | undefined;
  const collector = await readEntries(entries, options, (entry, into) => {
    const { line, category } = entry;
    const description = reader.description(entry);
    if (passage?.category !== category || (description && passage.questionLines.length > 0))
      passage = undefined;
    if (!description) {
      passage?.questionLines.push(line);
      into.question(line, (warn) =>
        withMoodleNumbers(withSomeText(reader.question(entry, passage?.text(), warn), warn), options, warn),
      );
    } else if (showsSomething(description)) {
      if (!passage) passages.push((passage = new Passage(category)));
      passage.add(line, description);
    } else into.skip(line, DESCRIPTION);
  });
  const reading = collector.reading(format);
  const read = new Set(reading.questions.map(({ line }) => line));
  for (const { parts, questionLines } of passages) {
    const lines = questionLines.filter((line) => read.has(line));
    for (const { line, text } of parts)
      if (lines.length === 0) collector.skip(line, DESCRIPTION);
      else collector.warn(line, passageOf(plainText(text.markup, true).trim() || '…', lines));
  }
  for (const notes of [reading.skipped, reading.warnings]) notes.sort(byPlaceIn(reading));
  return reading;
}
