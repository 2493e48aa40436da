// How each slot was marked.
import type { VNode } from 'preact';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import { Icon } from '../../ui/icon.tsx';
import type { SolutionProps } from '../kind.ts';
import { RichText } from '../rich-text.tsx';
import { AskedLine, ShownAnswers } from '../shown.tsx';

/** A tick and what was given, or a cross, what was given struck out and what was right. With its key held, only what was given. */
export function Marked({ result, language, place }: SolutionProps & { place: number }): VNode | null {
  const text = useText(QUESTION_TEXT);
  const { rightAnswer } = useText(BATTLE_TEXT);
  const part = result.parts[place];
  if (!part) return null;
  const { given, right, isRight, slip } = part;
  if (result.isKeyHeld)
    return (
      <span class="marked">
        {given.length > 0 ? (
          <b>
            <ShownAnswers answers={given} language={language} />
          </b>
        ) : (
          <i>{text.leftEmpty}</i>
        )}
      </span>
    );
  const wasCast = result.parts.some((one) => one.given.length > 0);
  return (
    <span class={`marked ${isRight ? 'is-right' : wasCast ? 'is-wrong' : ''}`}>
      {wasCast && (
        <span class="seal">
          <Icon name={isRight ? 'tick' : 'cross'} />
        </span>
      )}
      {wasCast && <span class="unseen">{isRight ? text.isRight : text.isWrong} </span>}
      {wasCast && !isRight && (
        <>
          {given.length > 0 ? (
            <s>
              <ShownAnswers answers={given} language={language} />
            </s>
          ) : (
            <i>{text.leftEmpty}</i>
          )}
          <span class="unseen">. {rightAnswer} </span>
          <span aria-hidden="true"> → </span>
        </>
      )}
      <b class="right">
        <ShownAnswers answers={isRight ? given : right} language={language} />
      </b>
      {slip && <small class="slip"> ({text.slips[slip]})</small>}
    </span>
  );
}

/** Parts that are not marked could be taken for the key. */
export function WhoseParts({ result }: Pick<SolutionProps, 'result'>): VNode | null {
  const { yourAnswer } = useText(BATTLE_TEXT);
  return result.isKeyHeld ? <p>{yourAnswer}</p> : null;
}

/** For a kind whose slots are a list: each under its label. */
export function ListSolution({ result, language }: SolutionProps): VNode {
  return (
    <>
      <AskedLine text={result.formattedQuestionText} language={language} />
      <WhoseParts result={result} />
      <dl class="marked-list">
        {result.parts.map(({ formattedLabel }, place) => (
          <div key={place}>
            <dt lang={language}>
              <RichText text={formattedLabel ?? ''} isAnswer />
            </dt>
            <dd>
              <Marked {...{ result, language, place }} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
