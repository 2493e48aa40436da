import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { LEVELS } from '../../../../rules/level.ts';
import { QUESTION_KINDS } from '../../../../rules/questions/question.ts';
import type { SubjectEntryFragment } from '../../../net/generated/admin.ts';
import { useLanguage, useText } from '../../../shell/shell.ts';
import { CONTENT_TEXT } from '../../../text/admin/content.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Select } from '../../../ui/select.tsx';
import { Choice, namesOf } from '../content/choice.tsx';
import { useBank } from '../content/use-bank.ts';
import { USUAL_LANGUAGES, useLanguageName } from '../content/use-language.ts';
import { TextField } from '../kit/fields.tsx';
import type { Action } from '../kit/use-action.ts';
import type { Draft } from './draft.ts';
import { subjectNames } from './subject-names.ts';

export const PLACING_FIELDS = ['subjectId', 'name'];
const ANOTHER = 'another';

interface PlacingFieldsProps {
  draft: Draft;
  subjects: SubjectEntryFragment[];
  action: Action;
  onChange: (change: Partial<Draft>) => void;
}

/** A question's subject, which may be a new one, its kind and its level. */
export function PlacingFields({ draft, subjects, action, onChange }: PlacingFieldsProps): VNode {
  const text = { ...useText(COMMON_TEXT), ...useText(CONTENT_TEXT), ...useText(QUESTIONS_TEXT) };
  const { isAdmin } = useBank();
  const language = useLanguage();
  const languages = namesOf(USUAL_LANGUAGES, useLanguageName());
  const levelsId = useId();
  const { newSubject } = draft;
  return (
    <div class="question-placing">
      <div class="subject">
        <Choice
          label={text.subject}
          none={text.chooseSubject}
          names={{ [ANOTHER]: text.newSubject, ...subjectNames(subjects, isAdmin) }}
          value={newSubject ? ANOTHER : draft.subjectId}
          error={action.errorAt('subjectId')}
          onChoose={(chosen) =>
            onChange(
              chosen === ANOTHER
                ? { newSubject: { name: '', language } }
                : { newSubject: null, subjectId: chosen ?? '' },
            )
          }
        />
      </div>
      {newSubject && (
        <div class="admin-toolbar new-subject">
          <TextField
            label={text.subjectName}
            value={newSubject.name}
            error={action.errorAt('name')}
            onInput={(name) => onChange({ newSubject: { ...newSubject, name } })}
          />
          <Select
            label={text.language}
            options={USUAL_LANGUAGES}
            names={languages}
            value={newSubject.language}
            onChoose={(chosen) => onChange({ newSubject: { ...newSubject, language: chosen } })}
          />
        </div>
      )}
      <div class="kind">
        <Select
          label={text.kind}
          options={QUESTION_KINDS}
          names={text.kinds}
          value={draft.kind}
          onChoose={(kind) => onChange({ kind })}
        />
      </div>
      <div class="level-choice" role="radiogroup" aria-label={text.level}>
        {LEVELS.map((level) => (
          <label key={level} class="picture-choice">
            <input
              type="radio"
              name={levelsId}
              checked={level === draft.level}
              onChange={() => onChange({ level })}
            />
            {text.levels[level]}
          </label>
        ))}
      </div>
    </div>
  );
}
