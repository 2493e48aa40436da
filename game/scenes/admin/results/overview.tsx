// The parts of the panel that are about the whole class.
import type { VNode } from 'preact';
import { MAX_TITLE_LENGTH } from '../../../../rules/lessons/assignment.ts';
import { readableText } from '../../../../rules/questions/question.ts';
import { useText } from '../../../shell/shell.ts';
import { RAID_DESK_TEXT } from '../../../text/admin/raid.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';
import { HostButton } from '../rooms/host-button.tsx';
import { AssignButton } from '../subjects/assign-button.tsx';
import type { Picked } from './address.ts';
import { Said } from './question-parts.tsx';
import type { Pupil, Question, Results } from './results.ts';
import { useWording } from './use-wording.ts';

export function Totals({ results: { pupils, isMarked, meanMark } }: { results: Results }): VNode {
  const { totals } = useText(RESULTS_TEXT);
  const { mean } = useWording();
  const count = (isSo: (pupil: Pupil) => unknown): number => pupils.filter(isSo).length;
  return (
    <ul class="results-totals">
      <li class="raised">
        <span>
          <b>{count(({ finishedAt }) => finishedAt)}</b>/{pupils.length}
        </span>{' '}
        {totals.finished}
      </li>
      <li class="raised">
        <b>{isMarked ? mean(meanMark) : count(({ attempts, finishedAt }) => attempts > 0 && !finishedAt)}</b>{' '}
        {isMarked ? totals.mean : totals.underWay}
      </li>
      <li class="raised">
        <b>{count(({ isLate }) => isLate)}</b> {totals.late}
      </li>
    </ul>
  );
}

export function HardestList({
  questions,
  onPick,
}: {
  questions: Question[];
  onPick: (question: Question) => void;
}): VNode {
  const { share } = useWording();
  return (
    <ul class="results-hardest">
      {questions.map((question) => (
        <li key={question.id}>
          <button type="button" onClick={() => onPick(question)}>
            <b class="results-gem">{question.number}</b>
            <span>
              <Said question={question} text={readableText(question.content)} />
            </span>
            <b>{share(question.meanShare)}</b>
          </button>
        </li>
      ))}
    </ul>
  );
}

interface AnotherLookProps {
  results: Results;
  questions: Question[];
  onPick: (picked: Picked) => void;
}

export function AnotherLook({
  results: { assignment, isArchived },
  questions,
  onPick,
}: AnotherLookProps): VNode {
  const { goOver } = useText(RAID_DESK_TEXT);
  const text = useText(RESULTS_TEXT);
  return (
    <section class="results-section">
      <h2>{text.anotherLook}</h2>
      <HardestList questions={questions} onPick={({ id }) => onPick({ question: id })} />
      {!isArchived && (
        <AssignButton
          primary
          questions={questions}
          classIds={[assignment.classId]}
          title={[...text.homeworkTitle(assignment.title)].slice(0, MAX_TITLE_LENGTH).join('')}
          label={text.setAsHomework(questions.length)}
        />
      )}
      {!isArchived && (
        <HostButton
          seed={{ questionIds: questions.map(({ id }) => id), classId: assignment.classId }}
          label={goOver(questions.length)}
        />
      )}
    </section>
  );
}

export function Unfinished({ pupils, onExtend }: { pupils: Pupil[]; onExtend: (() => void) | null }): VNode {
  const text = useText(RESULTS_TEXT);
  return (
    <>
      <p class="results-unfinished">
        <b>{text.notFinished(pupils.length)}</b>
        <bdi>{pupils.map(({ givenName, name }) => givenName ?? name).join(', ')}</bdi>
      </p>
      {onExtend && (
        <Button aria-label={`${text.extend}: ${text.notFinished(pupils.length)}`} onClick={onExtend}>
          {text.extend}
        </Button>
      )}
    </>
  );
}
