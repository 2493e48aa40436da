// What the form of a raid holds, and what it sends.
import { QUESTION_RANGE } from '../../../../../rules/live/raid/state.ts';
import { ApiError } from '../../../../net/client.ts';
import type { Level, RaidChoiceQuery, RaidInput } from '../../../../net/generated/admin.ts';
import { wholeNumber } from '../../kit/whole-number.ts';
import { type HostClass, type HostSeed, newRoomDraft, type RoomDraft } from '../room-draft.ts';

export type RaidChoice = RaidChoiceQuery['raidChoice'];

export interface Asking {
  source: 'SUBJECTS' | 'QUESTIONS';
  subjectIds: string[];
  questionIds: string[];
  importId: string | null;
}

export interface RaidDraft extends RoomDraft, Asking {
  /** Null while its field is empty. */
  questionCount: number | null;
  questionSeconds: number | null;
  level: Level;
  bossId: string | null;
  teamCount: number | null;
  advancesItself: boolean;
}

export const askingOf = ({ subjectIds = [], questionIds = [], importId = null }: HostSeed): Asking => ({
  ...{ subjectIds, questionIds, importId },
  source: questionIds.length > 0 ? 'QUESTIONS' : 'SUBJECTS',
});

export const newRaidDraft = (seed: HostSeed, classes: HostClass[]): RaidDraft => ({
  ...newRoomDraft(seed, classes),
  ...askingOf(seed),
  ...{ questionCount: 10, questionSeconds: 30, level: 'MEDIUM' },
  ...{ bossId: null, teamCount: null, advancesItself: false },
});

/** Only the source that is chosen counts, though the form keeps the other's ticks. */
export const choiceOf = ({ source, subjectIds, questionIds, importId }: Asking): Omit<Asking, 'source'> =>
  source === 'QUESTIONS'
    ? { subjectIds: [], questionIds, importId: null }
    : { subjectIds, questionIds: [], importId };

/** How many questions will be asked, and how many of those are of marked work, which a draw takes last. */
export function deckOf(
  draft: RaidDraft,
  { questionCount, markedCount }: RaidChoice,
): { size: number; marked: number } {
  const size =
    draft.source === 'QUESTIONS' ? questionCount : Math.min(questionCount, draft.questionCount ?? 0);
  return { size, marked: Math.max(0, size - (questionCount - markedCount)) };
}

/** Throws an error that names the field at fault. */
export function inputOf(draft: RaidDraft): RaidInput {
  const { classId, questionSeconds, level, bossId, teamCount, advancesItself, allowsGuests, generatesNames } =
    draft;
  const choice = choiceOf(draft);
  if (choice.subjectIds.length + choice.questionIds.length === 0)
    throw new ApiError('Nothing is chosen.', 'NO_QUESTIONS', 'subjectIds');
  return {
    ...choice,
    ...{ classId, questionSeconds, level, bossId, teamCount, advancesItself, allowsGuests, generatesNames },
    questionCount:
      draft.source === 'QUESTIONS' ? null : wholeNumber('questionCount', draft.questionCount, QUESTION_RANGE),
  };
}
