import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import {
  CreateSubjectDocument,
  type SubjectEntryFragment,
  UpdateSubjectDocument,
} from '../../../net/generated/admin.ts';
import { useLanguage, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { SUBJECTS_TEXT } from '../../../text/admin/subjects.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Choice, namesOf } from '../content/choice.tsx';
import { useBank } from '../content/use-bank.ts';
import { useDraft } from '../content/use-draft.ts';
import { USUAL_LANGUAGES, useLanguageName } from '../content/use-language.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';

interface SubjectFormProps {
  /** Left out to add one. */
  subject?: SubjectEntryFragment;
  onSaved?: (id: string) => void;
  onClose: () => void;
}

export function SubjectForm({ subject, onSaved, onClose }: SubjectFormProps): VNode {
  const text = { ...useText(COMMON_TEXT), ...useText(BANK_TEXT), ...useText(SUBJECTS_TEXT) };
  const ownLanguage = useLanguage();
  const action = useAction();
  const { isAdmin } = useBank();
  const initialLanguage = subject?.language ?? ownLanguage;
  const [isTyped, setTyped] = useState(false);
  const [draft, change] = useDraft({
    name: subject?.name ?? '',
    language: initialLanguage,
    inFreePlay: subject?.inFreePlay ?? isAdmin,
  });
  const nameOf = useLanguageName();
  const languageName = nameOf(draft.language);
  async function save(client: Client): Promise<void> {
    const { id } = subject
      ? (await client.send(UpdateSubjectDocument, { id: subject.id, ...draft })).updateSubject
      : (await client.send(CreateSubjectDocument, draft)).createSubject;
    onSaved?.(id);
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
      <Choice
        label={text.language}
        none={text.otherLanguage}
        names={namesOf([...USUAL_LANGUAGES, initialLanguage], nameOf)}
        value={isTyped ? null : draft.language}
        onChoose={(language) => {
          setTyped(language === null);
          change({ language: language ?? '' });
        }}
      />
      {isTyped && (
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
      )}
      <Checkbox checked={!draft.inFreePlay} onToggle={(isKept) => change({ inFreePlay: !isKept })}>
        {text.onlyAssignments}
      </Checkbox>
      <p class="admin-note">{text.aboutOnlyAssignments}</p>
    </FormDialog>
  );
}
