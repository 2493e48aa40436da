import { parseNumber } from '../../../rules/questions/numbers.ts';
import type { ReadQuestion } from '../shared/answers.ts';
import { BROKEN_XML, DESCRIPTION, ESSAY, MATCHING, unplayableType } from '../shared/entry-reasons.ts';
import {
  choiceAnswers,
  numberAnswers,
  textAnswers,
  truthAnswers,
  withMoodleNumbers,
  type Answers,
} from '../shared/moodle/answers.ts';
import { readCloze } from '../shared/moodle/cloze.ts';
import { labelsOf } from '../shared/moodle/labels.ts';
import { moodleText } from '../shared/moodle/text.ts';
import { percentDecoded, questionOf } from '../shared/question-of.ts';
import { readEntries } from '../shared/read-entries.ts';
import type { Format, ReadOptions } from '../shared/reading.ts';
import { BadEntry, type Reason, type Warn } from '../shared/reasons.ts';
import { truthNamed } from '../shared/words.ts';
import { writeMoodleXml } from './write.ts';
import {
  childrenOf,
  parseQuestion,
  textOf,
  xmlQuestions,
  type XmlElement,
  type XmlQuestion,
} from './xml-questions.ts';

type Entry = XmlQuestion & { category: string };

const UNPLAYABLE = new Map<string, Reason>([
  ['matching', MATCHING],
  ['match', MATCHING],
  ['ddmatch', MATCHING],
  ['essay', ESSAY],
  ['description', DESCRIPTION],
]);

const fieldOf = (parent: XmlElement | undefined, name: string): string => textOf(childrenOf(parent, name)[0]);

const isOff = (setting: string): boolean => /^(false|0)$/i.test(setting);

function* entriesOf(text: string): Generator<Entry> {
  let category = '';
  for (const question of xmlQuestions(text)) {
    if (question.type === 'category') category = fieldOf(parseQuestion(question.xml), 'category');
    else yield { ...question, category };
  }
}

function answersOf(question: XmlElement, type: string, truth: (isTrue: boolean) => Answers): Answers {
  const answers = childrenOf(question, 'answer').map((element) => ({
    element,
    text: textOf(element),
    weight: parseNumber(element.attribs.fraction ?? '') ?? 0,
  }));
  const choice = (isSingle: boolean): Answers => ({
    ...choiceAnswers(
      answers.map(({ element, text, weight }) => ({
        text: moodleText(text, element.attribs.format),
        weight,
      })),
      isSingle,
    ),
    keepsOrder: isOff(fieldOf(question, 'shuffleanswers')),
  });
  switch (type) {
    case 'multichoice':
      return choice(!isOff(fieldOf(question, 'single')));
    case 'multichoiceset':
    case 'oumultiresponse':
      return choice(false);
    case 'truefalse': {
      const isTrue = truthNamed(answers.find(({ weight }) => weight > 0)?.text ?? '');
      return isTrue === null ? choice(true) : truth(isTrue);
    }
    case 'shortanswer':
      return textAnswers(answers, /^(true|1)$/i.test(fieldOf(question, 'usecase')));
    case 'numerical':
      return numberAnswers(
        answers.map(({ element, text, weight }) => ({
          text: `${text}:${fieldOf(element, 'tolerance')}`,
          weight,
        })),
      );
    default:
      throw new BadEntry(UNPLAYABLE.get(type) ?? unplayableType(type));
  }
}

/** Only the image that the text names is decoded, however many files come with it. */
function embeddedImage(question: XmlElement, source: string): Buffer | undefined {
  if (source === fieldOf(question, 'image')) return Buffer.from(fieldOf(question, 'image_base64'), 'base64');
  const [, address] = /^@@PLUGINFILE@@([^?#]*)/.exec(source) ?? [];
  if (!address) return undefined;
  const path = percentDecoded(address).normalize();
  const files = [
    ...childrenOf(childrenOf(question, 'questiontext')[0], 'file'),
    ...childrenOf(question, 'file'),
  ];
  const file =
    files.find(({ attribs }) => path === `${attribs.path}${attribs.name}`.normalize()) ??
    files.find(({ attribs }) => path.endsWith(`/${attribs.name}`.normalize()));
  return file && Buffer.from(textOf(file), 'base64');
}

function readEntry({ xml, type, category }: Entry, options: ReadOptions, warn: Warn): ReadQuestion {
  const question = parseQuestion(xml);
  if (!question) throw new BadEntry(BROKEN_XML);
  const labels = labelsOf(category, childrenOf(childrenOf(question, 'tags')[0], 'tag').map(textOf));
  const [stem] = childrenOf(question, 'questiontext');
  const [feedback] = childrenOf(question, 'generalfeedback');
  const truth = (isTrue: boolean): Answers => truthAnswers(isTrue, labels.language, options);
  const { text, answers } =
    type === 'cloze' || type === 'multianswer'
      ? readCloze(textOf(stem))
      : { text: textOf(stem), answers: answersOf(question, type, truth) };
  const asked = moodleText(text, stem?.attribs.format);
  // Before Moodle 2, the image stood apart from the text.
  const image = fieldOf(question, 'image');
  return questionOf(
    {
      ...labels,
      answers,
      text: asked,
      explanation: moodleText(textOf(feedback), feedback?.attribs.format),
      image: image ? { source: image, alt: '' } : null,
      embedded: (source) => embeddedImage(question, source),
    },
    warn,
  );
}

export const moodleXml: Format = {
  id: 'moodle-xml',
  sniff: ({ text }) => /^\s*</.test(text) && /<quiz[\s>]|<question\s+type\s*=/.test(text),
  async read({ text }, options) {
    const collector = await readEntries(entriesOf(text), options, (entry, into) =>
      into.question(entry.line, (warn) => withMoodleNumbers(readEntry(entry, options, warn), options, warn)),
    );
    return collector.reading(this.id);
  },
  write: writeMoodleXml,
};
