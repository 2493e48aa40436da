// The last stage: each entry becomes a question of some kind, or a draft with the reason why.
import type { LocalizedText } from '../../locale.ts';
import { plainText } from '../../questions/formatting.ts';
import { withStandardMaths } from '../../questions/maths.ts';
import { fractionIn } from '../../questions/numbers.ts';
import { mediaPlaceholder, pictureMark, picturePlaceholder } from '../../questions/placeholders.ts';
import type { WrittenQuestion } from '../../questions/question.ts';
import { doubledOption } from '../../questions/remarks.ts';
import { folded, trueAndFalse, truthNamed } from '../../questions/words.ts';
import { letterOf, letterValue, RIGHT_COLUMN } from '../labels.ts';
import {
  cannotBeTyped,
  disagreement,
  GAPS_UNANSWERED,
  LETTERS_OUT_OF_STEP,
  longAnswer,
  MATCHING_WITHOUT_KEY,
  MUST_BE_SIMPLIFIED,
  namesNoOption,
  type Notes,
  strayAnswer,
  takenAsMark,
  tooLongToType,
} from '../notes.ts';
import type { PastedQuestion } from '../paste.ts';
import { Styled } from '../styled.ts';
import { BLANK, wordCount } from '../wording.ts';
import { shortItemsIn } from './key-list.ts';
import { type Marking, markingsOf } from './marks.ts';
import { type Choice, optionsNamed } from './named-options.ts';
import type { Shaped } from './shapes.ts';
import { isUntypeable, typedAnswerOf, withoutTex } from './typed-answer.ts';

/** A question whose shown texts are not yet plain or formatted. */
interface Built extends Pick<
  WrittenQuestion,
  'kind' | 'rightAnswers' | 'gaps' | 'unit' | 'mustBeSimplified'
> {
  stem?: Styled;
  options?: Styled[];
  /** The places of the right options. */
  right?: number[];
  pairs?: [Styled, Styled][];
  explanation?: Styled;
}

type Warn = (reason: LocalizedText) => void;

const LONG_ANSWER = 6;
const TOO_LONG_ANSWER = 12;
const BLANKS = new RegExp(BLANK, 'g');
const SIMPLIFY = /simplif|irreducti?ble|irreducible|lowest terms|simplest form/i;

/** The one answer that all the marks and keys give. Empty if there is none, or they differ. */
function agreed(verdicts: number[][], options: Styled[], warn: Warn): number[] {
  const [first = []] = verdicts;
  const wordsOf = (places: number[]): string => places.map((place) => options[place]?.text).join(', ');
  const other = verdicts.find((places) => wordsOf(places) !== wordsOf(first));
  if (other) warn(disagreement(wordsOf(first), wordsOf(other)));
  return other ? [] : first;
}

function labelsOf({ options: [first] }: Shaped): 'a' | 'A' | '1' | null {
  if (!first?.value) return null;
  const name = /(?:\d+|\p{L}+)(?=[^\p{L}\d]*$)/u.exec(first.label.text)?.[0] ?? '';
  if (/^\d/.test(name) || (first.value === 1 && /^i$/i.test(name))) return '1';
  return name < 'a' ? 'A' : 'a';
}

function choiceOf(entry: Shaped, { texts, verdicts, remark }: Marking, warn: Warn): Built {
  const values = entry.options.map(({ value }) => value);
  if (values.some((value, at) => value && value !== (values[0] ?? 0) + at) || values[0] === 2)
    warn(LETTERS_OUT_OF_STEP);
  const choices = texts.map((text, at): Choice => ({ value: values[at] ?? null, text: text.text }));
  const named = entry.answers.map(({ text }) => {
    const found = optionsNamed(text, choices, labelsOf(entry));
    if (!found) warn(namesNoOption(text.text));
    return found;
  });
  const isClear = named.every((one) => one !== null);
  const right = isClear ? agreed([...verdicts, ...named.map(({ places }) => places)], texts, warn) : [];
  // An option that is only a picture goes by its letter.
  const options = texts.map((text, at) =>
    text.attachments.length > 0 && !text.plain
      ? Styled.join([new Styled(letterOf(at + 1).toUpperCase()), text])
      : text,
  );
  const count = new Set(right.map((place) => options[place]?.text)).size;
  return {
    kind: count > 1 ? 'MULTIPLE_CHOICE' : 'SINGLE_CHOICE',
    options,
    right,
    explanation: named[0]?.explanation ?? remark,
  };
}

/** C is `cert` only where it cannot be carbon, as V may be five and F fluorine. */
function truthOf({ text }: Styled, isExpected: boolean): { isTrue: boolean; rest: number } | null {
  const [opening, word = ''] = /^[([]?(\p{L}+)[)\]]?(?:\.?$|[.,:;] |\s[-–—] | (?=\())/u.exec(text) ?? [];
  if (!opening || (word.length === 1 && !isExpected)) return null;
  const isTrue = /^(?:c|certa|cierta|vertadera|verdad)$/.test(folded(word)) || truthNamed(word);
  return isTrue === null ? null : { isTrue, rest: opening.length };
}

function trueOrFalseOf(entry: Shaped, isExpected: boolean, language: string, warn: Warn): Built | null {
  const truths = entry.answers.map(({ text }) => truthOf(text, isExpected));
  if (!truths.every((truth) => truth !== null) || (truths.length === 0 && !entry.isTrueOrFalse)) return null;
  const options = trueAndFalse(language).map((word) => new Styled(word));
  const right = agreed(
    truths.map(({ isTrue }) => [isTrue ? 0 : 1]),
    options,
    warn,
  );
  return {
    kind: 'SINGLE_CHOICE',
    options,
    right,
    explanation: entry.answers[0]?.text.slice(truths[0]?.rest ?? 0),
  };
}

function gapsOf({ stem }: Shaped, answer: string, language: string, warn: Warn): Built | null {
  const count = stem.shielded.match(BLANKS)?.length ?? 0;
  if (count < 2) return null;
  const parts = [/ ?; ?/, /, | ?\.{3} ?| ?… ?/, / ?\/ ?/, / [-–] /, /, | (?:and|y|i) /, / /]
    .map((separator) => answer.split(separator))
    .find(({ length }) => length === count);
  if (!parts) {
    warn(GAPS_UNANSWERED);
    return { kind: 'TEXT', rightAnswers: [], explanation: new Styled(answer) };
  }
  const { shielded } = stem;
  let number = 0;
  return {
    kind: 'GAPS',
    stem: stem.replace(BLANKS, (found, { index = 0 }) =>
      shielded[index] === found.text[0] ? new Styled(`[[${++number}]]`) : found,
    ),
    gaps: parts.map((part) => typedAnswerOf(part, language, warn)),
  };
}

function typedOf(entry: Shaped, language: string, warn: Warn): Built {
  const [answer, ...others] = entry.answers.map(({ text }) => withoutTex(text.plain));
  const draft: Built = { kind: 'TEXT', rightAnswers: [] };
  if (!answer) return draft;
  const other = others.find((one) => folded(one) !== folded(answer));
  if (other) warn(disagreement(answer, other));
  if (other) return draft;
  if (isUntypeable(answer) || entry.answers[0]?.text.attachments.length) {
    warn(cannotBeTyped(answer));
    return { ...draft, explanation: entry.answers[0]?.text };
  }
  const gaps = gapsOf(entry, answer, language, warn);
  if (gaps) return gaps;
  if (wordCount(answer) > TOO_LONG_ANSWER) {
    warn(tooLongToType(answer));
    return { ...draft, explanation: entry.answers[0]?.text };
  }
  if (wordCount(answer) > LONG_ANSWER) warn(longAnswer(answer));
  const typed = typedAnswerOf(answer, language, warn);
  const asksToSimplify =
    SIMPLIFY.test(entry.stem.text) || SIMPLIFY.test(entry.passage?.text.slice(0, 100) ?? '');
  if (typed.kind !== 'NUMBER' || !asksToSimplify || !fractionIn(answer)?.isSimplified) return typed;
  warn(MUST_BE_SIMPLIFIED);
  return { ...typed, mustBeSimplified: true };
}

function matchOf({ pairs: rows, answers: [answer] }: Shaped): Built | null {
  const cells = rows.map(({ label, rest }) => {
    const [gap = '', letter = ''] = RIGHT_COLUMN.exec(rest.text) ?? [];
    const index = rest.text.indexOf(gap);
    return {
      number: label?.value,
      left: rest.slice(0, index).trim(),
      letter: letterValue(letter),
      right: rest.slice(index + gap.length),
    };
  });
  const key = answer ? shortItemsIn(answer) : [];
  const pairs = cells.flatMap(({ number, left }): [Styled, Styled][] => {
    const named = key.find((item) => item.number === number)?.answer.text.replace(/[()]/g, '') ?? '';
    const right = cells.find(({ letter }) => letter === letterValue(named))?.right;
    return right ? [[left, right]] : [];
  });
  return pairs.length === rows.length ? { kind: 'MATCH', pairs } : null;
}

/** A picture or a sound that the text only stands in for. */
function lacksOf(asked: Styled[], options: Styled[]): Pick<PastedQuestion, 'missingImage' | 'missingMedia'> {
  const first = (texts: Styled[], find: (words: string) => string | null): string | null | undefined =>
    texts.map(({ shielded }) => find(shielded)).find(Boolean);
  const hasPicture = [...asked, ...options].some(({ attachments }) => attachments.length > 0);
  const missingImage = !hasPicture && first(asked, picturePlaceholder);
  const missingMedia = first(asked, mediaPlaceholder) ?? first(options, pictureMark);
  return { ...(missingImage && { missingImage }), ...(missingMedia && { missingMedia }) };
}

function pastedOf(entry: Shaped, built: Built, warn: Warn): Omit<PastedQuestion, 'language'> {
  const { stem = entry.stem, options, right = [], pairs, explanation: reason, ...body } = built;
  const explanation = Styled.join(
    [reason, entry.explanation].flatMap((text) => (text?.text ? text : [])),
    '\n',
  );
  const markups = new Map(
    [stem, explanation, ...(options ?? []), ...(pairs?.flat() ?? [])].map((text) => [text, text.markup]),
  );
  const formatted = [...markups.values()].some((markup) => markup.includes('<'));
  const shown = (text: Styled): string => {
    const markup = markups.get(text)?.trim() ?? '';
    return withStandardMaths(formatted ? markup.replaceAll('\n', '<br>') : text.plain, formatted);
  };
  const question: WrittenQuestion = { ...body, formatted, text: shown(stem) };
  const pictures = options?.map(({ attachments }) => attachments) ?? [];
  if (options) {
    const texts = options.map(shown);
    const doubled = pictures.flat().length > 0 ? [] : texts.filter((text, at) => texts.indexOf(text) !== at);
    for (const text of new Set(doubled)) warn(doubledOption(plainText(text, formatted)));
    question.options = doubled.length > 0 ? [...new Set(texts)] : texts;
    question.rightAnswers = [...new Set(right.map((place) => texts[place] ?? ''))];
  }
  if (pairs) question.pairs = pairs.map(([left, other]) => ({ left: shown(left), right: shown(other) }));
  if (explanation.text) question.explanation = shown(explanation);
  const passage = entry.passage?.markup.trim().replaceAll('\n', '<br>');
  if (passage) question.passage = withStandardMaths(passage, true);
  const attached = [...stem.attachments, ...(entry.passage?.attachments ?? [])];
  return {
    line: entry.line,
    lastLine: entry.lastLine,
    question,
    awaitsKey: question.rightAnswers?.length === 0,
    ...lacksOf([stem, entry.passage ?? []].flat(), options ?? []),
    ...(attached.length + pictures.flat().length > 0 && {
      attachments: { text: attached, options: pictures },
    }),
  };
}

/** Single letters are truths where the test has several, and they follow statements. */
function expectsTruths(entries: Shaped[]): (entry: Shaped) => boolean {
  const stated = entries.filter(
    ({ options, answers }) => options.length === 0 && answers[0] && truthOf(answers[0].text, true),
  );
  const isHabit =
    stated.length > 1 && stated.some(({ answers }) => !/^\W?c\b/i.test(answers[0]?.text.text ?? ''));
  return ({ stem, isTrueOrFalse, answers }) =>
    isTrueOrFalse ||
    (!ASKS_FOR_A_NAME.test(stem.text) &&
      (isHabit || (!/[?:]$/.test(stem.text) && !/^c/i.test(answers[0]?.text.text ?? ''))));
}

const ASKS_FOR_A_NAME = /s[iíy]mbol|letter|lletra|letra|roman[os]?\b|romà|unit|unidad|__/i;

export function questionsOf(
  entries: Shaped[],
  language: string,
  notes: Notes,
): Omit<PastedQuestion, 'language'>[] {
  const choices = entries.filter(({ options }) => options.length > 0);
  const marked = markingsOf(choices);
  const markings = new Map(choices.map((entry, at) => [entry, marked[at]]));
  const unusual = marked.findIndex(({ sign }) => sign);
  if (unusual >= 0) notes.warn(choices[unusual]?.line ?? 0, takenAsMark(marked[unusual]?.sign ?? ''));
  const isTruthExpected = expectsTruths(entries);
  const hasLetterKeys = choices.some(({ answers }) => answers.length > 0);

  function builtOf(entry: Shaped, warn: Warn): Built | null {
    const [marking, [answer]] = [markings.get(entry), entry.answers];
    if (marking) return choiceOf(entry, marking, warn);
    if (entry.pairs.length > 0) {
      const match = matchOf(entry);
      if (!match) notes.skip(entry.line, MATCHING_WITHOUT_KEY);
      return match;
    }
    if (!entry.stem.text) {
      if (answer) notes.unused(answer.line, strayAnswer(answer.text.text));
      return null;
    }
    const trueOrFalse = trueOrFalseOf(entry, isTruthExpected(entry), language, warn);
    if (trueOrFalse) return trueOrFalse;
    // Among choices, a lone letter is the key to options that were not found.
    if (!answer || !hasLetterKeys || !/^\(?[a-e](?:\)|$)/i.test(answer.text.text))
      return typedOf(entry, language, warn);
    warn(namesNoOption(answer.text.text));
    return { kind: 'TEXT', rightAnswers: [] };
  }

  return entries.flatMap((entry) => {
    const warn: Warn = (reason) => notes.warn(entry.line, reason);
    const built = builtOf(entry, warn);
    return built ? pastedOf(entry, built, warn) : [];
  });
}
