// What the game must know to show a kind of question, in any mode.
import type { RefCallback, VNode } from 'preact';
import type { Answer as AnyAnswer } from '../../rules/questions/kind.ts';
import type { Answer, ResultFragment, ScrollFragment } from '../net/generated/operations.ts';
import type { QuestionText } from '../text/questions.ts';

/** A question as a scroll shows it. */
export type Asked = Omit<
  ScrollFragment,
  'spell' | 'chosenFrom' | 'remainingMs' | 'paused' | 'interrupted' | 'isFirstTry'
>;

/** A question that has ended. */
export type Resolved = Omit<ResultFragment, 'spell' | 'points' | 'bankedMs' | 'interrupted' | 'wasCutShort'>;

/** An answer that has not been cast yet. It starts empty. */
export type Attempt = AnyAnswer;

/** BARELY_LONG is long only by a picture or a few lines, which a wide window makes room for without rearranging. */
export type Length = 'SHORT' | 'BARELY_LONG' | 'LONG';

/** Why an attempt was not cast. */
export interface Refusal {
  message: string;
  /** The place of the slot that is at fault, if one is. */
  slot?: number;
}

export interface PlayProps {
  asked: Asked;
  language: string;
  /** The element that asks the question. */
  promptId: string;
  attempt: Attempt;
  /** Null when the answer is only for show. */
  onAttempt: ((attempt: Attempt) => void) | null;
  onCast?: (answer: Answer) => void;
  /** Given only when a field is at fault, to be shown beside it. */
  refusal?: Refusal;
  /** Takes the field of a kind that `hasOneField`. */
  fieldRef?: RefCallback<HTMLElement>;
}

export interface SolutionProps {
  result: Resolved;
  language: string;
  /** What was given is shown even if it was right. */
  repeatsGiven?: boolean;
}

export interface KindView {
  /** The way to answer, under the prompt. */
  Play(props: PlayProps): VNode;
  /** What was asked, what was right and what was given. */
  Solution(props: SolutionProps): VNode;
  /** The attempt as it stands after mana's help. */
  answerOf(asked: Asked, attempt: Attempt): Answer;
  /** Whether the answer needs more room than the small scroll has. */
  isLong(asked: Asked): boolean;
  /** What a voice says after the prompt. */
  spoken(asked: Asked, language: string): string[];
  /** What of the question's text stands above the answer, where that is not all of it. */
  promptOf?(asked: Asked): string;
  /** For the plaque on the scroll. */
  title?(text: QuestionText, asked: Asked): string | null;
  /** What the button of mana's help says. */
  help?(text: QuestionText): string;
  /** Whether letters are part of the answer, and so are no shortcuts. */
  isTyped?(asked: Asked): boolean;
  /** Its field then keeps the focus. */
  hasOneField?: boolean;
  /** What a key does to the attempt, or null if it is no shortcut. */
  afterKey?(asked: Asked, attempt: Attempt, key: string): Attempt | null;
}
