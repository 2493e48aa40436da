import type { VNode } from 'preact';
import type { Client } from '../../../net/client.ts';
import {
  CreateSubjectDocument,
  type SubjectEntryFragment,
  UpdateSubjectDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { SUBJECTS_TEXT } from '../../../text/admin/subjects.ts';
import { useDraft } from '../content/use-draft.ts';
import { useLanguageName, useOwnLanguage } from '../content/use-language.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';

interface SubjectFormProps {
  /** Left out to add one. */
  subject?: SubjectEntryFragment;
  onSaved: () => void;
  onClose: () => void;
}

export function SubjectForm({ subject, onSaved, onClose }: SubjectFormProps): VNode {
  const text = useText(SUBJECTS_TEXT);
  const ownLanguage = useOwnLanguage();
  const action = useAction();
  const [draft, change] = useDraft({ name: subject?.name ?? '', language: subject?.language ?? ownLanguage });
  const languageName = useLanguageName()(draft.language);
  async function save(client: Client): Promise<void> {
    await (subject
      ? client.sendOnce(UpdateSubjectDocument, { id: subject.id, ...draft })
      : client.sendOnce(CreateSubjectDocument, draft));
    onSaved();
  }
  return (
    <FormDialog
      title={subject ? text.editSubject : text.addSubject}
      action={action}
      fields={['name', 'language']}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={text.name}
        value={draft.name}
        error={action.errorAt('name')}
        onInput={(name) => change({ name })}
      />
      <TextField
        label={text.languageCode}
        value={draft.language}
        error={action.errorAt('language')}
        note={
          <p class="admin-note">
            {languageName !== draft.language && <strong>{languageName}. </strong>}
            {text.languageNote}
          </p>
        }
        onInput={(language) => change({ language })}
      />
    </FormDialog>
  );
}
