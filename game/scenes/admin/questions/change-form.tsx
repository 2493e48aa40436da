import type { VNode } from 'preact';
import type { Client } from '../../../net/client.ts';
import {
  ChangeQuestionsDocument,
  type QuestionChange,
  type SubjectEntryFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { CONTENT_TEXT } from '../../../text/admin/content.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Choice } from '../content/choice.tsx';
import { useBank } from '../content/use-bank.ts';
import { useDraft } from '../content/use-draft.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { NumberField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';
import { AffectedWork, useAffectedWork } from '../lessons/at-stake.tsx';
import { checkedDamage } from './draft.ts';
import { subjectNames } from './subject-names.ts';

interface ChangeFormProps {
  ids: string[];
  subjects: SubjectEntryFragment[];
  onSaved: () => void;
  onClose: () => void;
}

export function ChangeForm({ ids, subjects, onSaved, onClose }: ChangeFormProps): VNode {
  const text = { ...useText(COMMON_TEXT), ...useText(CONTENT_TEXT), ...useText(QUESTIONS_TEXT) };
  const { isAdmin } = useBank();
  const action = useAction();
  const [change, set] = useDraft<QuestionChange>({});
  const changesDamage = change.damage !== undefined;
  const affected = useAffectedWork(
    change.subjectId ? { change: 'MOVE', questionIds: ids, toSubjectId: change.subjectId } : null,
  );
  async function save(client: Client): Promise<void> {
    if (!change.subjectId && !change.level && !changesDamage) return;
    checkedDamage(change.damage ?? null);
    await client.send(ChangeQuestionsDocument, { ids, change });
    onSaved();
  }
  return (
    <FormDialog
      title={text.changeSelected}
      action={action}
      fields={['damage']}
      isWaiting={!affected}
      onSubmit={save}
      onClose={onClose}
    >
      <p>{text.selected(ids.length)}</p>
      <div class="admin-toolbar">
        <Choice
          label={text.subject}
          none={text.unchanged}
          names={subjectNames(subjects, isAdmin)}
          value={change.subjectId}
          onChoose={(subjectId) => set({ subjectId })}
        />
        <Choice
          label={text.level}
          none={text.unchanged}
          names={text.levels}
          value={change.level}
          onChoose={(level) => set({ level })}
        />
      </div>
      <Checkbox checked={changesDamage} onToggle={(isOn) => set({ damage: isOn ? null : undefined })}>
        {text.changeDamage}
      </Checkbox>
      {changesDamage && (
        <NumberField
          label={text.damage}
          placeholder={text.byLevel}
          min={1}
          value={change.damage ?? null}
          error={action.errorAt('damage')}
          onInput={(damage) => set({ damage })}
        />
      )}
      <AffectedWork affected={affected} />
    </FormDialog>
  );
}
