import type { VNode } from 'preact';
import { useText } from '../shell/shell.ts';
import { BATTLE_TEXT } from '../text/battle.ts';
import { notationOf } from '../text/notation.ts';
import type { SolutionProps } from './kind.ts';
import { RichText } from './rich-text.tsx';

// Not a comma, which may be a decimal one.
const SEPARATOR = '; ';

function rightAnswersOf({ result: { formattedRightAnswers, tolerances }, language }: SolutionProps): string {
  const { number } = notationOf(language);
  const withTolerance = (answer: string, index: number): string =>
    tolerances[index] ? `${answer} ± ${number(tolerances[index], { maximumSignificantDigits: 12 })}` : answer;
  return formattedRightAnswers.map(withTolerance).join(SEPARATOR);
}

/** For a kind that is right or wrong as a whole. */
export function WholeSolution({ result, language }: SolutionProps): VNode {
  const text = useText(BATTLE_TEXT);
  return (
    <>
      <p class="asked" lang={language}>
        <RichText text={result.formattedQuestionText} />
      </p>
      <p class="answers">
        <span class="right">
          {text.rightAnswer}{' '}
          <b lang={language}>
            <RichText text={rightAnswersOf({ result, language })} />
          </b>
        </span>
        {result.verdict === 'WRONG' && (
          <span>
            {text.yourAnswer}{' '}
            <s lang={language}>
              <RichText text={result.formattedGivenAnswers.join(SEPARATOR)} />
            </s>
          </span>
        )}
      </p>
    </>
  );
}
