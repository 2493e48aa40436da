// A question's body as readers build it, whatever its kind.
import { guessLanguage } from '../../../rules/guess-language.ts';
import { isLanguage } from '../../../rules/locale.ts';
import type { Translation } from '../../../rules/questions/kinds/text.ts';
import type { Gap } from '../../../rules/questions/kinds/gaps.ts';
import {
  authorsKey,
  isAmbiguous,
  keyInLanguage,
  keyValue,
  readingsOf,
} from '../../../rules/questions/numbers.ts';
import type { QuestionKind, WholeBody } from '../../../rules/questions/question.ts';
import type { BankQuestion, ReadOptions } from './reading.ts';
import { readAsDecimal, readAsThousands, type Warn } from './reasons.ts';

export type Switch = {
  [Field in keyof WholeBody]: WholeBody[Field] extends boolean ? Field : never;
}[keyof WholeBody];
export type Switches = Partial<Record<Switch, boolean>>;

/** What a whole question and one gap have in common. */
interface Part<Kind, Text> extends Switches {
  kind: Kind;
  options?: Text[];
  rightAnswers: Text[];
  tolerances?: number[];
  unit?: string | null;
}

export type GapAnswers<Text = string> = Part<Gap['kind'], Text>;

export interface Answers<Text = string> extends Part<QuestionKind, Text> {
  pairs?: { left: Text; right: Text }[];
  gaps?: GapAnswers<Text>[];
  spares?: Text[];
  translation?: Translation | null;
}

/** What a reader gives the collector. */
export type ReadQuestion = Omit<BankQuestion, keyof WholeBody> & Answers;

/** What a pupil types is never formatted. */
const IS_TYPED: Record<QuestionKind | Gap['kind'], boolean> = {
  SINGLE_CHOICE: false,
  MULTIPLE_CHOICE: false,
  TEXT: true,
  NUMBER: true,
  ORDER: false,
  MATCH: false,
  GAPS: false,
  LIST: false,
  BANK: false,
};

/** Converts each text: those that a pupil is shown in one way, and those that they type in another. */
export function mapAnswers<From, To>(
  { pairs, gaps, spares, ...whole }: Answers<From>,
  shown: (text: From) => To,
  typed = shown,
): Answers<To> & { options: To[] } {
  const mapped = <Kind extends keyof typeof IS_TYPED>(
    part: Part<Kind, From>,
  ): Part<Kind, To> & { options: To[] } => ({
    ...part,
    options: (part.options ?? []).map((text) => shown(text)),
    rightAnswers: part.rightAnswers.map((text) => (IS_TYPED[part.kind] ? typed(text) : shown(text))),
  });
  return {
    ...mapped(whole),
    ...(pairs && { pairs: pairs.map(({ left, right }) => ({ left: shown(left), right: shown(right) })) }),
    ...(gaps && { gaps: gaps.map(mapped) }),
    ...(spares && { spares: spares.map((text) => (IS_TYPED[whole.kind] ? typed(text) : shown(text))) }),
  };
}

/** What a sheet calls each. */
export const SWITCH_WORDS: Record<Switch, Record<ReadOptions['reasonsIn'], string>> = {
  keepsOrder: { en: 'fixed order', ca: 'ordre fix', es: 'orden fijo' },
  anyOneRight: { en: 'any one right', ca: 'val qualsevol', es: 'vale cualquiera' },
  showsCaptions: { en: 'captions', ca: 'peus de foto', es: 'pies de foto' },
  caseCounts: { en: 'case counts', ca: 'distingeix majúscules', es: 'distingue mayúsculas' },
  isExact: { en: 'exact', ca: 'exacta', es: 'exacta' },
  accentsOptional: { en: 'accents optional', ca: 'accents opcionals', es: 'acentos opcionales' },
  hasWildcards: { en: 'wildcards', ca: 'comodins', es: 'comodines' },
  mustBeSimplified: { en: 'simplified', ca: 'simplificada', es: 'simplificada' },
};

export const SWITCHES = Object.keys(SWITCH_WORDS) as Switch[];

/** How a lone point or comma before three digits is read: as the language does, as decimal, or surely as decimal. */
export type Notation = 'LANGUAGE' | 'DECIMAL' | 'CERTAIN';

/** Gives the key to store for a number as a file writes it. */
export type NumberReader = (written: string, notation: Notation) => string;

/**
 * An entry's own language counts before the one chosen for the import, since its author wrote in it. With neither, its
 * words count before the file's, which may mix languages.
 */
export function numberReader(
  { language: own, text }: { language: string | null; text: string },
  options: ReadOptions,
  warn: Warn,
): NumberReader {
  const usual = options.usualLanguage ?? options.reasonsIn;
  return (untrimmed, notation) => {
    const written = untrimmed.trim();
    if (!isAmbiguous(written)) return written;
    const [decimal = 0, thousands = 0] = readingsOf(written);
    const key =
      notation === 'LANGUAGE'
        ? authorsKey(written, [own, options.language].find(isLanguage) ?? guessLanguage([text]) ?? usual)
        : written;
    if (keyValue(key) !== decimal) warn(readAsThousands(written, thousands));
    else if (notation !== 'CERTAIN') warn(readAsDecimal(written, thousands));
    return keyInLanguage(key, [options.language, own].find(isLanguage) ?? usual);
  };
}

/** A stored key, written so that `numberReader` gives its value back. */
export const writtenNumber = (key: string, language: string | null): string =>
  isAmbiguous(key) ? keyInLanguage(key, language ?? 'en') : key;
