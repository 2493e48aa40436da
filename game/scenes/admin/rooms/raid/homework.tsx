import type { VNode } from 'preact';
import { AssignableQuestionsDocument } from '../../../../net/generated/admin.ts';
import { useText } from '../../../../shell/shell.ts';
import { RAID_DESK_TEXT } from '../../../../text/admin/raid.ts';
import { RESULTS_TEXT } from '../../../../text/admin/results.ts';
import { useQuery } from '../../kit/use-query.ts';
import { SetWork } from '../../lessons/set-work.tsx';
import type { Results } from './results.ts';

/** The assignment form on the most-missed questions. With none of those to set, it offers all that were asked. */
export function Homework({ results, onClose }: { results: Results; onClose: () => void }): VNode | null {
  const text = useText(RAID_DESK_TEXT);
  const { homeworkTitle } = useText(RESULTS_TEXT);
  const { room, classId, rounds, missed } = results;
  const asked = rounds.flatMap(
    ({ state, firstNumber, question }) => (state === 'REVEALED' && !firstNumber && question?.id) || [],
  );
  const inBank = useQuery(AssignableQuestionsDocument, { ids: asked }).data?.assignableQuestions.map(
    ({ id }) => id,
  );
  if (!inBank) return null;
  const hardest = missed.map(({ id }) => id).filter((id) => inBank.includes(id));
  const lost = missed.length - hardest.length;
  function noteOf(left: number): string | undefined {
    if (left === 0) return text.nothingToSet;
    if (lost > 0) return hardest.length > 0 ? text.someAreGone(lost) : text.missedAreGone;
    return missed.length === 0 ? text.noneMissed : undefined;
  }
  const seed = {
    title: homeworkTitle(room.title),
    classIds: classId ? [classId] : [],
    questionIds: hardest.length > 0 ? hardest : inBank,
  };
  return <SetWork seed={seed} note={noteOf(inBank.length)} onClose={onClose} />;
}
