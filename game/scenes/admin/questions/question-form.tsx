import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { LEVELS } from '../../../../rules/level.ts';
import { FORMAT_TAGS } from '../../../../rules/questions/formatting.ts';
import { QUESTION_KINDS } from '../../../../rules/questions/question.ts';
import type { Client } from '../../../net/client.ts';
import {
  CreateQuestionDocument,
  type SubjectEntryFragment,
  UpdateQuestionDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { CONTENT_TEXT } from '../../../text/admin/content.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { QuestionPreview } from '../../../questions/preview.tsx';
import { Select } from '../../../ui/select.tsx';
import { Choice } from '../content/choice.tsx';
import { IMAGE_FIELDS, ImageField } from '../content/image-field.tsx';
import { SOUND_FIELDS, SoundField } from '../content/sound-field.tsx';
import { useBank } from '../content/use-bank.ts';
import { useDraft } from '../content/use-draft.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { NumberField, TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';
import { askingOf, type Draft, inputOf, sheetOf, sheetsWith, writingOf } from './draft.ts';
import { EDITORS } from './kinds/editors.ts';
import { MarkingPreview } from './marking-preview.tsx';
import { PassageField, usePassage } from './passage-field.tsx';
import { subjectNames } from './subject-names.ts';

const FIELDS = ['subjectId', 'text', 'explanation', 'damage', 'passage', ...IMAGE_FIELDS, ...SOUND_FIELDS];

interface QuestionFormProps {
  /** Left out to add one. */
  id?: string;
  initial: Draft;
  subjects: SubjectEntryFragment[];
  onSaved: () => void;
  onClose: () => void;
}

export function QuestionForm({ id, initial, subjects, onSaved, onClose }: QuestionFormProps): VNode {
  const text = { ...useText(COMMON_TEXT), ...useText(CONTENT_TEXT), ...useText(QUESTIONS_TEXT) };
  const { saveForAll } = useText(EDITOR_TEXT);
  const { isAdmin } = useBank();
  const action = useAction();
  const [draft, change] = useDraft(initial);
  const [editor, sheet] = [EDITORS[draft.kind], sheetOf(draft)];
  const language = subjects.find((subject) => subject.id === draft.subjectId)?.language ?? '';
  const textField = useRef<HTMLTextAreaElement>(null);
  const asking = askingOf(draft, language);
  const editing = {
    ...{ sheet, asking, action },
    onChange: (edit: object, typed = draft.text) => change({ sheets: sheetsWith(draft, edit), text: typed }),
  };
  const passage = usePassage(draft.subjectId, initial, id !== undefined);
  const written = { ...writingOf(draft, language), passage: passage.text };
  async function save(client: Client): Promise<void> {
    const input = {
      ...inputOf(draft, language, id === undefined),
      passage: passage.text,
      replacesPassage: passage.replaces,
    };
    await (id
      ? client.send(UpdateQuestionDocument, { id, input })
      : client.send(CreateQuestionDocument, { input }));
    onSaved();
  }
  return (
    <FormDialog
      title={id ? text.editQuestion : text.addQuestion}
      action={action}
      fields={[...FIELDS, ...editor.fields(sheet, asking)]}
      submitLabel={passage.replaces ? saveForAll(passage.others + 1) : undefined}
      onSubmit={save}
      onClose={onClose}
    >
      <div class="question-editor">
        <div class="admin-form">
          <div class="admin-toolbar">
            <Choice
              label={text.subject}
              none={text.chooseSubject}
              names={subjectNames(subjects, isAdmin)}
              value={draft.subjectId}
              error={action.errorAt('subjectId')}
              onChoose={(subjectId) => change({ subjectId: subjectId ?? '' })}
            />
            <Select
              label={text.level}
              options={LEVELS}
              names={text.levels}
              value={draft.level}
              onChoose={(level) => change({ level })}
            />
            <Select
              label={text.kind}
              options={QUESTION_KINDS}
              names={text.kinds}
              value={draft.kind}
              onChoose={(kind) => change({ kind })}
            />
          </div>
          <TextField
            label={text.question}
            rows={2}
            boxRef={textField}
            value={draft.text}
            error={action.errorAt('text')}
            note={<p class="admin-note">{text.mathsNote}</p>}
            onInput={(typed) => change({ text: typed })}
          />
          {editor.TextTools && <editor.TextTools {...editing} textField={textField} />}
          <editor.Edit {...editing} />
          <PassageField passage={passage} error={action.errorAt('passage')} />
          <ImageField value={draft} action={action} onChange={change} />
          {initial.missingImage && !draft.image && (
            <Checkbox
              checked={draft.missingImage !== null}
              onToggle={(isKept) => change({ missingImage: isKept ? initial.missingImage : null })}
            >
              {text.keepDraft(initial.missingImage)}
            </Checkbox>
          )}
          <SoundField value={draft} action={action} onChange={change} />
          <TextField
            label={text.explanation}
            rows={2}
            value={draft.explanation ?? ''}
            error={action.errorAt('explanation')}
            onInput={(explanation) => change({ explanation })}
          />
          <Checkbox checked={draft.formatted} onToggle={(formatted) => change({ formatted })}>
            {text.formatted} {FORMAT_TAGS.map((tag) => `<${tag}>`).join(' ')}
          </Checkbox>
          <NumberField
            label={text.damage}
            placeholder={text.byLevel}
            min={1}
            value={draft.damage}
            error={action.errorAt('damage')}
            onInput={(damage) => change({ damage })}
          />
        </div>
        <section aria-label={text.preview} tabIndex={0}>
          <h3>{text.preview}</h3>
          <QuestionPreview
            question={written}
            optionImageUrls={written.optionImageUrls}
            imageUrl={draft.image?.url}
            imageAlt={draft.imageAlt}
            soundUrl={draft.sound?.url}
            language={language}
          />
          <MarkingPreview places={editor.typedPlaces?.(written) ?? []} />
        </section>
      </div>
    </FormDialog>
  );
}
