import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import { EnrolPupilsDocument, type SchoolGroupsQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import { FormDialog } from '../kit/dialogs.tsx';
import { useAction } from '../kit/use-action.ts';
import { pupilLabel } from '../roster/pupil-label.ts';
import type { ClassTabProps } from './tab-props.ts';

interface AddGroupProps extends ClassTabProps {
  groups: SchoolGroupsQuery['schoolGroups'];
  onClose: () => void;
}

/** What is ticked stays ticked from group to group, for a class that draws on several. */
export function AddGroupDialog({ schoolClass, groups, onClose }: AddGroupProps): VNode {
  const text = useText(ROSTER_TEXT);
  const [groupId, setGroupId] = useState(groups[0]?.id ?? '');
  const [playerIds, setPlayerIds] = useState<string[]>([]);
  const pupils = groups.find(({ id }) => id === groupId)?.pupils ?? [];
  const isMember = (id: string): boolean => schoolClass.pupils.some((one) => one.id === id && one.isAdmitted);
  const outside = pupils.map(({ id }) => id).filter((id) => !isMember(id));
  const tick = (ids: string[], isTicked: boolean): void =>
    setPlayerIds([...playerIds.filter((id) => !ids.includes(id)), ...(isTicked ? ids : [])]);
  const add = (client: Client): Promise<unknown> =>
    client.send(EnrolPupilsDocument, { classId: schoolClass.id, playerIds });
  return (
    <FormDialog
      title={text.addGroup}
      action={useAction()}
      submitLabel={text.addPupils(playerIds.length)}
      onSubmit={add}
      onClose={onClose}
    >
      <Select
        label={text.group}
        options={groups.map(({ id }) => id)}
        names={Object.fromEntries(groups.map(({ id, name }) => [id, name]))}
        value={groupId}
        onChoose={setGroupId}
      />
      {outside.length > 0 && (
        <Checkbox
          checked={outside.every((id) => playerIds.includes(id))}
          onToggle={(isTicked) => tick(outside, isTicked)}
        >
          <strong>{text.wholeGroup}</strong>
        </Checkbox>
      )}
      <ul class="listed-pupils" tabIndex={0} aria-label={text.pupil}>
        {pupils.map((pupil) => {
          const name = <bdi>{pupilLabel({ ...pupil, classes: [] })}</bdi>;
          return (
            <li key={pupil.id}>
              {isMember(pupil.id) ? (
                <p class="admin-note">
                  {name}: {text.inClass}
                </p>
              ) : (
                <Checkbox
                  checked={playerIds.includes(pupil.id)}
                  onToggle={(isTicked) => tick([pupil.id], isTicked)}
                >
                  {name}
                </Checkbox>
              )}
            </li>
          );
        })}
      </ul>
      <p class="admin-note">{text.sameAccounts}</p>
    </FormDialog>
  );
}
