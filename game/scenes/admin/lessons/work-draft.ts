// What the assignment form holds, what it proposes, and what it sends.
import { type Calendar, DAY_MS, isoDate } from '../../../../rules/calendar.ts';
import {
  GOAL_RANGE,
  MAX_TITLE_LENGTH,
  PAPER_RANGE,
  QUESTION_SECONDS_RANGE,
} from '../../../../rules/lessons/assignment.ts';
import { ApiError } from '../../../net/client.ts';
import type { AssignmentInput, Game, SetWorkFragment } from '../../../net/generated/admin.ts';
import { END_OF_DAY } from '../../../ui/lessons/due-date.ts';
import { wholeNumber } from '../kit/whole-number.ts';

const USUAL_GOAL: Record<Game, number> = { BATTLE: 20, TYPING: 5, MASTERMIND: 3 };
const USUAL_DRAW = 20;
const USUAL_DAYS = 7;
const USUAL_OPENING = '08:00';
/** Work is on time until its minute is over. */
export const REST_OF_MINUTE_MS = 59_000;

/** As a date field and a time field hold it, in the school's zone. */
export interface Moment {
  day: string;
  time: string;
}

type Settings = 'title' | 'game' | 'level' | 'locale' | 'mode' | 'showsKeys' | 'questionSeconds';

/** What is optional follows the number of questions until the teacher sets it. A number is null while its field is empty. */
export interface WorkDraft extends Pick<
  SetWorkFragment,
  Settings | 'subjectIds' | 'questionIds' | 'phraseIds'
> {
  classIds: string[];
  /** The name of a class to make as well. */
  newClass: string | null;
  source: 'SUBJECTS' | 'QUESTIONS';
  goal?: number | null;
  isDrawn?: boolean;
  questionCount?: number | null;
  /** With no day it opens at once. */
  opens: Moment;
  due: Moment;
}

/** What new work starts with. */
export interface WorkSeed {
  title?: string;
  classIds?: string[];
  subjects?: { id: string; name: string }[];
  questionIds?: string[];
}

const momentAt = (instant: string, calendar: Calendar): Moment => ({
  day: calendar.dateAt(Date.parse(instant)),
  time: calendar.timeAt(Date.parse(instant)),
});

const usualDates = (calendar: Calendar, now: number): Pick<WorkDraft, 'opens' | 'due'> => ({
  opens: { day: '', time: USUAL_OPENING },
  due: { day: isoDate(calendar.dayAt(now) + USUAL_DAYS), time: END_OF_DAY },
});

export function newDraft(
  seed: WorkSeed,
  locale: WorkDraft['locale'],
  calendar: Calendar,
  now: number,
): WorkDraft {
  const { classIds = [], subjects = [], questionIds = [], title = subjects[0]?.name ?? '' } = seed;
  return {
    ...{ classIds, questionIds, locale, ...usualDates(calendar, now) },
    title: [...title].slice(0, MAX_TITLE_LENGTH).join(''),
    newClass: null,
    game: 'BATTLE',
    level: 'MEDIUM',
    mode: 'UNTIL_RIGHT',
    showsKeys: false,
    questionSeconds: null,
    source: questionIds.length > 0 ? 'QUESTIONS' : 'SUBJECTS',
    subjectIds: subjects.map(({ id }) => id),
    phraseIds: [],
  };
}

export function draftOf(work: SetWorkFragment, calendar: Calendar): WorkDraft {
  const { title, game, level, locale, mode, showsKeys, questionSeconds, subjectIds, questionIds, phraseIds } =
    work;
  return {
    ...{ title, game, level, locale, mode, showsKeys, questionSeconds, subjectIds, questionIds, phraseIds },
    classIds: [work.classId],
    newClass: null,
    source: questionIds.length > 0 ? 'QUESTIONS' : 'SUBJECTS',
    ...(mode === 'COUNT' ? { goal: work.goal } : { isDrawn: work.questionCount !== null }),
    questionCount: work.questionCount ?? undefined,
    opens: work.opensAt ? momentAt(work.opensAt, calendar) : { day: '', time: USUAL_OPENING },
    due: momentAt(work.dueAt, calendar),
  };
}

/** For classes that are yet to be chosen. It keeps only the dates that are still to come. */
export function duplicateOf(work: SetWorkFragment, calendar: Calendar, now: number): WorkDraft {
  const { opens, due } = usualDates(calendar, now);
  const isPast = (instant: string | null): boolean => !instant || Date.parse(instant) <= now;
  return {
    ...draftOf(work, calendar),
    classIds: [],
    ...(isPast(work.opensAt) && { opens }),
    ...(isPast(work.dueAt) && { due }),
  };
}

export const isMarked = ({ game, mode }: WorkDraft): boolean => game === 'BATTLE' && mode !== 'COUNT';

/** Fills in what the teacher has not set, given how many questions are chosen: 0 if that is not known. */
export function withProposals(draft: WorkDraft, pool: number): Required<WorkDraft> {
  const within = (usual: number): number =>
    draft.game === 'BATTLE' && pool > 0 ? Math.min(usual, pool) : usual;
  const {
    goal = within(USUAL_GOAL[draft.game]),
    isDrawn = pool > PAPER_RANGE.max,
    questionCount = pool > 0 ? Math.min(USUAL_DRAW, Math.ceil(pool / 2)) : USUAL_DRAW,
  } = draft;
  return { ...draft, goal, isDrawn, questionCount };
}

/** Null unless both fields are whole. */
export function instantOf({ day, time }: Moment, calendar: Calendar): number | null {
  return /^2\d{3}-/.test(day) && time ? calendar.instantOf(Date.parse(day) / DAY_MS, time) : null;
}

/** An instant that was not touched keeps its seconds, so that saving a new title makes nobody late. */
function sentInstant(
  field: string,
  moment: Moment,
  calendar: Calendar,
  before?: string | null,
  plusMs = 0,
): string {
  const old = before && momentAt(before, calendar);
  if (old && old.day === moment.day && old.time === moment.time) return before;
  const instant = instantOf(moment, calendar);
  if (instant === null) throw new ApiError('The date is not whole.', 'INVALID_VALUE', field);
  return new Date(instant + plusMs).toISOString();
}

/** Throws an error that names the field at fault. */
export function inputOf(
  draft: Required<WorkDraft>,
  calendar: Calendar,
  before?: SetWorkFragment,
): AssignmentInput {
  const { title, game, level, locale, showsKeys, phraseIds, questionSeconds, opens, due } = draft;
  const [isBattle, hasMark] = [game === 'BATTLE', isMarked(draft)];
  const isChosen = isBattle && draft.source === 'QUESTIONS';
  if (isChosen && draft.questionIds.length === 0)
    throw new ApiError('No question is chosen.', 'NO_QUESTIONS', 'questionIds');
  return {
    ...{ title, game, level, locale, showsKeys, phraseIds },
    mode: hasMark ? draft.mode : 'COUNT',
    subjectIds: isChosen ? [] : draft.subjectIds,
    questionIds: isChosen ? draft.questionIds : [],
    goal: hasMark ? null : wholeNumber('goal', draft.goal, GOAL_RANGE),
    questionCount:
      hasMark && draft.isDrawn ? wholeNumber('questionCount', draft.questionCount, PAPER_RANGE) : null,
    questionSeconds:
      isBattle && questionSeconds !== null
        ? wholeNumber('questionSeconds', questionSeconds, QUESTION_SECONDS_RANGE)
        : null,
    opensAt: opens.day ? sentInstant('opensAt', opens, calendar, before?.opensAt) : null,
    dueAt: sentInstant('dueAt', due, calendar, before?.dueAt, REST_OF_MINUTE_MS),
  };
}

export type Consequence = 'marks' | 'practice' | 'goal' | 'pace' | 'due' | 'closes' | 'keys';

/** What saving an edit would do to the pupils who have begun. */
export function consequencesOf(
  before: WorkDraft,
  after: WorkDraft,
  calendar: Calendar,
  now: number,
): Consequence[] {
  const differs = (read: (draft: WorkDraft) => unknown): boolean =>
    JSON.stringify(read(before)) !== JSON.stringify(read(after));
  const asksOthers = differs(({ source, questionIds, subjectIds, isDrawn, questionCount }) => [
    source === 'QUESTIONS' ? questionIds : subjectIds,
    isDrawn && { questionCount },
  ]);
  const holdsKeys = ({ mode, showsKeys, due }: WorkDraft): boolean =>
    mode === 'ONCE_EACH' && !showsKeys && (instantOf(due, calendar) ?? now) >= now;
  const happens: Record<Consequence, boolean> = {
    marks: asksOthers && isMarked(after),
    practice: asksOthers && !isMarked(after),
    goal: differs(({ goal }) => goal),
    pace:
      after.game === 'BATTLE' &&
      !asksOthers &&
      differs(({ level, questionSeconds }) => [level, questionSeconds]),
    due: differs(({ due }) => due),
    closes: differs(({ opens }) => opens) && (instantOf(after.opens, calendar) ?? 0) > now,
    keys: holdsKeys(before) && !holdsKeys(after),
  };
  return (Object.keys(happens) as Consequence[]).filter((name) => happens[name]);
}
