import { marksIn } from '../../../../../rules/questions/kinds/gaps.ts';
import type { BankQuestion } from '../../reading.ts';
import { HIDDEN_TAG, type Mark, spellingsOf, tagOf } from '../own-marks.ts';
import { isFractionAsText, type Part } from './answers.ts';

function marksOf(part: Part): Mark[] {
  const marks: Record<Mark, unknown> = {
    'exact-typing': part.isExact,
    'optional-accents': part.accentsOptional,
    'lowest-terms': part.mustBeSimplified,
    'fraction-key': isFractionAsText(part),
    'other-spellings':
      part.kind === 'TEXT' && part.rightAnswers.some((key) => spellingsOf(key, part).length > 0),
    'has-unit': part.unit,
  };
  return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
}

export function tagsOf(question: BankQuestion): string[] {
  const { level, language, inFreePlay, text, gaps = [] } = question;
  const places = marksIn(text);
  return [
    ...(level ? [level.toLowerCase()] : []),
    ...(language ? [`lang-${language}`] : []),
    ...(inFreePlay === false ? [HIDDEN_TAG] : []),
    ...marksOf(question),
    ...gaps.flatMap((gap, index) => marksOf(gap).map((mark) => tagOf(mark, places.indexOf(index + 1) + 1))),
  ];
}
