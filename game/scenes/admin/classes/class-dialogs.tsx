import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CLASS_NAME_LENGTH } from '../../../../rules/classes/limits.ts';
import type { Client } from '../../../net/client.ts';
import {
  ChangeClassCodeDocument,
  DeleteClassDocument,
  RenameClassDocument,
  type TaughtClassFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { Confirm, FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';
import { ConfirmLosingMarks } from '../lessons/at-stake.tsx';

interface Props {
  schoolClass: TaughtClassFragment;
  onClose: () => void;
}

export function RenameClassDialog({ schoolClass, onClose }: Props): VNode {
  const text = useText(CLASSES_TEXT);
  const action = useAction();
  const [name, setName] = useState(schoolClass.name);
  const save = (client: Client): Promise<unknown> =>
    client.send(RenameClassDocument, { id: schoolClass.id, name });
  return (
    <FormDialog title={text.renameClass} action={action} fields={['name']} onSubmit={save} onClose={onClose}>
      <TextField
        label={text.name}
        value={name}
        maxLength={MAX_CLASS_NAME_LENGTH}
        onInput={setName}
        error={action.errorAt('name')}
      />
    </FormDialog>
  );
}

export function ChangeCodeDialog({ schoolClass: { id, code }, onClose }: Props): VNode {
  const text = useText(CLASSES_TEXT);
  const change = (client: Client): Promise<unknown> =>
    client.send(ChangeClassCodeDocument, { id, oldCode: code });
  return (
    <Confirm title={text.changeCode} submitLabel={text.changeCode} onSubmit={change} onClose={onClose}>
      <p>{text.codeGoes}</p>
    </Confirm>
  );
}

export function DeleteClassDialog({ schoolClass, onClose }: Props): VNode {
  const text = useText(CLASSES_TEXT);
  const { router } = useShell();
  async function remove(client: Client): Promise<void> {
    await client.send(DeleteClassDocument, { id: schoolClass.id });
    router.replace('/admin/classes');
  }
  return (
    <ConfirmLosingMarks
      title={text.deleteClass}
      of={{ classId: schoolClass.id }}
      onSubmit={remove}
      onClose={onClose}
    >
      <p>{text.classGoes(schoolClass.name)}</p>
    </ConfirmLosingMarks>
  );
}
