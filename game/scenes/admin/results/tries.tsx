import { Fragment, type VNode } from 'preact';
import type { MarkedPart, Shown } from '../../../../rules/questions/kind.ts';
import { shownText } from '../../../../rules/questions/question.ts';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useFigures } from '../reports/use-figures.ts';
import { acceptable, partsOf } from './answers.ts';
import { type Accept, AcceptButton, PartLabel, Said } from './question-parts.tsx';
import type { Cell, Question, Try } from './results.ts';
import { isInPart, Sign } from './signs.tsx';
import { useWording } from './use-wording.ts';

interface Answered {
  question: Question;
  onAccept: Accept;
}

function Part({
  question,
  part,
  showsKey,
  onAccept,
}: Answered & { part: MarkedPart; showsKey: boolean }): VNode {
  const text = useText(RESULTS_TEXT);
  const listOf = (all: Shown[]): VNode[] =>
    all.map((one, index) => (
      <Fragment key={index}>
        {index > 0 && ' · '}
        <Said question={question} text={shownText(one, question.language)} />
      </Fragment>
    ));
  return (
    <div class="results-given">
      <Sign state={part.isRight ? 'RIGHT_FIRST' : 'WRONG'} />
      <p>
        {part.label && (
          <>
            <span class="unseen">{part.isRight ? text.right : text.wrong}: </span>
            <PartLabel question={question} label={part.label} /> →{' '}
          </>
        )}
        {part.given.length > 0 ? listOf(part.given) : '–'}
        {showsKey && !part.isRight && (
          <small>
            {text.key}: {listOf(part.right)}
          </small>
        )}
      </p>
      <AcceptButton question={question} typed={acceptable(question, part)} onAccept={onAccept} />
    </div>
  );
}

export function OneTry({
  question,
  answer,
  isFirst,
  onAccept,
}: Answered & { answer: Try; isFirst: boolean }): VNode {
  const text = useText(RESULTS_TEXT);
  const [wording, { seconds }] = [useWording(), useFigures()];
  const { given, verdict, toldVerdict, answeredAt, tookMs, afterPause } = answer;
  const parts = partsOf(question, given);
  return (
    <li class="raised">
      <p>
        <b>{isFirst ? text.tries.first : text.tries.later}:</b>{' '}
        {isInPart(answer) ? `${text.inPart}, ${wording.share(answer.share)}` : text.verdicts[verdict]}
      </p>
      {given.length > 0 &&
        parts.map((part, place) => (
          // An answer whose option has since been reworded keeps its verdict, which the key can no longer tell.
          <Part
            key={place}
            {...{ question, onAccept }}
            part={parts.length === 1 ? { ...part, isRight: verdict === 'RIGHT' } : part}
            showsKey={isFirst}
          />
        ))}
      <p class="admin-note">
        {wording.moment(answeredAt)} · {seconds(tookMs)}
      </p>
      {afterPause && (
        <p class="results-remark">
          <Icon name="pause" /> {text.afterPause}
        </p>
      )}
      {toldVerdict && toldVerdict !== verdict && (
        <p class="results-remark">
          <Icon name="info" /> {toldVerdict === 'RIGHT' ? text.toldRight : text.toldWrong}
        </p>
      )}
    </li>
  );
}

/** Every answer of one pupil to one question. */
export function Tries({ cell, ...answered }: Answered & { cell: Cell | undefined }): VNode {
  const text = useText(RESULTS_TEXT);
  if (!cell?.tries.length)
    return <p class="admin-note">{answered.question.isLeftOut ? text.leftOut : text.states.NOT_SEEN}</p>;
  return (
    <ol class="results-tries">
      {cell.tries.map((answer, place) => (
        <OneTry key={place} {...answered} answer={answer} isFirst={place === 0} />
      ))}
    </ol>
  );
}
