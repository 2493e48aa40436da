// The sheets of marks: a header, and a row for each pupil. No row of totals, which a gradebook would take for a pupil.
import type { Calendar } from '../../../rules/calendar.ts';
import { FULL_MARK } from '../../../rules/lessons/marks.ts';
import type { Cell } from '../../formats/write-table.ts';
import type { AssignmentResults, PupilResult } from '../../generated/schema.ts';
import type { Person } from './people.ts';
import type { Words } from './words.ts';

type Outcome = Pick<PupilResult, 'mark' | 'isLate' | 'attempts'> & { finishedAt: Date | number | null };

/** One assignment, with the outcome of each pupil who has begun it. */
export interface MarkedWork {
  title: string;
  outcomes: Map<string, Outcome>;
}

/** Only letters and digits, which every system allows. */
export const fileNameOf = (...parts: string[]): string =>
  (parts.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');

export type Column<Row> = [header: string, cell: (row: Row) => Cell];

export const tableOf = <Row>(rows: Row[], columns: Column<Row>[]): Cell[][] => [
  columns.map(([header]) => header),
  ...rows.map((row) => columns.map(([, cell]) => cell(row))),
];

export const personColumns = (
  words: Words,
): Column<Pick<Person, 'name' | 'givenName' | 'surnames' | 'schoolId'>>[] => [
  [words.schoolId, ({ schoolId }) => schoolId],
  [words.surnames, ({ surnames }) => surnames],
  [words.name, ({ givenName, name }) => givenName ?? name],
];

function stateOf(
  { isAdmitted }: Person,
  outcome: Outcome | undefined,
  isMarked = true,
): keyof Words['states'] {
  if (outcome?.finishedAt) return 'FINISHED';
  if (outcome?.attempts) return 'UNDER_WAY';
  return isMarked && !isAdmitted ? 'WAITING' : 'NOT_STARTED';
}

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));

/** Everything about one assignment, with what each question earned. */
export function resultsTable(results: AssignmentResults, words: Words, calendar: Calendar): Cell[][] {
  const { assignment, pupils, questions } = results;
  const isMarked = assignment.mode !== 'COUNT';
  const markColumn: Column<PupilResult> = [`${assignment.title} (0-${FULL_MARK})`, ({ mark }) => mark];
  const shareOf = ({ cells }: PupilResult, id: string): Cell => {
    const cell = cells.find(({ questionId }) => questionId === id);
    return cell && cell.state !== 'NOT_SEEN' ? rounded(cell.share, 4) : null;
  };
  const momentOf = (at: Date): string => `${calendar.dateAt(at.getTime())} ${calendar.timeAt(at.getTime())}`;
  return tableOf<PupilResult>(pupils, [
    ...personColumns(words),
    ...(isMarked ? [markColumn] : []),
    [words.late, ({ isLate }) => (isLate ? words.yes : null)],
    [words.state, (pupil) => words.states[stateOf(pupil, pupil, isMarked)]],
    [words.due, ({ dueAt }) => momentOf(dueAt)],
    [words.handedIn, ({ finishedAt }) => finishedAt && momentOf(finishedAt)],
    [words.done, ({ done }) => done],
    [words.goal, ({ goal }) => goal],
    [words.attempts, ({ attempts }) => attempts],
    ...questions.flatMap(({ id, isLeftOut }, place): Column<PupilResult>[] =>
      isLeftOut ? [] : [[`${words.question} ${place + 1}`, (pupil) => shareOf(pupil, id)]],
    ),
  ]);
}

function remarksOf(person: Person, outcome: Outcome | undefined, words: Words): string {
  if (!outcome && !person.isInClass) return '';
  const state = stateOf(person, outcome);
  return [outcome?.isLate && words.late, state !== 'FINISHED' && words.states[state]]
    .filter(Boolean)
    .join('. ');
}

/** Each assignment's mark on each scale, and then who was late or did not finish. */
export const marksTable = (
  people: Person[],
  works: MarkedWork[],
  words: Words,
  scales = [FULL_MARK],
): Cell[][] =>
  tableOf(people, [
    ...personColumns(words),
    ...works.flatMap(({ title, outcomes }): Column<Person>[] => [
      ...scales.map((scale): Column<Person> => [
        `${title} (0-${scale})`,
        ({ id }) => {
          const mark = outcomes.get(id)?.mark ?? null;
          return mark === null ? null : rounded((mark * scale) / FULL_MARK, 2);
        },
      ]),
      [`${title}: ${words.remarks}`, (person) => remarksOf(person, outcomes.get(person.id), words)],
    ]),
  ]);

/** A grade item that Moodle makes while importing is out of 100. */
const MOODLE_SCALES = [FULL_MARK, 100];

/** Moodle takes a backslash before a quotation mark for an escape, and then refuses the file for its uneven rows. */
const withoutEscapes = (cell: Cell): Cell =>
  typeof cell === 'string' ? cell.replace(/\\(?="|$)/g, '\\ ') : cell;

/** Only pupils with an id: one row that Moodle cannot match undoes the whole import. */
export const moodleTable = (people: Person[], works: MarkedWork[], words: Words): Cell[][] =>
  marksTable(
    people.filter(({ schoolId }) => schoolId),
    works,
    words,
    MOODLE_SCALES,
  ).map((row) => row.map(withoutEscapes));
