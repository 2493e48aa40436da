// What was asked, given and right, once a question has ended.
import { Fragment, type VNode } from 'preact';
import { plainText } from '../../rules/questions/formatting.ts';
import { useText } from '../shell/shell.ts';
import { BATTLE_TEXT } from '../text/battle.ts';
import { QUESTION_TEXT } from '../text/questions.ts';
import type { Resolved, SolutionProps } from './kind.ts';
import { Picture } from './picture.tsx';
import { RichText } from './rich-text.tsx';

// Not a comma, which may be a decimal one.
const SEPARATOR = '; ';

export function AskedLine({ text, language }: { text: string; language: string }): VNode {
  return (
    <p class="asked" lang={language}>
      <RichText text={text} />
    </p>
  );
}

interface ShownAnswersProps {
  answers: Resolved['parts'][number]['given'];
  language: string;
  showsCaptions?: boolean;
}

export function ShownAnswers({ answers, language, showsCaptions }: ShownAnswersProps): VNode {
  return (
    <span lang={language} translate={false}>
      {answers.map(({ formattedText, imageUrl }, index) => (
        <Fragment key={index}>
          {index > 0 && (imageUrl ? ' ' : SEPARATOR)}
          {imageUrl ? (
            <span class="shown-picture">
              <Picture imageUrl={imageUrl} imageAlt={plainText(formattedText, true)} />
              {showsCaptions && <RichText text={formattedText} />}
            </span>
          ) : (
            <RichText text={formattedText} isAnswer />
          )}
        </Fragment>
      ))}
    </span>
  );
}

/** For a kind that is right or wrong as a whole. With `takesOne`, several right answers are alternatives. */
export function WholeSolution({ result, takesOne, ...props }: SolutionProps & { takesOne?: boolean }): VNode {
  const { from, to: language } = result.translation ?? { from: props.language, to: props.language };
  const { rightAnswer, yourAnswer } = useText(BATTLE_TEXT);
  const text = useText(QUESTION_TEXT);
  const { given = [], right = [], slip } = result.parts[0] ?? {};
  const { showsCaptions, isKeyHeld, verdict } = result;
  const showsGiven = verdict === 'WRONG' || (verdict === 'RIGHT' && (isKeyHeld || props.repeatsGiven));
  const Given = verdict === 'WRONG' && !isKeyHeld ? 's' : 'b';
  return (
    <>
      <AskedLine text={result.formattedQuestionText} language={from} />
      <div class="answers">
        {!isKeyHeld && (
          <span class="right">
            {takesOne && right.length > 1 ? text.anyOneRight : rightAnswer}{' '}
            <b>
              <ShownAnswers answers={right} {...{ language, showsCaptions }} />
            </b>
          </span>
        )}
        {showsGiven && (
          <span>
            {yourAnswer}{' '}
            <Given>
              <ShownAnswers answers={given} {...{ language, showsCaptions }} />
            </Given>
          </span>
        )}
      </div>
      {slip && <p class="slip">{text.slips[slip]}</p>}
    </>
  );
}
