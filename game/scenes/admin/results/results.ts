// What the parts of the page share about its data.
import { looseKey } from '../../../../rules/classes/person-name.ts';
import { groupBy } from '../../../../rules/lists.ts';
import { plainText } from '../../../../rules/questions/formatting.ts';
import { contentOf, type QuestionContent, readableText } from '../../../../rules/questions/question.ts';
import type {
  ResultPupilFragment,
  ResultQuestionFragment,
  ResultsQuery,
} from '../../../net/generated/admin.ts';

type Named = Pick<ResultPupilFragment, 'name' | 'givenName' | 'surnames'>;

export interface Listed {
  id: string;
  /** Surnames first, where the records have them. */
  listedName: string;
  /** What tells them from a classmate of the same name. Null if they have none. */
  tag: string | null;
}

export type Pupil = ResultPupilFragment & Listed;
export type Cell = Pupil['cells'][number];
export type Try = Cell['tries'][number];

export interface Question extends ResultQuestionFragment {
  /** Its place in the teacher's order, from 1, as in the export. */
  number: number;
  content: QuestionContent;
}

type Loaded = ResultsQuery['assignmentResults'];

export interface Results extends Omit<Loaded, 'questions' | 'pupils'> {
  pupils: Pupil[];
  questions: Question[];
  isMarked: boolean;
}

const listedNameOf = ({ name, givenName, surnames }: Named): string =>
  givenName && surnames ? `${surnames}, ${givenName}` : name;

export function listed<One extends Named & { id: string }>(
  all: One[],
  tagOf: (one: One) => string,
): (One & Listed)[] {
  const keyOf = (one: One): string => looseKey(listedNameOf(one));
  const namesakes = groupBy(all, keyOf);
  return all.map((one) => ({
    ...one,
    listedName: listedNameOf(one),
    tag: namesakes.get(keyOf(one))?.length === 1 ? null : tagOf(one),
  }));
}

export const questionOf = (question: ResultQuestionFragment, number: number): Question => ({
  ...question,
  number,
  content: contentOf({ ...question, ...question.body }),
});

export const resultsOf = (loaded: Loaded): Results => ({
  ...loaded,
  pupils: listed(loaded.pupils, ({ schoolId, name }) => schoolId ?? name),
  isMarked: loaded.assignment.mode !== 'COUNT',
  questions: loaded.questions.map((question, place) => questionOf(question, place + 1)),
});

export const isWaiting = ({ isAdmitted }: Pupil, { isMarked }: Results): boolean => isMarked && !isAdmitted;

export const isExtended = ({ dueAt }: Pupil, { assignment }: Results): boolean =>
  Date.parse(dueAt) > Date.parse(assignment.dueAt);

export const FILTERS = {
  all: () => true,
  unfinished: ({ finishedAt, isInClass }) => isInClass && !finishedAt,
  late: ({ isLate }) => isLate,
  waiting: isWaiting,
} satisfies Record<string, (pupil: Pupil, results: Results) => boolean>;

export type Filter = keyof typeof FILTERS;

/** Least first. The server sends them in order of surname. */
const SORT_KEYS = {
  pupil: (_pupil, place) => place,
  mark: ({ mark }) => mark ?? -1,
  progress: ({ done, attempts }) => (attempts > 0 ? done : -1),
  attempts: ({ attempts }) => attempts,
  handedIn: ({ finishedAt, done, attempts }) =>
    finishedAt ? Date.parse(finishedAt) : attempts > 0 ? done : -1,
} satisfies Record<string, (pupil: Pupil, place: number) => number>;

export interface Order<By = keyof typeof SORT_KEYS> {
  by: By;
  isDown: boolean;
}

export const keyIn = <Key extends string>(all: Record<Key, unknown>, asked: string | null): Key | undefined =>
  (Object.keys(all) as Key[]).find((key) => key === asked);

export const orderOf = (sort: string | null, down: string | null): Order => ({
  by: keyIn(SORT_KEYS, sort) ?? 'pupil',
  isDown: down !== null,
});

export const sortedBy = <Row>(
  rows: Row[],
  keyOf: (row: Row, place: number) => number,
  isDown: boolean,
): Row[] =>
  rows
    .map((row, place) => ({ row, key: keyOf(row, place) }))
    .sort((one, other) => (isDown ? other.key - one.key : one.key - other.key))
    .map(({ row }) => row);

export const sorted = (pupils: Pupil[], { by, isDown }: Order): Pupil[] =>
  sortedBy(pupils, SORT_KEYS[by], isDown);

/** Where papers are drawn, only the questions that somebody has drawn get a column. */
export function shownQuestions({ questions, pupils, assignment }: Results): Question[] {
  if (assignment.questionCount === null) return questions;
  const drawn = new Set(pupils.flatMap(({ cells }) => cells.map(({ questionId }) => questionId)));
  return questions.filter(({ id, isLeftOut }) => isLeftOut || drawn.has(id));
}

export const plainWording = ({ content }: Question): string => plainText(readableText(content), true);

/** A word to know each question by: the longest that no other has. Formulas have none. */
export function catchwordsOf(questions: Question[]): string[] {
  const words = questions.map(
    (question): string[] =>
      plainWording(question)
        .replace(/\\\(.*?\\\)|\\\[.*?\\\]/gs, '')
        .match(/[\p{L}·]{4,}/gu) ?? [],
  );
  const isOwn = (word: string): boolean =>
    words.filter((all) => all.some((other) => other.toLowerCase() === word.toLowerCase())).length === 1;
  return words.map((all) => all.filter(isOwn).sort((one, other) => other.length - one.length)[0] ?? '');
}
