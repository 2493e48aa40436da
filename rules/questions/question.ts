import type { Level } from '../level.ts';
import { type Fault, MAX_PASSAGE_LENGTH, textFault, tidy } from './faults.ts';
import { escapeText, formattedForm, plainText, sameness } from './formatting.ts';
import type { Asked, Kind, Response, Shown, Written } from './kind.ts';
import { type ChoiceBody, multipleChoice, singleChoice } from './kinds/choice.ts';
import { gaps, type GapsBody } from './kinds/gaps.ts';
import { match, type MatchBody } from './kinds/match.ts';
import { number, type NumberBody } from './kinds/number.ts';
import { order, type OrderBody } from './kinds/order.ts';
import { text, type TextBody } from './kinds/text.ts';
import type { Sound } from './sound.ts';
import type { Memory } from './memory.ts';
import { authorsKey, keyInLanguage } from './numbers.ts';

const KINDS = {
  SINGLE_CHOICE: singleChoice,
  MULTIPLE_CHOICE: multipleChoice,
  TEXT: text,
  NUMBER: number,
  ORDER: order,
  MATCH: match,
  GAPS: gaps,
};

export type QuestionKind = keyof typeof KINDS;
export const QUESTION_KINDS = Object.keys(KINDS) as QuestionKind[];

/** Only its own kind looks inside one. */
export type Body = ReturnType<(typeof KINDS)[QuestionKind]['bodyOf']>;

/** Every field of every kind. Kinds that mean the same share a name. */
export type WholeBody = Required<ChoiceBody & TextBody & NumberBody & OrderBody & MatchBody & GapsBody>;

const BLANK_BODY: WholeBody = {
  options: [],
  rightAnswers: [],
  tolerances: [],
  ...{ unit: null, mustBeSimplified: false },
  ...{ caseCounts: false, isExact: false, accentsOptional: false, hasWildcards: false },
  ...{ keepsOrder: false, anyOneRight: false, optionImageIds: [], showsCaptions: false },
  ...{ pairs: [], gaps: [], spares: [], translation: null },
};

/** What is asked and what is right, wherever the question comes from. */
export interface QuestionContent extends Asked<Body> {
  kind: QuestionKind;
  explanation: string | null;
  /** Formatted text to read first. Questions of a subject share it by having the same. */
  passage?: string | null;
}

/** A question as people write it, with its body's fields beside the rest. */
export interface WrittenQuestion extends Written<WholeBody> {
  kind: QuestionKind;
  formatted?: boolean | null;
  text: string;
  explanation?: string | null;
  passage?: string | null;
}

/** The same, tidied. */
export type WholeQuestion = Omit<QuestionContent, 'body'> &
  Pick<WholeBody, 'options' | 'rightAnswers' | 'tolerances'> &
  Partial<WholeBody>;

/** All that a player was shown or is told afterwards. An answer keeps it. */
export interface QuestionVersion extends QuestionContent {
  questionId: string;
  language: string;
  image: { id: string; alt: string } | null;
  sound?: Sound | null;
}

/** A game's own copy of a question, which later edits to the bank do not reach. */
export interface Card extends QuestionVersion {
  subject: string;
  subjectId: string;
  level: Level;
  /** Null when the level sets it. */
  damage: number | null;
  /** The player's schedule for it when it was drawn, so that saving an answer needs no read. */
  memory?: Memory | null;
}

export type Verdict = 'RIGHT' | 'WRONG' | 'PASSED' | 'TIMED_OUT';

/** How a question ended for a player. */
export interface Judgement {
  verdict: Verdict;
  response: Response;
  /** How much of it was right, from 0 to 1. */
  share: number;
}

export const kindOf = ({ kind }: { kind: QuestionKind }): Kind<Body> => KINDS[kind];

export const contentOf = (written: WrittenQuestion): QuestionContent => ({
  kind: written.kind,
  formatted: written.formatted ?? false,
  text: tidy(written.text),
  explanation: tidy(written.explanation ?? '') || null,
  passage: tidy(written.passage ?? '') || null,
  body: kindOf(written).bodyOf(written),
});

export const wholeBodyOf = ({ body }: QuestionContent): WholeBody => ({ ...BLANK_BODY, ...body });

export function writtenOf(question: QuestionContent): WholeQuestion {
  const { kind, formatted, text, explanation, passage } = question;
  return { kind, formatted, text, explanation, passage, ...wholeBodyOf(question) };
}

/** The question with each of its number keys rewritten. */
export function withNumberKeys<Question extends WrittenQuestion>(
  question: Question,
  rewrite: (key: string) => string,
): Question {
  const rewritten = <One extends Pick<WrittenQuestion, 'rightAnswers'> & { kind: string }>(one: One): One =>
    one.kind === 'NUMBER' ? { ...one, rightAnswers: one.rightAnswers?.map(rewrite) } : one;
  return question.kind === 'GAPS'
    ? { ...question, gaps: question.gaps?.map(rewritten) }
    : rewritten(question);
}

export function numberKeysOf(question: WrittenQuestion): string[] {
  const all = question.kind === 'GAPS' ? (question.gaps ?? []) : [question];
  return all.flatMap(({ kind, rightAnswers }) => (kind === 'NUMBER' && rightAnswers) || []);
}

/** After an edit: a number key that it had `before` keeps its value, whatever it looks like, and a new one is read by language. */
export function withSettledKeys<Question extends WrittenQuestion>(
  question: Question,
  before: WrittenQuestion | null,
  language: string,
): Question {
  const kept = before ? numberKeysOf(before) : [];
  return withNumberKeys(question, (key) => (kept.includes(key) ? key : authorsKey(key, language)));
}

/** The first reason why a question cannot be played. Every way into the bank goes through this. */
export function questionFault(question: QuestionContent): Fault | null {
  const { formatted, text, explanation } = question;
  return (
    textFault('text', [text]) ??
    (plainText(text, formatted).trim() === '' ? ['TEXT_EMPTY', 'text'] : null) ??
    textFault('explanation', [explanation ?? '']) ??
    textFault('passage', [question.passage ?? ''], [MAX_PASSAGE_LENGTH, 'PASSAGE_TOO_LONG']) ??
    kindOf(question).fault(question)
  );
}

/** Whether a right answer is all that it lacks. It can then be kept as a draft. */
export const lacksOnlyKey = (fault: Fault | null): boolean =>
  fault?.[0] === 'NO_RIGHT_ANSWER' && fault[1] === 'rightAnswers';

/** What keeps a question out of play, though it is in the bank. */
export interface Lacks {
  /** The name of an image that it needs. */
  missingImage: string | null;
  /** The name of a sound, video, frame or equation that it needs. */
  missingMedia?: string | null;
  /** It has no right answer yet. */
  awaitsKey?: boolean;
}

export const isDraft = ({ missingImage, missingMedia, awaitsKey }: Lacks): boolean =>
  Boolean(missingImage || missingMedia || awaitsKey);

/** The same for two questions that ask and accept the same, whatever their explanations. */
export const identityOf = (question: QuestionContent): unknown[] => [
  question.kind,
  sameness(formattedForm(question.text, question.formatted)),
  sameness(question.passage ?? ''),
  kindOf(question).identity(question),
];

/** Its text where it is not played, as formatted text. */
export function readableText(question: Pick<QuestionContent, 'kind' | 'text' | 'formatted'>): string {
  const text = formattedForm(question.text, question.formatted);
  return kindOf(question).readable?.(text) ?? text;
}

/** A right number is written in the question's language, with its tolerance and unit. */
export function shownText({ text, measure }: Shown, language: string): string {
  if (!measure) return text;
  const { tolerance, unit } = measure;
  const margin = tolerance > 0 && `± ${keyInLanguage(String(Number(tolerance.toPrecision(12))), language)}`;
  return [keyInLanguage(text, language), margin, escapeText(unit ?? '')].filter(Boolean).join(' ');
}

/** A response or a key to be read, as formatted text. */
export const linesOf = (question: QuestionContent, response: Response): string[] =>
  response.map(({ text, part }) => (kindOf(question).namesParts ? `${part} → ${text}` : text));

export const plainLinesOf = (question: QuestionContent, response: Response): string[] =>
  linesOf(question, response).map((line) => plainText(line, true));

export function versionOf(card: Card): QuestionVersion {
  const { questionId, kind, formatted, text, body, explanation, language, image, passage, sound } = card;
  return {
    questionId,
    kind,
    formatted,
    text,
    body,
    explanation,
    language,
    image,
    ...(passage && { passage }),
    ...(sound && { sound }),
  };
}

export const keyOf = (question: QuestionContent): Response => kindOf(question).key(question);

export function judge(question: QuestionContent, response: Response): Judgement {
  const parts = kindOf(question).mark(question, response);
  const share = parts.filter(({ isRight }) => isRight).length / parts.length;
  return { verdict: share === 1 ? 'RIGHT' : 'WRONG', response, share };
}

export const unanswered = (verdict: 'PASSED' | 'TIMED_OUT'): Judgement => ({
  verdict,
  response: [],
  share: 0,
});
