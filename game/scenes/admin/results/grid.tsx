import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { FULL_MARK } from '../../../../rules/lessons/marks.ts';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Icon } from '../../../ui/icon.tsx';
import { GoalBar } from '../../../ui/lessons/goal-bar.tsx';
import type { Picked } from './address.ts';
import { type Column, GridTable, QuestionHeading, QuestionShare, useGridFit } from './grid-table.tsx';
import { HandedIn, LetInButton } from './handed-in.tsx';
import {
  catchwordsOf,
  type Cell,
  isWaiting,
  type Order,
  type Pupil,
  type Question,
  type Results,
  shownQuestions,
} from './results.ts';
import { isInPart, Sign } from './signs.tsx';
import { useWording } from './use-wording.ts';

/** In rem: what the names and the totals take. */
const OTHERS_WIDTH = 28;

type PupilColumn = Column<Pupil, Order['by']>;

interface GridProps {
  results: Results;
  /** Filtered and sorted. */
  pupils: Pupil[];
  order: Order;
  picked: Picked;
  onSort: (order: Order) => void;
  onPick: (picked: Picked) => void;
}

function useTotalColumns(results: Results): [PupilColumn, PupilColumn, PupilColumn] {
  const text = useText(RESULTS_TEXT);
  const wording = useWording();
  const outOfTen = (mark: string): VNode => (
    <>
      <b>{mark}</b> <small>/ {FULL_MARK}</small>
    </>
  );
  const { assignment, isArchived } = results;
  return [
    results.isMarked
      ? {
          ...{ key: 'mark', class: 'number', sorts: 'mark', header: text.mark },
          cell: ({ mark }) => (mark === null ? <small>{text.noMark}</small> : outOfTen(wording.mark(mark))),
          footer: results.meanMark !== null && outOfTen(wording.mean(results.meanMark)),
        }
      : {
          ...{ key: 'progress', class: 'progress', sorts: 'progress', header: text.progress },
          cell: ({ done, goal }) => (
            <span>
              <GoalBar done={done} goal={goal} /> {done}/{goal}
            </span>
          ),
        },
    {
      key: 'attempts',
      class: 'number quiet',
      sorts: 'attempts',
      header: text.attempts,
      cell: ({ attempts }) => attempts,
    },
    {
      ...{ key: 'handed-in', class: 'handed-in quiet', sorts: 'handedIn', header: text.handedIn },
      isStop: true,
      cell: (pupil) => (
        <>
          <HandedIn pupil={pupil} results={results} />
          {isWaiting(pupil, results) && !isArchived && (
            <LetInButton classId={assignment.classId} pupil={pupil} tabIndex={-1} />
          )}
        </>
      ),
      footer: results.meanMark !== null && text.classMean,
    },
  ];
}

function useQuestionColumns(
  { results, picked, onPick }: GridProps,
  questions: Question[],
  hasCatchwords: boolean,
): PupilColumn[] {
  const text = useText(RESULTS_TEXT);
  const wording = useWording();
  const catchwords = useMemo(
    () => (hasCatchwords ? catchwordsOf(questions) : []),
    [questions, hasCatchwords],
  );
  const cells = useMemo(
    () =>
      new Map(
        results.pupils.flatMap(({ id, cells }) => cells.map((cell) => [id + cell.questionId, cell] as const)),
      ),
    [results],
  );
  const isDrawn = results.assignment.questionCount !== null;

  function cellButton(pupil: Pupil, cell: Cell): VNode {
    const afterPause = cell.tries[0]?.afterPause;
    const share = isInPart(cell) && wording.share(cell.share);
    const state = share && cell.state === 'WRONG' ? text.inPart : text.states[cell.state];
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={[share, state, afterPause && text.afterPause].filter(Boolean).join(', ')}
        aria-current={picked.pupil === pupil.id && picked.question === cell.questionId}
        onClick={() => onPick({ pupil: pupil.id, question: cell.questionId })}
      >
        {share ? <span class="result-share">{share}</span> : <Sign state={cell.state} />}
        {afterPause && <Icon name="pause" />}
      </button>
    );
  }

  return questions.map((question, place) => {
    const { id, number, isLeftOut, meanShare } = question;
    return {
      key: id,
      class: `question ${picked.question === id ? 'picked' : ''} ${isLeftOut ? 'left-out' : ''}`,
      header: (
        <QuestionHeading
          {...{ number, question }}
          note={isLeftOut && text.leftOut}
          onPick={() => onPick({ question: id })}
        >
          {catchwords[place]}
        </QuestionHeading>
      ),
      cell(pupil) {
        const cell = cells.get(pupil.id + id);
        if (cell) return cellButton(pupil, cell);
        const isAsked = !isLeftOut && !isDrawn;
        return (
          <>
            {isAsked && <Sign state="NOT_SEEN" />}
            <span class="unseen">{isAsked ? text.states.NOT_SEEN : text.notDrawn}</span>
          </>
        );
      },
      footer: <QuestionShare share={meanShare} hasRoom={hasCatchwords} />,
    };
  });
}

export function Grid(props: GridProps): VNode {
  const { results, pupils, order, picked, onSort, onPick } = props;
  const text = useText(RESULTS_TEXT);
  const questions = useMemo(() => shownQuestions(results), [results]);
  const { box, hasCatchwords, totalsLead } = useGridFit(pupils.length, questions.length, OTHERS_WIDTH);
  const [mark, attempts, handedIn] = useTotalColumns(results);
  const asked = useQuestionColumns(props, questions, hasCatchwords);
  return (
    <div {...box}>
      <GridTable
        {...{ order, onSort }}
        groups={[{ rows: pupils }]}
        columns={totalsLead ? [mark, handedIn, ...asked, attempts] : [...asked, mark, attempts, handedIn]}
        footer={results.isMarked && text.firstTime}
        remarkOn={({ isInClass }) => !isInClass && <span class="unseen">{text.hasLeft}</span>}
        isFaint={({ isInClass }) => !isInClass}
        pickedId={picked.pupil}
        onPick={({ id }) => onPick({ pupil: id })}
      />
    </div>
  );
}
