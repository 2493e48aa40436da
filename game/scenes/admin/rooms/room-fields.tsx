// The parts of the Host form that every game has.
import type { VNode } from 'preact';
import { useShell, useText } from '../../../shell/shell.ts';
import { ROOMS_TEXT } from '../../../text/admin/rooms.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Choice } from '../content/choice.tsx';
import type { HostClass, RoomDraft } from './room-draft.ts';

interface FieldProps {
  draft: RoomDraft;
  change: (part: Partial<RoomDraft>) => void;
}

export function ClassField({ draft, change, classes }: FieldProps & { classes: HostClass[] }): VNode | null {
  const text = useText(ROOMS_TEXT);
  if (classes.length === 0) return null;
  return (
    <Choice
      label={text.invite}
      none={text.noClass}
      names={Object.fromEntries(classes.map(({ id, name }) => [id, name]))}
      value={draft.classId}
      onChoose={(classId) => change({ classId })}
    />
  );
}

export function DoorSwitches({ draft, change }: FieldProps): VNode {
  const text = useText(ROOMS_TEXT);
  const { guestsAllowed } = useShell().policy.value;
  return (
    <>
      {guestsAllowed && (
        <Checkbox checked={draft.allowsGuests} onToggle={(allowsGuests) => change({ allowsGuests })}>
          {text.allowsGuests}
        </Checkbox>
      )}
      <Checkbox checked={draft.generatesNames} onToggle={(generatesNames) => change({ generatesNames })}>
        {text.generatesNames}
      </Checkbox>
    </>
  );
}
