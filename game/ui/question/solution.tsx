import type { VNode } from 'preact';
import type { ResultFragment, Verdict } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { notationOf } from '../../text/notation.ts';
import type { IconName } from '../icon.tsx';
import { RichText } from './rich-text.tsx';

export const VERDICT_ICONS: Record<Verdict, IconName> = {
  RIGHT: 'tick',
  WRONG: 'cross',
  PASSED: 'skip',
  TIMED_OUT: 'hourglass',
};

// Not a comma, which may be a decimal one.
const SEPARATOR = '; ';

function rightAnswersOf({ formattedRightAnswers, tolerances, spell }: ResultFragment): string {
  const { number } = notationOf(spell.language);
  const withTolerance = (answer: string, index: number): string =>
    tolerances[index] ? `${answer} ± ${number(tolerances[index], { maximumSignificantDigits: 12 })}` : answer;
  return formattedRightAnswers.map(withTolerance).join(SEPARATOR);
}

/** A question that has ended, with its answer and explanation. */
export function Solution({ result }: { result: ResultFragment }): VNode {
  const text = useText(BATTLE_TEXT);
  const { verdict, spell, formattedExplanation } = result;
  return (
    <>
      <p class="asked" lang={spell.language}>
        <RichText text={result.formattedQuestionText} />
      </p>
      <p class="answers">
        <span class="right">
          {text.rightAnswer}{' '}
          <b lang={spell.language}>
            <RichText text={rightAnswersOf(result)} />
          </b>
        </span>
        {verdict === 'WRONG' && (
          <span>
            {text.yourAnswer}{' '}
            <s lang={spell.language}>
              <RichText text={result.formattedGivenAnswers.join(SEPARATOR)} />
            </s>
          </span>
        )}
      </p>
      {formattedExplanation && (
        <p lang={spell.language}>
          <RichText text={formattedExplanation} />
        </p>
      )}
    </>
  );
}
