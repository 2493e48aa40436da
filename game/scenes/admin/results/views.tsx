// What the panel shows of a question, of a pupil, and of the cell where they meet.
import type { VNode } from 'preact';
import { FULL_MARK } from '../../../../rules/lessons/marks.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';
import { useDueDate } from '../../../ui/lessons/due-date.ts';
import type { Picked } from './address.ts';
import { FirstAnswers } from './first-answers.tsx';
import { HandedIn, LetInButton } from './handed-in.tsx';
import { Asked } from './question-parts.tsx';
import { isExtended, isWaiting, type Pupil, type Question, type Results } from './results.ts';
import { Tries } from './tries.tsx';
import type { Corrections } from './use-corrections.tsx';
import { useWording } from './use-wording.ts';

interface ViewProps {
  results: Results;
  /** Null for an archived class. */
  corrections: Corrections | null;
}

export function QuestionView({ results, question, corrections }: ViewProps & { question: Question }): VNode {
  const text = useText(RESULTS_TEXT);
  return (
    <>
      <Asked question={question} />
      <FirstAnswers question={question} pupils={results.pupils} onAccept={corrections?.accept ?? null} />
      {corrections && (
        <div class="row-actions">
          {!question.isLeftOut && (
            <Button onClick={() => corrections.correct(question)}>{text.correctKey}</Button>
          )}
          <Button key="toggle" onClick={() => corrections.toggle(question)}>
            {question.isLeftOut ? text.putBack : text.leaveOut}
          </Button>
        </div>
      )}
    </>
  );
}

interface CellViewProps extends ViewProps {
  pupil: Pupil;
  question: Question;
  onPick: (picked: Picked) => void;
}

export function CellView({ pupil, question, corrections, onPick }: CellViewProps): VNode {
  const text = useText(RESULTS_TEXT);
  const cell = pupil.cells.find(({ questionId }) => questionId === question.id);
  return (
    <>
      <h3>{text.question(question.number)}</h3>
      <Asked question={question} />
      <Tries question={question} cell={cell} onAccept={corrections?.accept ?? null} />
      <div class="row-actions">
        <Button onClick={() => onPick({ pupil: pupil.id })}>{text.allAnswers}</Button>
        <Button onClick={() => onPick({ question: question.id })}>{text.wholeClass}</Button>
      </div>
    </>
  );
}

interface PupilViewProps extends ViewProps {
  pupil: Pupil;
  onExtend: () => void;
  onHistory: () => void;
}

/** All that a mark rests on. */
export function PupilView({ results, pupil, corrections, onExtend, onHistory }: PupilViewProps): VNode {
  const text = useText(RESULTS_TEXT);
  const [wording, { number }, day] = [useWording(), useNotation(), useDueDate()];
  const { mark, cells, schoolId, finishedAt, isInClass } = pupil;
  const earned = cells.reduce((sum, { share }) => sum + share, 0);
  const changes = results.changes.filter(({ pupilId }) => pupilId === pupil.id);
  const answered = results.questions.flatMap((question) => {
    const cell = cells.find(({ questionId }) => questionId === question.id);
    return cell ? { question, cell } : [];
  });
  const waits = isWaiting(pupil, results);
  return (
    <>
      {mark !== null && (
        <p class="results-mark">
          <b>{wording.mark(mark)}</b> / {FULL_MARK}{' '}
          <small>{text.earned(number(earned, { maximumFractionDigits: 2 }), cells.length)}</small>
        </p>
      )}
      <ul class="results-facts">
        {schoolId && (
          <li>
            {text.schoolId}: <bdi>{schoolId}</bdi>
          </li>
        )}
        <li>
          {text.handedIn}: {finishedAt && `${wording.moment(finishedAt)} `}
          {(!finishedAt || pupil.isLate) && <HandedIn pupil={pupil} results={results} />}
        </li>
        <li>
          {text.attempts}: {pupil.attempts}
        </li>
        {isExtended(pupil, results) && <li>{text.extendedTo(day(pupil.dueAt))}</li>}
        {!isInClass && <li>{text.hasLeft}</li>}
        {waits && <li>{text.waitingNote}</li>}
      </ul>
      <div class="row-actions">
        {corrections && waits && (
          <LetInButton class="button" classId={results.assignment.classId} pupil={pupil} />
        )}
        {corrections && isInClass && <Button onClick={onExtend}>{text.extend}</Button>}
        {changes.length > 0 && (
          <Button onClick={onHistory}>
            {text.history} ({changes.length})
          </Button>
        )}
      </div>
      {answered.map(({ question, cell }) => (
        <div key={question.id} class="results-answered">
          <h3>{text.question(question.number)}</h3>
          <Asked question={question} />
          <Tries question={question} cell={cell} onAccept={corrections?.accept ?? null} />
        </div>
      ))}
    </>
  );
}
