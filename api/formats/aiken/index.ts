import { QUESTION_FAULTS, MAX_OPTIONS } from '../../../rules/questions/faults.ts';
import { typedReaders } from '../shared/about-html.ts';
import type { ReadQuestion } from '../shared/answers.ts';
import { DESCRIPTION, NO_ANSWER_LINE, unclearAnswer } from '../shared/entry-reasons.ts';
import { inOneLanguage } from '../shared/multilang.ts';
import { questionOf } from '../shared/question-of.ts';
import { readEntries } from '../shared/read-entries.ts';
import type { Format } from '../shared/reading.ts';
import { BadEntry, type Warn } from '../shared/reasons.ts';
import { type AikenEntry, entriesOf, hasAnswerLine, OPTION, type Option } from './entries.ts';

const lettered = (name: string, options: Option[]): Option[] =>
  options.filter(({ letter }) => letter === name.toUpperCase());

const saying = (words: string, options: Option[]): Option[] =>
  options.filter(({ text }) => text.toLowerCase() === words.toLowerCase());

/** The text comes first, as `A. Machado` may be option C. None when a letter and the words after it disagree. */
function spelledOut(answer: string, options: Option[]): Option[] {
  const whole = saying(answer, options);
  const [, letter, rest = ''] = OPTION.exec(answer) ?? [];
  if (whole.length > 0 || !letter) return whole;
  const [named, said] = [lettered(letter, options), saying(rest, options)];
  if (said.length > 0) return named.filter((option) => said.includes(option));
  return /\s[a-j]\)/i.test(rest) ? [] : named;
}

/** Exams set two options side by side: `A) Venus   B) Mars`. */
function unpacked(option: Option, all: Option[]): Option[] {
  const letter = String.fromCharCode(option.letter.charCodeAt(0) + 1);
  if (letter > 'J' || lettered(letter, all).length > 0) return [option];
  const [, text, rest] = new RegExp(`^([^()]*\\s)${letter}\\)\\s*(\\S.*)$`, 'i').exec(option.text) ?? [];
  return text && rest
    ? [{ ...option, text: text.trim() }, ...unpacked({ letter, label: letter, text: rest }, all)]
    : [option];
}

/** With `a) C` and `b) A`, the answer `A` may be either. */
function byLetter(name: string, options: Option[]): Option[] {
  const named = lettered(name, options);
  if (named.some(({ label }) => label === name)) return named;
  return [...new Set([...named, ...options.filter(({ text }) => text === name)])];
}

/** The answer is `B`, `A, C`, `B) Paris` or just `Paris`. */
function rightOptions(answer: string, options: Option[]): Option[] {
  const words = answer.split(/[\s,;.()]+/).filter(Boolean);
  // "A y C": the conjunction is a letter too.
  const listed = words.filter(
    (word, index) => index !== words.length - 2 || index === 0 || !/^(y|i|and)$/.test(word),
  );
  const isLetters = listed.length > 0 && listed.every((word) => /^[a-z]$/i.test(word));
  const named = isLetters ? listed.map((name) => byLetter(name, options)) : [spelledOut(answer, options)];
  if (named.some(({ length }) => length !== 1)) throw new BadEntry(unclearAnswer(answer));
  return [...new Set(named.flat())];
}

function readEntry({ text, options: lines, answer, explanation = '' }: AikenEntry, warn: Warn): ReadQuestion {
  const options = lines.length > MAX_OPTIONS ? lines : lines.flatMap((option) => unpacked(option, lines));
  if (!text) throw new BadEntry(QUESTION_FAULTS.TEXT_EMPTY);
  if (answer === undefined) throw new BadEntry(options.length > 0 ? NO_ANSWER_LINE : DESCRIPTION);
  if (options.length < 2 || options.length > MAX_OPTIONS) throw new BadEntry(QUESTION_FAULTS.OPTION_COUNT);
  const right = rightOptions(answer, options);
  const read = typedReaders(
    text,
    options.map((option) => option.text),
  );
  const shown = options.map((option) => read.answer(option.text));
  return questionOf(
    {
      text: read.prose(text),
      answers: {
        kind: right.length > 1 ? 'MULTIPLE_CHOICE' : 'SINGLE_CHOICE',
        options: shown,
        rightAnswers: right.flatMap((option) => shown[options.indexOf(option)] ?? []),
      },
      explanation: read.prose(explanation),
    },
    warn,
  );
}

export const aiken: Format = {
  id: 'aiken',
  sniff: ({ text }) => /^[^\S\n]*\(?A ?[.)].*\n\s*\(?B ?[.)]|^ANSWER: ?[A-Z]$/im.test(text),
  async read({ text }, options) {
    if (!hasAnswerLine(text)) return null;
    const language = options.language ?? options.usualLanguage;
    // Line by line, so that lines keep their numbers.
    const chosen = text.replace(/.+/g, (line) => inOneLanguage(line, language));
    const collector = await readEntries(entriesOf(chosen), options, (entry, into) =>
      into.question(entry.line, (warn) => readEntry(entry, warn)),
    );
    return collector.reading(this.id);
  },
};
