import type { VNode } from 'preact';
import type { TodayQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { TODAY_TEXT } from '../../../text/admin/today.ts';
import { LetInButton } from '../results/handed-in.tsx';

/** Pupils who have been set marked work and cannot begin it, once for each class. */
export function Waiting({ due }: { due: TodayQuery['dueAssignments'] }): VNode | null {
  const text = useText(TODAY_TEXT);
  const waiting = new Map(
    due.flatMap(({ classId, className, missing }) =>
      missing
        .filter(({ awaitsAdmission }) => awaitsAdmission)
        .map((pupil) => [classId + pupil.id, { classId, className, pupil }] as const),
    ),
  );
  if (waiting.size === 0) return null;
  return (
    <section class="today-section">
      <h2>{text.waiting}</h2>
      <p class="admin-note">{text.waitingNote}</p>
      <ul class="today-waiting">
        {[...waiting].map(([key, { classId, className, pupil }]) => (
          <li key={key} class="raised">
            <span>
              <bdi>{pupil.name}</bdi> <bdi class="admin-note">{className}</bdi>
            </span>
            <LetInButton class="button" classId={classId} pupil={pupil} />
          </li>
        ))}
      </ul>
    </section>
  );
}
