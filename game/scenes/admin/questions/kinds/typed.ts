// What a text and a number have in common, so that an answer typed for one is there for the other.
import { switchesOf } from '../../../../../rules/questions/kind.ts';
import type { Translation } from '../../../../../rules/questions/kinds/text.ts';
import { keyInLanguage } from '../../../../../rules/questions/numbers.ts';
import type { Strictness } from '../../../../../rules/questions/spelling.ts';
import type { KindEditor } from './editor.ts';
import { isFilled } from './rows.tsx';

export interface Accepted {
  text: string;
  margin: string;
}

export interface TypedSheet {
  accepted: Accepted[];
  strictness: Strictness;
  unit: string;
  mustBeSimplified: boolean;
  /** A word pair's. */
  spares: string[];
  translation: Translation | null;
  /** The numbers that came from the bank, in which a lone point or comma is decimal in any language. */
  stored: string[];
}

export const BLANK_ANSWER = { text: '', margin: '' };
export const STRICTNESS = ['caseCounts', 'isExact', 'accentsOptional', 'hasWildcards'] as const;

export const acceptedOf = ({ accepted }: TypedSheet): Accepted[] =>
  accepted.filter(({ text }) => isFilled(text));

export const TYPED: Pick<KindEditor<TypedSheet>, 'sheetName' | 'sheetOf' | 'typedPlaces'> = {
  sheetName: 'typed',

  sheetOf({ rightAnswers, tolerances, unit, language = '', ...switches }) {
    const margins = tolerances?.map((margin) => keyInLanguage(String(margin || ''), language)) ?? [];
    return {
      accepted: rightAnswers?.length
        ? rightAnswers.map((text, index) => ({ text, margin: margins[index] ?? '' }))
        : [BLANK_ANSWER],
      strictness: switchesOf(switches, ...STRICTNESS),
      unit: unit ?? '',
      mustBeSimplified: switches.mustBeSimplified ?? false,
      spares: switches.spares ?? [],
      translation: switches.translation ?? null,
      stored: margins.length > 0 ? [...(rightAnswers ?? []), ...margins] : [],
    };
  },

  typedPlaces: (question) => [{ question }],
};
