// A key of any kind as a list of places to fill. Only what is right can change: pupils were offered the rest.
import { authorsKey, keyInLanguage, keyValue } from '../../../../rules/questions/numbers.ts';
import type { Entry, KeyInput, ResultQuestionFragment } from '../../../net/generated/admin.ts';

type Keyed = Pick<ResultQuestionFragment, 'kind' | 'body' | 'language'>;

export interface Place {
  /** A left-hand item, or a number. Empty where the question has only this place. */
  label: string;
  /** A LIST's answers are some of its options, and a BANK's is one. The others are typed. */
  entry: Entry;
  options: string[];
  answers: { text: string; margin: string }[];
}

const unique = (texts: string[]): string[] => [...new Set(texts)];

const bankOf = ({ body: { pairs, gaps, spares } }: Keyed): string[] =>
  unique([
    ...pairs.map(({ right }) => right),
    ...gaps.flatMap(({ kind, rightAnswers }) => (kind === 'BANK' ? rightAnswers : [])),
    ...spares,
  ]);

export function placesOf(question: Keyed): Place[] {
  const { kind, body, language } = question;
  const place = (
    label: string,
    entry: Entry,
    options: string[],
    right: string[],
    margins?: number[] | null,
  ): Place => ({
    ...{ label, entry, options },
    answers: right.map((text, index) => ({
      text: entry === 'NUMBER' ? keyInLanguage(text, language) : text,
      margin: keyInLanguage(String(margins?.[index] || ''), language),
    })),
  });
  switch (kind) {
    case 'SINGLE_CHOICE':
    case 'MULTIPLE_CHOICE':
      return [place('', 'LIST', body.options, body.rightAnswers)];
    case 'TEXT':
    case 'NUMBER':
      return [place('', kind, [], body.rightAnswers, body.tolerances)];
    case 'ORDER':
      return body.rightAnswers.map((item, index) =>
        place(`${index + 1}`, 'BANK', unique(body.rightAnswers), [item]),
      );
    case 'MATCH':
      return body.pairs.map(({ left, right }) => place(left, 'BANK', bankOf(question), [right]));
    case 'GAPS':
      return body.gaps.map(({ kind: entry, options, rightAnswers, tolerances }, index) =>
        place(
          `${index + 1}`,
          entry,
          entry === 'BANK' ? bankOf(question) : (options ?? []),
          rightAnswers,
          tolerances,
        ),
      );
  }
}

/** An ordering uses each of its items, so the one that is put in a place changes places with the one that was there. */
export function withAnswers(
  { kind }: Keyed,
  places: Place[],
  at: number,
  answers: Place['answers'],
): Place[] {
  const holdsIt = (place: Place): boolean => place.answers[0]?.text === answers[0]?.text;
  const later = places.findIndex((place, index) => index > at && holdsIt(place));
  const other = kind !== 'ORDER' ? -1 : later >= 0 ? later : places.findIndex(holdsIt);
  return places.map((place, index) =>
    index === at
      ? { ...place, answers }
      : index === other
        ? { ...place, answers: places[at]?.answers ?? [] }
        : place,
  );
}

export function keyInputOf(question: Keyed, places: Place[]): KeyInput {
  const { kind, body, language } = question;
  const keys = places.map(({ entry, answers }) => {
    const filled = answers.filter(({ text }) => text.trim() !== '');
    // The server refuses a negative margin, which is the right answer to one that is no number.
    const toleranceOf = (margin: string): number =>
      margin ? (keyValue(authorsKey(margin, language)) ?? -1) : 0;
    return {
      rightAnswers: filled.map(({ text }) => text),
      ...(entry === 'NUMBER' && { tolerances: filled.map(({ margin }) => toleranceOf(margin.trim())) }),
      ...(entry === 'LIST' && { anyOneRight: filled.length > 1 }),
    };
  });
  const fromBank = keys.flatMap(({ rightAnswers }, index) =>
    places[index]?.entry === 'BANK' ? rightAnswers : [],
  );
  const spares = bankOf(question).filter((item) => !fromBank.includes(item));
  if (kind === 'ORDER') return { rightAnswers: fromBank };
  if (kind === 'MATCH')
    return { pairs: body.pairs.map(({ left }, index) => ({ left, right: fromBank[index] ?? '' })), spares };
  if (kind === 'GAPS') return { gaps: body.gaps.map((gap, index) => ({ ...gap, ...keys[index] })), spares };
  return keys[0] ?? {};
}
