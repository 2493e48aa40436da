import type { VNode } from 'preact';
import { groupBy } from '../../../../rules/lists.ts';
import type { NewYearQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { YEARS_TEXT } from '../../../text/admin/years.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';

interface LeaverListProps {
  leavers: NewYearQuery['newYear']['leavers'];
  stayingIds: string[];
  onChange: (stayingIds: string[]) => void;
}

export function LeaverList({ leavers, stayingIds, onChange }: LeaverListProps): VNode {
  const text = useText(YEARS_TEXT);
  const leaves = ({ id }: { id: string }): boolean => !stayingIds.includes(id);
  const toggle = (id: string, isLeaving: boolean): void =>
    onChange(isLeaving ? stayingIds.filter((other) => other !== id) : [...stayingIds, id]);
  return (
    <section class="year-section">
      <h2>{text.leavers(leavers.filter(leaves).length)}</h2>
      <p class="admin-note">{text.leaversNote}</p>
      {[...groupBy(leavers, ({ className }) => className ?? text.noGroup)].map(([className, pupils]) => (
        <details key={className}>
          <summary>
            <bdi>{className}</bdi> ({pupils.filter(leaves).length})
          </summary>
          <div class="leavers">
            {pupils.map((pupil) => (
              <Checkbox key={pupil.id} checked={leaves(pupil)} onToggle={(isOn) => toggle(pupil.id, isOn)}>
                <bdi>{pupil.name}</bdi>
              </Checkbox>
            ))}
          </div>
        </details>
      ))}
    </section>
  );
}
