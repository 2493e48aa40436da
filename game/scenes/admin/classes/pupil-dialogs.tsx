import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import {
  RemovePupilDocument,
  ResetPupilPasswordsDocument,
  type TaughtPupilFragment,
  type TimeAllowance,
  UpdatePupilDocument,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import { Confirm, FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';
import type { Cards } from './sign-in-cards.tsx';

const ALLOWANCES: TimeAllowance[] = ['STANDARD', 'ONE_AND_A_HALF', 'DOUBLE', 'UNLIMITED'];

interface Props {
  classId: string;
  pupil: TaughtPupilFragment;
  onClose: () => void;
}

export function EditPupilDialog({ classId, pupil, onClose }: Props): VNode {
  const text = useText(CLASSES_TEXT);
  const action = useAction();
  const [name, setName] = useState(pupil.name);
  const [timeAllowance, setTimeAllowance] = useState(pupil.timeAllowance);
  const [speedBonus, setSpeedBonus] = useState(pupil.speedBonus);
  const [readsTranscripts, setReadsTranscripts] = useState(pupil.readsTranscripts);
  const save = (client: Client): Promise<unknown> =>
    client.send(UpdatePupilDocument, {
      classId,
      playerId: pupil.id,
      name: name === pupil.name ? null : name,
      timeAllowance,
      speedBonus,
      readsTranscripts,
    });
  return (
    <FormDialog title={pupil.name} action={action} fields={['name']} onSubmit={save} onClose={onClose}>
      {!pupil.isStaff && (
        <TextField label={text.signInName} value={name} onInput={setName} error={action.errorAt('name')} />
      )}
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
