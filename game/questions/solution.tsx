import type { VNode } from 'preact';
import type { Verdict } from '../net/generated/operations.ts';
import { useText } from '../shell/shell.ts';
import { QUESTION_TEXT, type QuestionText } from '../text/questions.ts';
import type { IconName } from '../ui/icon.tsx';
import type { Resolved, SolutionProps } from './kind.ts';
import { viewOf } from './kinds.ts';
import { Passage } from './passage.tsx';
import { RichText } from './rich-text.tsx';
import './solution.css';
import { Listening } from './sound-player.tsx';

export const VERDICT_ICONS: Record<Verdict, IconName> = {
  RIGHT: 'tick',
  WRONG: 'cross',
  PASSED: 'skip',
  TIMED_OUT: 'hourglass',
};

/** How many parts were right, for an answer that had several. */
export function tallyOf({ parts, share, verdict }: Resolved, text: QuestionText): string | null {
  const wasCast = verdict === 'RIGHT' || verdict === 'WRONG';
  return wasCast && parts.length > 1 ? text.partsRight(Math.round(share * parts.length), parts.length) : null;
}

/** A question that has ended, with its answer and explanation. */
export function Solution({ result, language }: SolutionProps): VNode {
  const view = viewOf({ kind: result.questionKind });
  const text = useText(QUESTION_TEXT);
  const tally = tallyOf(result, text);
  return (
    <>
      {tally && <p class="tally">{tally}</p>}
      <view.Solution {...{ result, language }} />
      <Listening to={result} language={language} />
      {result.formattedExplanation && (
        <p lang={language}>
          <RichText text={result.formattedExplanation} />
        </p>
      )}
      {result.formattedPassage && <Passage text={result.formattedPassage} language={language} />}
    </>
  );
}
