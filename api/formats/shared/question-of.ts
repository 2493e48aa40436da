import { plainText } from '../../../rules/questions/formatting.ts';
import { type Answers, mapAnswers, type ReadQuestion } from './answers.ts';
import { questionMedia, withNamedOptions } from './question-media.ts';
import type { BankQuestion } from './reading.ts';
import type { Warn } from './reasons.ts';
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
    ...questionMedia({ ...rich, answers, items }, warn),
  };
}
