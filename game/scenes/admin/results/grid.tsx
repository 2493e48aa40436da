import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FULL_MARK, gaveTrouble } from '../../../../rules/lessons/marks.ts';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Icon } from '../../../ui/icon.tsx';
import { GoalBar } from '../../../ui/lessons/goal-bar.tsx';
import type { Picked } from './address.ts';
import { HandedIn, LetInButton } from './handed-in.tsx';
import {
  catchwordsOf,
  type Cell,
  isWaiting,
  type Order,
  plainWording,
  type Pupil,
  type Question,
  type Results,
  shownQuestions,
} from './results.ts';
import { isInPart, Sign } from './signs.tsx';
import { useGridKeys } from './use-grid-keys.ts';
import { useWording } from './use-wording.ts';

/** In rem: what the names and the totals take, and a question with its catchword and without. */
const WIDTHS = { others: 28, named: 2.8, numbered: 2.4 };
/** In rem: what the names may take of the room that the questions do not need. */
const LONG_NAMES = 5;

interface GridProps {
  results: Results;
  /** Filtered and sorted. */
  pupils: Pupil[];
  order: Order;
  picked: Picked;
  onSort: (order: Order) => void;
  onPick: (picked: Picked) => void;
}

/** Holds the grid, and knows its own width in rem. */
export function Grid(props: GridProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void =>
      setWidth(
        (box.current?.offsetWidth ?? 0) / parseFloat(getComputedStyle(document.documentElement).fontSize),
      );
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const questions = useMemo(() => shownQuestions(props.results), [props.results]);
  const room = (width - WIDTHS.others) / questions.length;
  const spare = Math.min(LONG_NAMES, Math.max(0, width - WIDTHS.others - WIDTHS.named * questions.length));
  return (
    <div
      class="results-grid"
      ref={box}
      style={{
        '--rows': props.pupils.length,
        '--spare': `${spare}rem`,
        '--question-width': `${100 / questions.length}%`,
      }}
    >
      <GridTable
        {...props}
        questions={questions}
        hasCatchwords={room >= WIDTHS.named}
        marksLead={room < WIDTHS.numbered}
      />
    </div>
  );
}

interface Column {
  key: string;
  class: string;
  /** Makes its heading sort the rows. */
  sorts?: Order['by'];
  header: ComponentChildren;
  cell: (pupil: Pupil) => ComponentChildren;
  footer?: ComponentChildren;
}

interface GridTableProps extends GridProps {
  questions: Question[];
  hasCatchwords: boolean;
  /** Where the questions run out of sight, the marks come before them. */
  marksLead: boolean;
}

function useTotalColumns(results: Results): [Column, Column, Column] {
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

function useQuestionColumns({ results, questions, hasCatchwords, picked, onPick }: GridTableProps): Column[] {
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
    const { id, number, isLeftOut, meanShare, language } = question;
    const isTrouble = gaveTrouble(question);
    return {
      key: id,
      class: `question ${picked.question === id ? 'picked' : ''} ${isLeftOut ? 'left-out' : ''}`,
      header: (
        <button
          type="button"
          tabIndex={-1}
          title={plainWording(question)}
          onClick={() => onPick({ question: id })}
        >
          <b aria-hidden="true">{number}</b>
          <span class="unseen">
            {text.question(number)} {isLeftOut && text.leftOut}
          </span>
          {catchwords[place] && (
            <small lang={language} translate={false}>
              {catchwords[place]}
            </small>
          )}
        </button>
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
      footer: (
        <b class={isTrouble ? 'trouble' : undefined}>
          {isTrouble && hasCatchwords && <Icon name="warning" />}
          {wording.share(meanShare)}
        </b>
      ),
    };
  });
}

function GridTable(props: GridTableProps): VNode {
  const { results, pupils, order, picked, marksLead, onSort, onPick } = props;
  const text = useText(RESULTS_TEXT);
  const table = useRef<HTMLTableElement>(null);
  const keys = useGridKeys(table);
  const [[mark, attempts, handedIn], questions] = [useTotalColumns(results), useQuestionColumns(props)];
  const columns = marksLead
    ? [mark, handedIn, ...questions, attempts]
    : [...questions, mark, attempts, handedIn];

  function heading({ key, class: kind, sorts, header }: Omit<Column, 'cell'>): VNode {
    const isSorted = sorts === order.by;
    return (
      <th
        key={key}
        scope="col"
        class={kind}
        aria-sort={isSorted ? (order.isDown ? 'descending' : 'ascending') : undefined}
      >
        {sorts ? (
          <button
            type="button"
            tabIndex={-1}
            onClick={() => onSort({ by: sorts, isDown: isSorted && !order.isDown })}
          >
            {header} {isSorted && <Icon name="chevron" />}
          </button>
        ) : (
          header
        )}
      </th>
    );
  }

  return (
    <table ref={table} role="grid" aria-label={text.results} aria-readonly {...keys}>
      <thead>
        <tr>
          {heading({ key: 'pupil', class: 'pupil', sorts: 'pupil', header: text.pupil })}
          {columns.map(heading)}
        </tr>
      </thead>
      <tbody>
        {pupils.map((pupil) => (
          <tr key={pupil.id} class={picked.pupil === pupil.id ? 'picked' : undefined}>
            <th scope="row" class={pupil.isInClass ? 'pupil' : 'pupil has-left'}>
              <button
                type="button"
                tabIndex={-1}
                title={pupil.listedName}
                onClick={() => onPick({ pupil: pupil.id })}
              >
                <bdi>{pupil.listedName}</bdi>
                {pupil.tag && <small>{pupil.tag}</small>}
                {!pupil.isInClass && <span class="unseen">{text.hasLeft}</span>}
              </button>
            </th>
            {columns.map(({ key, class: kind, cell }) => (
              <td key={key} class={kind} tabIndex={key === 'handed-in' ? -1 : undefined}>
                {cell(pupil)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      {results.isMarked && (
        <tfoot>
          <tr>
            <th scope="row" class="pupil">
              {text.firstTime}
            </th>
            {columns.map(({ key, class: kind, footer }) => (
              <td key={key} class={kind}>
                {footer}
              </td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
