import { decodeHTMLStrict, escapeAttribute } from 'entities';
import { escapeText } from '../../../rules/questions/formatting.ts';
import type { BankImage, BankQuestion } from './reading.ts';

/** Plain text in which whatever looks like an entity survives being decoded. */
export const guardEntities = (text: string): string =>
  text.replace(/&#?\w+;/g, (entity) =>
    decodeHTMLStrict(entity) === entity ? entity : `&amp;${entity.slice(1)}`,
  );

/** Moodle takes a bare * for a wildcard. */
export const acceptedAnswer = (answer: string): string => guardEntities(answer).replaceAll('*', '\\*');

export const htmlOf = (text: string, formatted: boolean): string =>
  (formatted ? text : escapeText(text)).replaceAll('\n', '<br>').replace(/(?<=<br>| ) /g, '&nbsp;');

export const imageTag = (source: string, alt: string): string =>
  `<img src="${escapeAttribute(source)}" alt="${escapeAttribute(alt)}">`;

export function imageType({ bytes }: BankImage): { extension: string; mimeType: string } {
  const start = bytes.toString('latin1', 0, 12);
  const extension = start.startsWith('\xff\xd8') ? 'jpeg' : /PNG|GIF|WEBP/.exec(start)?.[0].toLowerCase();
  return { extension: extension ?? 'svg', mimeType: `image/${extension ?? 'svg+xml'}` };
}

/** An option's percentage: in a multiple choice the right ones share 100, and a wrong one loses it all. */
export function weightOf(option: string, { kind, rightAnswers }: BankQuestion): number {
  if (rightAnswers.includes(option)) return Number((100 / rightAnswers.length).toFixed(5));
  return kind === 'MULTIPLE_CHOICE' ? -100 : 0;
}

/** Moodle reads only a decimal point. */
export const moodleNumber = (answer: string): string =>
  answer.replace(/\s/g, '').replace('−', '-').replace(',', '.');

export const dataUriOf = (image: BankImage): string =>
  `data:${imageType(image).mimeType};base64,${image.bytes.toString('base64')}`;

/** What Moodle's formats would give back with another meaning is left out. */
export const fitsMoodle = ({
  kind,
  passage,
  optionImageIds,
  anyOneRight,
  keepsOrder,
}: BankQuestion): boolean =>
  kind !== 'MATCH' && kind !== 'GAPS' && !passage && !optionImageIds?.length && !anyOneRight && !keepsOrder;
