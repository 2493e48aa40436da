// What is said about assignments before something that they use, or that holds them, is changed.
import type { ComponentProps, VNode } from 'preact';
import { groupBy } from '../../../../rules/lists.ts';
import {
  AffectedWorkDocument,
  type AffectedWorkQuery,
  type AffectedWorkQueryVariables,
  BegunWorkDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { AFFECTED_WORK_TEXT } from '../../../text/admin/affected-work.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { useQuery } from '../kit/use-query.ts';
import '../content/content.css';
import './assignments.css';

type Affected = AffectedWorkQuery['affectedWork'];
type ConfirmProps = ComponentProps<typeof Confirm>;

/** Undefined until it is known. A change of null affects nothing. */
export function useAffectedWork(change: AffectedWorkQueryVariables | null): Affected | undefined {
  const { data } = useQuery(AffectedWorkDocument, change ?? { change: 'EDIT' }, {
    isWanted: change !== null,
  });
  return change ? data?.affectedWork : [];
}

export function AffectedWork({ affected }: { affected: Affected | undefined }): VNode | null {
  const text = useText(AFFECTED_WORK_TEXT);
  if (!affected?.length) return null;
  return (
    <div class="content-notice work-notice" role="status" aria-label={text.label}>
      {affected.map(({ effect, assignments, othersCount }) => (
        <div key={effect}>
          <p>{text.effects[effect]}</p>
          <ul>
            {[...groupBy(assignments, ({ title }) => title)].map(([title, namesakes]) => (
              <li key={title}>
                <bdi>{title}</bdi> (<bdi>{namesakes.map(({ className }) => className).join(', ')}</bdi>)
              </li>
            ))}
            {othersCount > 0 && <li>{text.others(othersCount)}</li>}
          </ul>
        </div>
      ))}
    </div>
  );
}

interface AskedInProps {
  /** Null for a new question. */
  questionId: string | null;
  movesTo: { id: string } | 'new' | null;
  /** A passage that saving will change in the other questions that have it. */
  shared: { subjectId: string; passage: string } | null;
}

/** For the editor: the marked work that asks a question or its passage, and the work that its move to another subject reaches. */
export function AskedIn({ questionId, movesTo, shared }: AskedInProps): VNode {
  const questionIds = questionId ? [questionId] : [];
  const edited =
    useAffectedWork(questionId || shared ? { change: 'EDIT', questionIds, ...shared } : null) ?? [];
  // No work has a new subject, so for all of it the question is gone.
  const move =
    movesTo === 'new'
      ? ({ change: 'DELETE' } as const)
      : movesTo && ({ change: 'MOVE', toSubjectId: movesTo.id } as const);
  const moved = useAffectedWork(questionId && move ? { ...move, questionIds } : null) ?? [];
  return <AffectedWork affected={[...moved.filter(({ effect }) => effect !== 'KEEPS_COPIES'), ...edited]} />;
}

/** Asks before content is deleted, and names the assignments that use it. */
export function ConfirmDeletion({
  of,
  children,
  ...confirm
}: ConfirmProps & { of: Omit<AffectedWorkQueryVariables, 'change' | 'toSubjectId'> }): VNode {
  const affected = useAffectedWork({ change: 'DELETE', ...of });
  return (
    <Confirm {...confirm} isWaiting={!affected}>
      {children}
      <AffectedWork affected={affected} />
    </Confirm>
  );
}

/** Asks before an assignment or a whole class is deleted, and names the marks that go with it. */
export function ConfirmLosingMarks({
  of,
  children,
  ...confirm
}: ConfirmProps & { of: { classId: string; assignmentId?: string } }): VNode {
  const text = useText(ASSIGNMENTS_TEXT);
  const marked = useQuery(BegunWorkDocument, of).data?.begunWork.filter(({ markCount }) => markCount > 0);
  return (
    <Confirm {...confirm} isWaiting={!marked}>
      {children}
      {marked?.[0] && (
        <div class="content-notice work-notice" role="status">
          <strong>{of.assignmentId ? text.marksGo(marked[0].markCount) : text.classMarksGo}</strong>
          {!of.assignmentId && (
            <ul>
              {marked.map(({ id, title, markCount }) => (
                <li key={id}>
                  <bdi>{title}</bdi> ({text.marks(markCount)})
                </li>
              ))}
            </ul>
          )}
          <p>{text.exportFirst}</p>
        </div>
      )}
    </Confirm>
  );
}
