import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { GoalBar } from '../../../ui/lessons/goal-bar.tsx';
import { firstTriesOf, type Tally, talliesOf } from './answers.ts';
import { type Accept, AcceptButton, PartLabel, Said } from './question-parts.tsx';
import type { Pupil, Question, Try } from './results.ts';

const MISTAKES_AT_FIRST = 6;

interface FirstAnswersProps {
  question: Question;
  pupils: Pupil[];
  onAccept: Accept;
}

function Bars({
  question,
  tallies,
  onAccept,
}: Omit<FirstAnswersProps, 'pupils'> & { tallies: Tally[] }): VNode {
  const text = useText(RESULTS_TEXT);
  const [showsAll, setShowsAll] = useState(false);
  const rare = showsAll ? [] : tallies.filter(({ accepts }) => accepts).slice(MISTAKES_AT_FIRST);
  return (
    <>
      <ul class="results-bars">
        {tallies
          .filter((tally) => !rare.includes(tally))
          .map(({ formattedText, isRight, count, accepts }) => (
            <li key={formattedText} class={isRight ? 'right' : undefined}>
              <span>
                <Said question={question} text={formattedText} />
                {isRight && (
                  <>
                    {' '}
                    <Icon name="tick" /> <span class="unseen">{text.right}</span>
                  </>
                )}
              </span>
              <AcceptButton question={question} typed={accepts} onAccept={onAccept} />
              <b>{count}</b>
              <GoalBar done={count} goal={Math.max(1, question.tried)} />
            </li>
          ))}
      </ul>
      {rare.length > 0 && (
        <Button class="plain" onClick={() => setShowsAll(true)}>
          {text.showAll(rare.length)}
        </Button>
      )}
    </>
  );
}

/** How many of these tries gave each answer, part by part. */
export function AnswerBars({
  question,
  tries,
  onAccept,
}: Omit<FirstAnswersProps, 'pupils'> & { tries: Try[] }): VNode {
  return (
    <>
      {talliesOf(question, tries).map(([part, tallies]) => (
        <div key={`${question.id} ${part}`} class="results-part">
          {part !== null && (
            <h3>
              <PartLabel question={question} label={part} />
            </h3>
          )}
          <Bars {...{ question, tallies, onAccept }} />
        </div>
      ))}
    </>
  );
}

/** What the class gave at the first try. */
export function FirstAnswers({ question, pupils, onAccept }: FirstAnswersProps): VNode {
  const text = useText(RESULTS_TEXT);
  const tries = firstTriesOf(question, pupils);
  const unanswered = tries.filter(({ given }) => given.length === 0).length;
  return (
    <>
      <p class="admin-note">
        {question.isLeftOut
          ? text.leftOut
          : question.tried > 0
            ? text.firstAnswers(question.tried)
            : text.noAnswers}
      </p>
      {!question.isLeftOut && <AnswerBars {...{ question, tries, onAccept }} />}
      {unanswered > 0 && (
        <p class="admin-note">
          {text.unanswered}: {unanswered}
        </p>
      )}
    </>
  );
}
