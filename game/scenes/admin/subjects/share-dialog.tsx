import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import {
  ColleaguesDocument,
  ShareSubjectDocument,
  type SubjectEntryFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { SHARING_TEXT } from '../../../text/admin/colleagues.ts';
import { Loading } from '../../../ui/loading.tsx';
import { Select } from '../../../ui/select.tsx';
import { FormDialog } from '../kit/dialogs.tsx';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import './share-dialog.css';

const LEVELS = ['NONE', 'USE', 'EDIT'] as const;
type Level = (typeof LEVELS)[number];

export function ShareDialog({
  subject,
  onClose,
}: {
  subject: SubjectEntryFragment;
  onClose: () => void;
}): VNode {
  const text = useText(SHARING_TEXT);
  // An admin has every subject already.
  const teachers = useQuery(ColleaguesDocument, {}).data?.colleagues.filter(
    ({ name, role }) => role === 'TEACHER' && name !== subject.ownerName,
  );
  const [levels, setLevels] = useState<Record<string, Level>>(() =>
    Object.fromEntries(subject.shares.map(({ teacherId, canEdit }) => [teacherId, canEdit ? 'EDIT' : 'USE'])),
  );
  const save = (client: Client): Promise<unknown> =>
    client.send(ShareSubjectDocument, {
      id: subject.id,
      shares: Object.entries(levels)
        .filter(([, level]) => level !== 'NONE')
        .map(([teacherId, level]) => ({ teacherId, canEdit: level === 'EDIT' })),
    });
  return (
    <FormDialog title={text.title(subject.name)} action={useAction()} onSubmit={save} onClose={onClose}>
      <p class="admin-note">{teachers?.length === 0 ? text.nobody : text.about}</p>
      {!teachers && <Loading />}
      <div class="subject-shares">
        {teachers?.map(({ id, name }) => (
          <Select<Level>
            key={id}
            label={name}
            options={LEVELS}
            names={text.levels}
            value={levels[id] ?? 'NONE'}
            onChoose={(level) => setLevels({ ...levels, [id]: level })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
