// The ways to type an answer that was written with choices in it: `cotxe / auto`, `(to) boil`.
import { isSentence, wordCount } from './wording.ts';

const MAX_PARTS = 8;
const LONGEST_PART = 4;
const ASIDE = /(?<=^| )[([][\p{L}\p{N} .,'’/-]{1,60}[)\]](?= |$)/gu;
const OPTIONAL_LETTERS = /(?<=\p{L}{3})\((\p{L}{1,3})\)/gu;
const ENDING = /(?<=\p{L}{3})(?:\/-?|,? -)(?:a|as|es|s|[dnv]a|esa|essa)$/u;
const OPERATOR = /[+*=^<>×÷]|\d ?\/ ?\d|(?<!\p{L})\p{L} [-/] \p{L}(?!\p{L})/u;

const spaced = (text: string): string => text.replace(/ {2,}/g, ' ').trim();

const arePhrases = (parts: string[]): boolean =>
  parts.length <= MAX_PARTS && parts.every((part) => /\p{L}/u.test(part) && wordCount(part) <= LONGEST_PART);

function splitAt(
  text: string,
  separator: RegExp,
  isRight: (parts: string[]) => boolean = () => true,
): string[] {
  // A comma between brackets parts nothing.
  const hidden = text.replace(/\([^()]*\)/g, (aside) => '_'.repeat(aside.length));
  const cuts = [...hidden.matchAll(separator)].map(({ index }) => index);
  const parts = [-1, ...cuts].map((cut, at) => text.slice(cut + 1, cuts[at]).trim());
  return arePhrases(parts) && isRight(parts) ? parts : [text];
}

/** In `km/h` and `go up/down`, neither side would do alone. */
const standAlone = (parts: string[]): boolean =>
  parts.every((part) => part.length > 2) &&
  (new Set(parts.map(wordCount)).size === 1 || parts.every((part) => /^\p{Lu}/u.test(part)));

/** The words that a side of a pair lists. A comma lists nothing if the other side has one too: `yes, please`. */
export function synonymsIn(side: string, otherSide: string): string[] {
  if (!/[/,;]/.test(side) || OPERATOR.test(side) || ENDING.test(side)) return [side];
  const listsByComma = !otherSide.includes(',') && !isSentence(side);
  return splitAt(side, listsByComma ? /[,;]|(?<= )\/(?= )/g : /;|(?<= )\/(?= )/g).flatMap((part) =>
    splitAt(part, /\//g, standAlone),
  );
}

/** As written, with what it has between brackets, and without. */
function withAsides(text: string): string[] {
  if (!/[([]/.test(text) || OPERATOR.test(text)) return [text];
  const [withThem, without] = [text.replace(ASIDE, (aside) => aside.slice(1, -1)), text.replace(ASIDE, '')];
  return [text, spaced(withThem), spaced(without)];
}

const distinct = (forms: string[]): string[] => [...new Set(forms)].filter(Boolean);

/** Everything to accept for one word of a list. */
export function formsOf(word: string, language: string | null): string[] {
  const forms = withAsides(word).flatMap((form) => [
    form,
    form.replace(OPTIONAL_LETTERS, '$1'),
    form.replace(OPTIONAL_LETTERS, ''),
    form.replace(ENDING, ''),
    ...genderedForms(form),
    // The parts of a verb: `went - gone`.
    ...[' ', ', '].map((gap) => form.replace(/(?<=\p{L}{2}) [-–] (?=\p{L}{2})/gu, gap)),
  ]);
  const isVerb = language?.startsWith('en') && /^to \p{Ll}/u.test(word) && !/^to (?:the|an?) /.test(word);
  return distinct(isVerb ? [...forms, ...forms.map((form) => form.replace(/^to /, ''))] : forms);
}

/** `alto/a` is also alta, and `nen/a` nena. Other endings change the stem in ways that no rule gives. */
function genderedForms(word: string): string[] {
  const [, stem] = /^(.*\p{L}{2}(?:o|[^\P{L}aeiou]))(?:\/-?|,? -)a$/u.exec(word) ?? [];
  return stem ? [`${stem.replace(/o$/, '')}a`] : [];
}

/** Everything to accept for a test's answer, where a comma lists what must all be given. */
export const answerFormsOf = (answer: string): string[] =>
  distinct([answer, ...(OPERATOR.test(answer) ? [] : splitAt(answer, /(?<= )\/(?= )/g)).flatMap(withAsides)]);
