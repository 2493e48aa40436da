import type { VNode } from 'preact';
import type { Verdict } from '../net/generated/operations.ts';
import type { IconName } from '../ui/icon.tsx';
import type { SolutionProps } from './kind.ts';
import { viewOf } from './kinds.ts';
import { RichText } from './rich-text.tsx';

export const VERDICT_ICONS: Record<Verdict, IconName> = {
  RIGHT: 'tick',
  WRONG: 'cross',
  PASSED: 'skip',
  TIMED_OUT: 'hourglass',
};

/** A question that has ended, with its answer and explanation. */
export function Solution({ result, language }: SolutionProps): VNode {
  const view = viewOf({ kind: result.questionKind });
  return (
    <>
      <view.Solution {...{ result, language }} />
      {result.formattedExplanation && (
        <p lang={language}>
          <RichText text={result.formattedExplanation} />
        </p>
      )}
    </>
  );
}
