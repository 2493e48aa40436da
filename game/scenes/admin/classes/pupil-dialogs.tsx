import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import {
  CorrectPupilRecordDocument,
  RemovePupilDocument,
  ResetPupilPasswordsDocument,
  type TaughtPupilFragment,
  type TimeAllowance,
  UpdatePupilDocument,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import { Confirm, FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';
import type { Cards } from './sign-in-cards.tsx';

const ALLOWANCES: TimeAllowance[] = ['STANDARD', 'ONE_AND_A_HALF', 'DOUBLE', 'UNLIMITED'];
const RECORD = ['givenName', 'surnames', 'schoolId'] as const;

interface Props {
  classId: string;
  pupil: TaughtPupilFragment;
  onClose: () => void;
}

export function EditPupilDialog({ classId, pupil, isInCare, onClose }: Props & { isInCare: boolean }): VNode {
  const labels = useText(ROSTER_TEXT);
  const mayCorrect = useShell().player.value?.role === 'ADMIN' && !pupil.isStaff;
  const [record, setRecord] = useState({
    givenName: pupil.givenName ?? '',
    surnames: pupil.surnames ?? '',
    schoolId: pupil.schoolId ?? '',
  });
  const text = useText(CLASSES_TEXT);
  const action = useAction();
  const [name, setName] = useState(pupil.name);
  const [timeAllowance, setTimeAllowance] = useState(pupil.timeAllowance);
  const [speedBonus, setSpeedBonus] = useState(pupil.speedBonus);
  const [readsTranscripts, setReadsTranscripts] = useState(pupil.readsTranscripts);
  async function save(client: Client): Promise<void> {
    if (RECORD.some((field) => record[field] !== (pupil[field] ?? '')))
      await client.send(CorrectPupilRecordDocument, { playerId: pupil.id, ...record });
    await client.send(UpdatePupilDocument, {
      classId,
      playerId: pupil.id,
      name: name === pupil.name ? null : name,
      timeAllowance,
      speedBonus,
      readsTranscripts,
    });
  }
  return (
    <FormDialog
      title={pupil.name}
      action={action}
      fields={['name', ...RECORD]}
      onSubmit={save}
      onClose={onClose}
    >
      {isInCare && (
        <TextField label={text.signInName} value={name} onInput={setName} error={action.errorAt('name')} />
      )}
      {mayCorrect &&
        RECORD.map((field) => (
          <TextField
            key={field}
            label={labels[field]}
            value={record[field]}
            onInput={(typed) => setRecord({ ...record, [field]: typed })}
            error={action.errorAt(field)}
          />
        ))}
      <Select
        label={text.time}
        options={ALLOWANCES}
        names={text.allowances}
        value={timeAllowance}
        onChoose={setTimeAllowance}
      />
      <Checkbox checked={!speedBonus} onToggle={(isOff) => setSpeedBonus(!isOff)}>
        {text.unhurried}
      </Checkbox>
      <Checkbox checked={readsTranscripts} onToggle={setReadsTranscripts}>
        {text.readsTranscripts}
      </Checkbox>
      <p class="admin-note">{text.unseenByOthers}</p>
    </FormDialog>
  );
}

export function RemovePupilDialog({ classId, pupil, onClose }: Props): VNode {
  const text = useText(CLASSES_TEXT);
  const remove = (client: Client): Promise<unknown> =>
    client.send(RemovePupilDocument, { classId, playerId: pupil.id });
  return (
    <Confirm title={text.removeFromClass} submitLabel={text.removePupil} onSubmit={remove} onClose={onClose}>
      <p>{text.pupilLeaves(pupil.name)}</p>
    </Confirm>
  );
}

interface NewCardsProps extends Omit<Props, 'pupil'> {
  pupils: TaughtPupilFragment[];
  onIssued: (cards: Cards) => void;
}

export function NewCardsDialog({ classId, pupils, onIssued, onClose }: NewCardsProps): VNode {
  const text = useText(CLASSES_TEXT);
  const { preferences } = useShell();
  const only = pupils.length === 1 ? pupils[0] : undefined;
  async function issue(client: Client): Promise<void> {
    const input = { classId, playerIds: pupils.map(({ id }) => id), locale: preferences.locale.value };
    onIssued((await client.send(ResetPupilPasswordsDocument, input)).resetPupilPasswords);
  }
  const title = only ? text.newPassword : text.newCards;
  return (
    <Confirm title={title} submitLabel={title} onSubmit={issue} onClose={onClose}>
      <p>{only ? text.passwordGoes(only.name) : text.passwordsGo(pupils.length)}</p>
    </Confirm>
  );
}
