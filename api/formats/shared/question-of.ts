import { plainText } from '../../../rules/questions/formatting.ts';
import { type Answers, mapAnswers, type ReadQuestion } from './answers.ts';
import { type Finder, pictureOf, questionMedia, withNamedOptions } from './question-media.ts';
import type { BankQuestion, Media } from './reading.ts';
import { BadEntry, optionWithout, type Warn } from './reasons.ts';
import type { ImageLink, RichText } from './rich-text.ts';

export interface RichQuestion extends Partial<
  Pick<BankQuestion, 'subject' | 'level' | 'language' | 'damage'>
> {
  text: RichText;
  answers: Answers<RichText>;
  explanation?: RichText | null;
  passage?: RichText;
  /** An image named apart from the text, as in a sheet's column. */
  image?: ImageLink | null;
  embedded?: Finder;
}

/** Leaves a stray % as it is, where `decodeURIComponent` throws. */
export const percentDecoded = (text: string): string =>
  new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? '';

export function dataOf(source: string): Buffer | undefined {
  const [head] = /^data:[^,]{0,200},/i.exec(source) ?? [];
  if (!head) return undefined;
  const data = source.slice(head.length);
  return /;base64,$/i.test(head) ? Buffer.from(data, 'base64') : Buffer.from(percentDecoded(data));
}

/** A data: URI, or a file that came with the question. Any other is missing: nothing is ever fetched. */
const finder =
  (embedded?: Finder): Finder =>
  (source) =>
    dataOf(source) ?? embedded?.(source);

export const imageOf = (
  link: ImageLink | null | undefined,
  embedded?: Finder,
): Pick<BankQuestion, 'image' | 'missingImage'> => pictureOf(link ?? undefined, finder(embedded));

/** An option with no picture would not be the same option, and only a question's own can be added later. */
export function optionImageOf(source: string): Media | null {
  const bytes = dataOf(source);
  if (source && !bytes?.length) throw new BadEntry(optionWithout(source));
  return bytes ? { bytes } : null;
}

const markupOf = ({ markup }: RichText): string => markup.trim().replace(/\r\n?|\n/g, '<br>');

const plain = ({ markup }: RichText): string => plainText(markup, true);

/** Settles a question's fields as all plain or all formatted, and picks its pictures and its sound. */
export function questionOf(rich: RichQuestion, warn: Warn): ReadQuestion {
  const { text, explanation, passage } = rich;
  const answers = withNamedOptions(rich.answers, warn);
  const items: RichText[] = [];
  mapAnswers(
    answers,
    (item) => items.push(item),
    () => 0,
  );
  const formatted = [text, explanation, ...items].some((field) => field?.markup.includes('<'));
  const shown = formatted ? markupOf : plain;
  return {
    ...mapAnswers(answers, shown, plain),
    formatted,
    text: shown(text),
    explanation: explanation ? shown(explanation) : null,
    passage: passage ? markupOf(passage) : null,
    subject: rich.subject ?? null,
    level: rich.level ?? null,
    language: rich.language ?? null,
    damage: rich.damage ?? null,
    ...questionMedia({ ...rich, answers, items }, finder(rich.embedded), warn),
  };
}
