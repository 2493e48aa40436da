import type { ReadQuestion } from '../shared/answers.ts';
import { BROKEN_XML, ESSAY, unplayableType } from '../shared/entry-reasons.ts';
import { truthAnswers } from '../shared/moodle/answers.ts';
import { type Category, languageOf, type MoodleEntry, readMoodleEntries } from '../shared/moodle/entries.ts';
import { labelsOf } from '../shared/moodle/labels.ts';
import { cutTranscript, withOwnMarks } from '../shared/moodle/own-marks.ts';
import { tooManyElements } from '../shared/moodle/reasons.ts';
import { moodleText } from '../shared/moodle/text.ts';
import { inOneLanguage } from '../shared/multilang.ts';
import { questionOf } from '../shared/question-of.ts';
import type { Format, ReadOptions } from '../shared/reading.ts';
import { BadEntry, type Warn } from '../shared/reasons.ts';
import type { ImageLink, RichText } from '../shared/rich-text.ts';
import { Fields } from './fields.ts';
import { TYPES } from './types.ts';
import { writeMoodleXml } from './write.ts';
import {
  childrenOf,
  fieldOf,
  hasTooManyTags,
  MAX_TAGS,
  parseQuestion,
  textOf,
  type XmlElement,
  type XmlQuestion,
  xmlQuestions,
} from './xml-questions.ts';

type Entry = XmlQuestion & MoodleEntry;

function* entriesOf(text: string): Generator<Entry> {
  let category: Category = { path: '' };
  for (const question of xmlQuestions(text)) {
    if (question.type === 'category') category = { path: fieldOf(parseQuestion(question.xml), 'category') };
    else yield { ...question, category };
  }
}

function fieldsOf({ xml }: Entry, options: ReadOptions): Fields | undefined {
  const question = parseQuestion(xml);
  return question && new Fields(question, languageOf(fieldOf(question, 'questiontext'), options));
}

/** Before Moodle 2, the image stood apart from the text. */
function imagesApart(question: XmlElement): ImageLink[] {
  const source = fieldOf(question, 'image');
  return source ? [{ source, alt: '', bytes: Buffer.from(fieldOf(question, 'image_base64'), 'base64') }] : [];
}

function descriptionIn(entry: Entry, options: ReadOptions): RichText | null {
  const fields = entry.type === 'description' && fieldsOf(entry, options);
  if (!fields) return null;
  const text = fields.rich(fields.stem);
  return { ...text, images: [...imagesApart(fields.question), ...text.images] };
}

function readEntry(
  entry: Entry,
  passage: RichText | undefined,
  options: ReadOptions,
  warn: Warn,
): ReadQuestion {
  const { type, xml, category } = entry;
  const read = TYPES.get(type);
  if (!read && type && type !== 'description')
    throw new BadEntry(type === 'essay' ? ESSAY : unplayableType(type));
  const fields = fieldsOf(entry, options);
  if (!fields || !read)
    throw new BadEntry(xml && hasTooManyTags(xml) ? tooManyElements(MAX_TAGS) : BROKEN_XML);
  const tags = childrenOf(fields.all('tags')[0], 'tag').map(textOf);
  const labels = labelsOf(inOneLanguage(category.path, fields.language), tags);
  const language = fields.language ?? labels.language;
  const [feedback] = fields.all('generalfeedback');
  const asked = read(fields, { truth: (isTrue) => truthAnswers(isTrue, language, options), warn });
  const [explanation, transcribed] = cutTranscript(fields.written(feedback));
  const question = questionOf(
    {
      ...labels,
      ...asked,
      text: transcribed(asked.text),
      language,
      passage,
      explanation: moodleText(explanation, feedback?.attribs.format),
      image: imagesApart(fields.question)[0],
    },
    warn,
  );
  return withOwnMarks(question, tags);
}

export const moodleXml: Format = {
  id: 'moodle-xml',
  sniff: ({ text }) => /^\s*</.test(text) && /<quiz[\s>]|<question\s+type\s*=/.test(text),
  read({ text }, options) {
    return readMoodleEntries(this.id, entriesOf(text), options, {
      description: (entry) => descriptionIn(entry, options),
      question: (entry, passage, warn) => readEntry(entry, passage, options, warn),
    });
  },
  write: writeMoodleXml,
};
