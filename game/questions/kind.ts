// What the game must know to show a kind of question, in any mode.
import type { RefCallback, VNode } from 'preact';
import type { Answer as AnyAnswer } from '../../rules/questions/kind.ts';
import type { Answer, ResultFragment, ScrollFragment } from '../net/generated/operations.ts';

/** A question as a scroll shows it. */
export type Asked = Omit<ScrollFragment, 'spell' | 'chosenFrom' | 'remainingMs' | 'paused' | 'interrupted'>;

/** A question that has ended. */
export type Resolved = Omit<ResultFragment, 'spell' | 'points' | 'bankedMs' | 'interrupted'>;

/** An answer that has not been cast yet. It starts empty. */
export type Attempt = AnyAnswer;

/** BARELY_LONG is long only by a picture or a few lines, which a wide window makes room for without rearranging. */
export type Length = 'SHORT' | 'BARELY_LONG' | 'LONG';

export interface PlayProps {
  asked: Asked;
  language: string;
  /** The element that asks the question. */
  promptId: string;
  attempt: Attempt;
  /** Null when the answer is only for show. */
  onAttempt: ((attempt: Attempt) => void) | null;
  /** Why the attempt was not cast. */
  error: string | null;
  /** Takes the field of a kind that `isTyped`. */
  fieldRef?: RefCallback<HTMLElement>;
}

export interface SolutionProps {
  result: Resolved;
  language: string;
}

export interface KindView {
  /** The way to answer, under the question's text. */
  Play(props: PlayProps): VNode;
  /** What was asked, what was right and what was given. */
  Solution(props: SolutionProps): VNode;
  /** The attempt as it stands after mana's help. */
  answerOf(asked: Asked, attempt: Attempt): Answer;
  /** Whether the answer needs more room than the small scroll has. */
  isLong(asked: Asked): boolean;
  /** Whether letters are part of the answer, and so are no shortcuts. */
  isTyped(asked: Asked): boolean;
  /** What a voice says after the question's text. */
  spoken(asked: Asked, language: string): string[];
  /** What a key does to the attempt, or null if it is no shortcut. */
  afterKey?(asked: Asked, attempt: Attempt, key: string): Attempt | null;
}
