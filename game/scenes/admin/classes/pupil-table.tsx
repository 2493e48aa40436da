import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TaughtPupilFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Table } from '../kit/lists.tsx';
import { registerName } from '../roster/pupil-label.ts';

type OnPupil = (pupil: TaughtPupilFragment) => void;

interface PupilTableProps {
  pupils: TaughtPupilFragment[];
  /** The ids of those whose passwords this teacher may change. Undefined while loading. */
  inCare: string[] | undefined;
  onEdit: OnPupil;
  onReset: OnPupil;
  onRemove: OnPupil;
}

export function PupilTable({ pupils, inCare, onEdit, onReset, onRemove }: PupilTableProps): VNode {
  const text = { ...useText(ADMIN_TEXT), ...useText(CLASSES_TEXT) };
  const labels = useText(ROSTER_TEXT);
  // Hidden at first, since this page is often on the projector.
  const [showsNeeds, setShowsNeeds] = useState(false);
  const needsOf = ({ timeAllowance, speedBonus, readsTranscripts }: TaughtPupilFragment): string =>
    [
      timeAllowance !== 'STANDARD' && text.allowances[timeAllowance],
      !speedBonus && text.unhurried,
      readsTranscripts && text.readsTranscripts,
    ]
      .filter(Boolean)
      .join(' · ');
  const button = (label: string, pupil: TaughtPupilFragment, act: OnPupil): VNode => (
    <Button aria-label={`${label}: ${pupil.name}`} onClick={() => act(pupil)}>
      {label}
    </Button>
  );
  if (pupils.length === 0) return <p class="admin-empty">{text.noPupils}</p>;
  return (
    <>
      <Checkbox checked={showsNeeds} onToggle={setShowsNeeds}>
        {text.showNeeds}
      </Checkbox>
      <Table
        label={text.tab}
        rows={pupils}
        columns={[
          { header: text.name, cell: ({ name }) => <bdi>{name}</bdi> },
          ...(pupils.some(({ givenName }) => givenName)
            ? [
                {
                  header: labels.fullName,
                  cell: (pupil: TaughtPupilFragment) => pupil.givenName && <bdi>{registerName(pupil)}</bdi>,
                },
              ]
            : []),
          ...(pupils.some(({ schoolId }) => schoolId)
            ? [
                {
                  header: labels.schoolId,
                  class: 'quiet',
                  cell: ({ schoolId }: TaughtPupilFragment) => schoolId,
                },
              ]
            : []),
          ...(showsNeeds ? [{ header: text.needs, cell: needsOf }] : []),
          {
            header: <span class="unseen">{text.actions}</span>,
            cell: (pupil) => (
              <div class="row-actions">
                {button(text.edit, pupil, onEdit)}
                {inCare?.includes(pupil.id) && button(text.newPassword, pupil, onReset)}
                {button(text.removePupil, pupil, onRemove)}
              </div>
            ),
          },
        ]}
      />
      {inCare && pupils.some(({ id, isStaff }) => !isStaff && !inCare.includes(id)) && (
        <p class="admin-note">{labels.othersCare}</p>
      )}
    </>
  );
}
