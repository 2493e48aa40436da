import { shuffle } from '../../random.ts';
import { type Fault, MAX_GAPS, MAX_SPARES } from '../faults.ts';
import { formattedForm } from '../formatting.ts';
import { answersFault, type Asked, type Slot, tidied, type Written } from '../kind.ts';
import { splitMaths } from '../maths.ts';
import { bankPart, inParts, kindOfEntry, type Part } from '../parts.ts';
import type { ChoiceBody } from './choice.ts';
import type { NumberBody } from './number.ts';
import type { TextBody } from './text.ts';

type ListBody = Pick<ChoiceBody, 'options' | 'keepsOrder' | 'anyOneRight'>;

/** It has the fields of the kind that it is like. A BANK gap has only its word, as its one right answer. */
export interface Gap extends Written<ListBody & TextBody & NumberBody> {
  kind: Slot['entry'];
  rightAnswers: string[];
}

export interface GapsBody {
  /** The text has `[[1]]` where the first goes, and so on. */
  gaps: Gap[];
  /** Words of the bank that fill no gap. */
  spares: string[];
}

/** Splitting a text by it gives words and the numbers of gaps, in turn. */
export const GAP_MARK = /\[\[([1-9]\d?)\]\]/g;

const wordsOf = ({ gaps }: GapsBody): string[] =>
  gaps.flatMap(({ kind, rightAnswers }) => (kind === 'BANK' ? rightAnswers : []));

const bankOf = (body: GapsBody): string[] => [...new Set([...wordsOf(body), ...body.spares])];

const partsOf = ({ formatted, body }: Asked<GapsBody>): Part[] =>
  body.gaps.map((gap, index) => {
    const label = String(index + 1);
    if (gap.kind === 'BANK') return bankPart(label, gap.rightAnswers[0] ?? '', bankOf(body), formatted);
    return {
      label,
      entry: gap.kind,
      question: { formatted, text: '', body: kindOfEntry(gap.kind).bodyOf(gap) },
    };
  });

/** Their numbers, in the order of the text. */
export const marksIn = (text: string): number[] =>
  [...text.matchAll(GAP_MARK)].map(([, number]) => Number(number));

/** A mark in a formula, or in one of two places, could not be drawn. */
function hasEachMarkOnce({ text, body }: Asked<GapsBody>): boolean {
  const inWords = splitMaths(text).flatMap((part) => (typeof part === 'string' ? marksIn(part) : []));
  return (
    marksIn(text).length === body.gaps.length && body.gaps.every((_, index) => inWords.includes(index + 1))
  );
}

function bankFault({ formatted, body }: Asked<GapsBody>): Fault | null {
  const [words, bank] = [wordsOf(body), bankOf(body)];
  if (body.spares.length > MAX_SPARES) return ['SPARE_COUNT', 'spares'];
  if (bank.length < new Set(words).size + body.spares.length) return ['OPTION_REPEATED', 'spares'];
  return (
    answersFault('spares', body.spares, formatted) ??
    (bank.length === 1 ? ['NOTHING_TO_CHOOSE', 'spares'] : null)
  );
}

export const gaps = inParts<GapsBody>({
  readable: (text) => text.replace(GAP_MARK, '___($1)___'),

  bodyOf(written) {
    const gaps = (written.gaps ?? []).map(({ kind, ...gap }) => ({
      kind,
      ...(kind === 'BANK' ? { rightAnswers: tidied(gap.rightAnswers) } : kindOfEntry(kind).bodyOf(gap)),
    }));
    return { gaps, spares: gaps.some(({ kind }) => kind === 'BANK') ? tidied(written.spares) : [] };
  },

  fault(question) {
    const { formatted, body } = question;
    if (body.gaps.length === 0 || body.gaps.length > MAX_GAPS) return ['GAP_COUNT', 'gaps'];
    if (!hasEachMarkOnce(question)) return ['GAP_MARKS', 'text'];
    for (const [index, { entry, question: part }] of partsOf(question).entries()) {
      const [field, words] = [`gaps.${index}`, body.gaps[index]?.rightAnswers ?? []];
      if (entry === 'BANK' && words.length !== 1)
        return [words.length === 0 ? 'NO_RIGHT_ANSWER' : 'SEVERAL_RIGHT_ANSWERS', field];
      const fault = entry === 'BANK' ? answersFault(field, words, formatted) : kindOfEntry(entry).fault(part);
      if (fault) return [fault[0], field];
    }
    return bankFault(question);
  },

  identity: (question) =>
    partsOf(question).map(({ entry, question: part }) => [entry, kindOfEntry(entry).identity(part)]),

  partsOf,

  bank: ({ formatted, body }, random) => ({
    texts: shuffle(bankOf(body), random).map((text) => formattedForm(text, formatted)),
    reusesOptions: new Set(wordsOf(body)).size < wordsOf(body).length,
  }),

  leastOpen: 1,
});
