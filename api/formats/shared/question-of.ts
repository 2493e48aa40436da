import { plainText } from '../../../rules/questions/formatting.ts';
import { isChoice, type QuestionKind } from '../../../rules/questions/question.ts';
import type { BankQuestion } from './reading.ts';
import { BadEntry, EXTRA_IMAGES, IMAGE_IN_OPTION, type Reason } from './reasons.ts';
import type { ImageLink, RichText } from './rich-text.ts';

export interface RichQuestion extends Partial<
  Pick<BankQuestion, 'subject' | 'level' | 'language' | 'damage' | 'tolerances'>
> {
  kind: QuestionKind;
  text: RichText;
  options?: RichText[];
  rightAnswers: RichText[];
  explanation?: RichText | null;
  /** An image named apart from the text, as in a sheet's column. */
  image?: ImageLink | null;
  /** Finds an image that the file holds under a name. */
  embedded?: (source: string) => Buffer | undefined;
}

/** Leaves a stray % as it is, where `decodeURIComponent` throws. */
export const percentDecoded = (text: string): string =>
  new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? '';

function dataOf(source: string): Buffer | undefined {
  const [head] = /^data:[^,]{0,200},/i.exec(source) ?? [];
  if (!head) return undefined;
  const data = source.slice(head.length);
  return /;base64,$/i.test(head) ? Buffer.from(data, 'base64') : Buffer.from(percentDecoded(data));
}

/** The image of a data: URI or of the file itself. Any other is missing: nothing is ever fetched. */
export function imageOf(
  link: ImageLink | null | undefined,
  embedded?: RichQuestion['embedded'],
): Pick<BankQuestion, 'image' | 'missingImage'> {
  if (!link) return { image: null, missingImage: null };
  const bytes = dataOf(link.source) ?? embedded?.(link.source);
  if (bytes?.length) return { image: { bytes, alt: link.alt }, missingImage: null };
  return { image: null, missingImage: link.source.replace('@@PLUGINFILE@@/', '') };
}

/** Settles a question's fields as all plain or all formatted, and picks its image. */
export function questionOf(rich: RichQuestion, warn: (reason: Reason) => void): BankQuestion {
  const { kind, text, options = [], rightAnswers, explanation } = rich;
  if (options.some(({ markup, images }) => images.length > 0 && !markup.trim()))
    throw new BadEntry(IMAGE_IN_OPTION);
  const links = [...(rich.image ? [rich.image] : []), ...text.images];
  if (new Set(links.map(({ source }) => source)).size > 1 || options.some(({ images }) => images.length > 0))
    warn(EXTRA_IMAGES);
  const formatted = [text, explanation, ...options].some((field) => field?.markup.includes('<'));
  const plain = ({ markup }: RichText): string => plainText(markup, true);
  const shown = (field: RichText): string =>
    formatted ? field.markup.trim().replace(/\r\n?|\n/g, '<br>') : plain(field);
  return {
    kind,
    formatted,
    text: shown(text),
    options: options.map(shown),
    rightAnswers: rightAnswers.map(isChoice(kind) ? shown : plain),
    tolerances: kind === 'NUMBER' ? rightAnswers.map((_, index) => rich.tolerances?.[index] ?? 0) : [],
    explanation: explanation ? shown(explanation) : null,
    subject: rich.subject ?? null,
    level: rich.level ?? null,
    language: rich.language ?? null,
    damage: rich.damage ?? null,
    ...imageOf(links[0], rich.embedded),
  };
}
