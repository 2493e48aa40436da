import type { VNode } from 'preact';
import type { Verdict } from '../net/generated/operations.ts';
import { useText } from '../shell/shell.ts';
import { QUESTION_TEXT } from '../text/questions.ts';
import type { IconName } from '../ui/icon.tsx';
import type { SolutionProps } from './kind.ts';
import { viewOf } from './kinds.ts';
import { tallyOf } from './parts/attempt.ts';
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

/** A question that has ended, with its answer and explanation. */
export function Solution({ result, language, repeatsGiven }: SolutionProps): VNode {
  const view = viewOf({ kind: result.questionKind });
  const text = useText(QUESTION_TEXT);
  const tally = tallyOf(result, text);
  return (
    <>
      {tally && <p class="tally">{tally}</p>}
      <view.Solution {...{ result, language, repeatsGiven }} />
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
