// `Question?  answer`, on one line.
import { truthNamed } from '../../questions/words.ts';
import type { Styled } from '../styled.ts';
import { asks, BLANK, isSentence, ORDER, TRUE_OR_FALSE, wordCount } from '../wording.ts';

export interface InlineAnswer {
  question: Styled;
  answer: Styled;
  /** False when it may as well be the end of the question. */
  isSure: boolean;
  /** Between brackets, where a hint would be too. */
  isBracketed?: boolean;
}

/** Finds in a line the sign that the text uses throughout to part its two columns. */
export type Separator = (text: string) => [end: number, start: number] | null;

const LONGEST_GUESS = 6;
const LONGEST_LINE = 1_000;
const SUM = /^[^\p{L}=]*\d(?:[^\p{L}=]|x(?= ?\d))*$/u;
const NUMBER = /^[-−]?\d[\d.,/ ]*(?: ?[%€°]| \p{L}{1,3}[²³]?)?$/u;
const TRUTH_FIRST = /^(?:[([_]+ ?(\p{L}{1,10}) ?[)\]_]+|([VFTC])\t)\s*/u;
/** What an exercise puts between brackets to be changed or chosen from: a verb's infinitive, a pronoun, `a / an`. */
const HINT =
  /\/|^(?:to |not |no )|^\p{Ll}*(?:[aeií]r|re)(?:-?se)?$|^(?:be|have|do|go|get|make|take|see|come|eat|play|run|say|write|read|work|live|like|watch|study|buy|drink|sleep|swim|know|speak|walk|give|think|want|good|bad|big|tall|I|you|he|she|it|we|they)$/u;

/** Where the question ends and the answer begins, if at all. */
type Cut = [end: number, start: number, isSure: boolean];

function lastMatch(text: string, pattern: RegExp): [number, number] | null {
  const found = [...text.matchAll(pattern)].at(-1);
  return found ? [found.index, found.index + found[0].length] : null;
}

const isShort = (answer: string): boolean => wordCount(answer) <= LONGEST_GUESS;
/** `Paris.` is an answer, and `Think before you write.` is not. */
const isTerse = (answer: string): boolean =>
  isShort(answer) &&
  !(isSentence(answer) && wordCount(answer) > 2) &&
  !/\p{Ll}{2}[.!] \p{Lu}\p{Ll}* \p{Ll}/u.test(answer);

function atTab(text: string): Cut | null {
  const [end, start] = lastMatch(text, /\t+/g) ?? [];
  return end && start && text.indexOf('\t') === end ? [end, start, true] : null;
}

function afterQuestionMark(text: string): Cut | null {
  const end = lastMatch(text, /\?["”»]?/g)?.[1];
  if (!end) return null;
  const [gap = '', sign] = /^\s*(?:(-{1,2}>|=>|[→⇒➔=|;:,]|[-–—]{1,3}(?=\s))\s*)?/.exec(text.slice(end)) ?? [];
  const answer = text.slice(end + gap.length);
  const isSure =
    Boolean(sign) ||
    NUMBER.test(answer) ||
    (answer.length > 1 && truthNamed(answer) !== null) ||
    (gap.length > 1 && isTerse(answer));
  return (gap || isSure) && (isSure || gap.length > 1 || isTerse(answer))
    ? [end, end + gap.length, isSure]
    : null;
}

function atWideGap(text: string): Cut | null {
  const [end, start] = lastMatch(text, /(?<! ) {2,}(?:(?:[-–—=→]|->) )?/g) ?? [];
  if (!end || !start || !isTerse(text.slice(start))) return null;
  const before = text.slice(0, end);
  return [end, start, isSentence(before) || asks(before) || NUMBER.test(text.slice(start))];
}

function afterSum(text: string): Cut | null {
  const at = text.lastIndexOf('=');
  const sum = text.slice(0, at).replace(/^\p{L}[\p{L} ]{2,}:? /u, '');
  return at > 0 && SUM.test(sum) && NUMBER.test(text.slice(at + 1).trim()) ? [at + 1, at + 1, true] : null;
}

function atArrow(text: string): Cut | null {
  const [end, start] = lastMatch(text, / (?:-{1,2}>|=>|[→⇒➔]) /g) ?? [];
  return end && start && isShort(text.slice(start)) ? [end, start, isSentence(text.slice(0, end))] : null;
}

/** After a full stop: a truth, a number, or a few words that are no sentence themselves. */
function afterSentence(text: string): Cut | null {
  const [stop, start] = lastMatch(text, /[.!:] (?:[-–—] )?|(?<=\S) [-–—] (?=\p{L}+\.?$)/gu) ?? [];
  if (!stop || !start) return null;
  const [end, answer] = [text[stop] === ' ' ? stop : stop + 1, text.slice(start).replace(/\.$/, '')];
  if (truthNamed(answer) !== null) return [end, start, answer.length > 1 || /^[VFT]/.test(answer)];
  if (text[stop] === ':' || text[stop] === ' ') return null;
  const isUnfinished =
    wordCount(answer) <= 3 &&
    !isSentence(text) &&
    /(?:\p{L}{4}|\p{Ll}{3}|\d|\.\.)\.$/u.test(text.slice(end - 5, end));
  const isSetApart = start - stop > 2 || isUnfinished || BLANK.test(text.slice(0, end));
  return NUMBER.test(answer) || (isSetApart && isTerse(answer)) ? [end, start, false] : null;
}

function bracketed(text: Styled, shielded: string): InlineAnswer | null {
  const at = Math.max(shielded.lastIndexOf(' ('), shielded.lastIndexOf(' ['), shielded.lastIndexOf('\t('));
  if (at < 1 || !/^[^()[\]]+[)\]]\.?$/.test(shielded.slice(at + 2))) return null;
  const [question, answer] = [
    text.slice(0, at).trim(),
    text.slice(at + 2, shielded.endsWith('.') ? -2 : -1).trim(),
  ];
  if (truthNamed(answer.text) !== null)
    return { question, answer, isSure: !question.text.endsWith('?') || answer.text.length > 1 };
  const isClosed = asks(question.text) && (isSentence(question.text) || /[_=]$/.test(question.text));
  const isHint =
    (HINT.test(answer.text) && !NUMBER.test(answer.text)) ||
    /^(?:in|en|amb|con|with|hint|pista|see|vegeu|ver|p\.|e\.g\.)[ :]/i.test(answer.text);
  return isClosed && !isHint && isShort(answer.text)
    ? { question, answer, isSure: false, isBracketed: true }
    : null;
}

/** More of the question, a line to write on, or another format's syntax. */
const isNoAnswer = (answer: string): boolean =>
  !/[\p{L}\p{N}ǂ]|^[<>=+-]$/u.test(answer) ||
  /[?\t]|^[{[]|^\(.*\)$/.test(answer) ||
  asks(answer) ||
  (ORDER.test(answer) && answer.includes(' ')) ||
  TRUE_OR_FALSE.test(answer);

export function inlineAnswerOf(text: Styled, separator?: Separator): InlineAnswer | null {
  if (text.text.length > LONGEST_LINE) return null;
  const [prefix, inBrackets, beforeTab] = TRUTH_FIRST.exec(text.text) ?? [];
  const truth = inBrackets ?? beforeTab;
  if (prefix && truth && truthNamed(truth) !== null) {
    const at = prefix.indexOf(truth);
    return { question: text.slice(prefix.length), answer: text.slice(at, at + truth.length), isSure: true };
  }
  const { shielded } = text;
  const atSeparator = (whole: string): Cut | null => {
    const cut = separator?.(whole);
    return cut ? [...cut, true] : null;
  };
  for (const find of [atTab, afterQuestionMark, afterSum, atWideGap, atArrow, afterSentence, atSeparator]) {
    const [end, start, isSure = false] = find(shielded) ?? [];
    if (!end || !start || isNoAnswer(shielded.slice(start).trim()) || shielded.includes('?', start)) continue;
    return { question: text.slice(0, end).trim(), answer: text.slice(start).trim(), isSure };
  }
  const found = bracketed(text, shielded);
  return found && !isNoAnswer(found.answer.text) ? found : null;
}
