import type { PastedQuestion } from '../../../rules/paste/index.ts';
import { formattedForm } from '../../../rules/questions/formatting.ts';
import { mapAnswers, type ReadQuestion } from '../shared/answers.ts';
import { questionOf } from '../shared/question-of.ts';
import type { Warn } from '../shared/reasons.ts';
import { fromPlain, type RichText } from '../shared/rich-text.ts';
import { PICTURE_BESIDE_OPTIONS } from './reasons.ts';

/** What an attachment gives the field that it is in. */
export type Held = Pick<RichText, 'images' | 'media'>;

/** Gives a question its pictures, or makes it a draft for what it lacks, as in any other format. */
export function attach(held: Held[], pasted: PastedQuestion, read: ReadQuestion, warn: Warn): ReadQuestion {
  const { text: inText = [], options: inOptions = [] } = pasted.attachments ?? {};
  if (inText.length + inOptions.flat().length === 0) return read;
  const field = (text: string, indexes: number[] = []): RichText => ({
    markup: formattedForm(text, read.formatted),
    images: indexes.flatMap((index) => held[index]?.images ?? []),
    media: indexes.flatMap((index) => held[index]?.media ?? []),
  });
  const text = field(read.text, inText);
  const answers = mapAnswers(read, (one) => field(one), fromPlain);
  const written = read.options ?? [];
  const options = written.map((option, at) => field(option, inOptions[at]));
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
