import type { PastedQuestion } from '../../../rules/paste/index.ts';
import { formattedForm } from '../../../rules/questions/formatting.ts';
import { mapAnswers, type ReadQuestion } from '../shared/answers.ts';
import { ordinal } from '../shared/ordinals.ts';
import { questionOf } from '../shared/question-of.ts';
import type { Warn } from '../shared/reasons.ts';
import { fromPlain, type RichText } from '../shared/rich-text.ts';
import { attachmentsOf, type Line } from './line.ts';
import { PICTURE_BESIDE_OPTIONS } from './reasons.ts';

/** What an attachment gives the field that it is in. */
export type Held = Pick<RichText, 'images' | 'media'>;

export interface Contents {
  lines: Line[];
  /** By the number of each attachment. */
  held: Held[];
}

/** Gives a question its pictures, or makes it a draft for what it lacks, as in any other format. */
export function attach(
  { lines, held }: Contents,
  pasted: PastedQuestion,
  read: ReadQuestion,
  warn: Warn,
): ReadQuestion {
  const { text: inText = [], options: inOptions = [] } = pasted.attachments ?? {};
  const placed = new Set([...inText, ...inOptions.flat()]);
  const strays = lines
    .slice(pasted.line - 1, pasted.lastLine)
    .flatMap(attachmentsOf)
    .filter((index) => !placed.has(index));
  if (placed.size + strays.length === 0) return read;
  const field = (text: string, indexes: number[] = []): RichText => ({
    markup: formattedForm(text, read.formatted),
    images: indexes.flatMap((index) => held[index]?.images ?? []),
    media: indexes.flatMap((index) => held[index]?.media ?? []),
  });
  const text = field(read.text, inText);
  const stray = field('', strays);
  text.media.push(...stray.media);
  // Beside a word of a list, a picture illustrates it. In an answer or a pair it has no place.
  if (read.spares) text.images.push(...stray.images);
  else text.media.push(...stray.images.map(({ source }) => ({ kind: 'OTHER' as const, sources: [source] })));
  const answers = mapAnswers(read, (one) => field(one), fromPlain);
  const written = read.options ?? [];
  const options = written.map((words, at) => {
    const option = field(words, inOptions[at]);
    // The letter stands for a picture with no words, whose description does better.
    return option.images.length > 0 && words === ordinal(at + 1, 'A') ? { ...option, markup: '' } : option;
  });
  const [pictured, another] = options.filter(({ images }) => images.length > 0);
  // A picture that floats beside the options, or follows them, is anchored to one of them by chance.
  if (pictured && !another && pictured.markup) {
    text.images.push(...pictured.images.splice(0));
    warn(PICTURE_BESIDE_OPTIONS);
  }
  if (options.length > 0) {
    answers.options = options;
    answers.rightAnswers = read.rightAnswers.flatMap((right) => options[written.indexOf(right)] ?? []);
  }
  const explanation = read.explanation ? field(read.explanation) : null;
  const passage = read.passage ? { ...field(''), markup: read.passage } : undefined;
  return questionOf({ text, answers, explanation, passage, language: read.language }, warn);
}
