import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_SUBJECT_NAME_LENGTH } from '../../../../rules/content/limits.ts';
import { BankSubjectsDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Choice, namesOf } from '../content/choice.tsx';
import { useBank } from '../content/use-bank.ts';
import { USUAL_LANGUAGES, useLanguageName } from '../content/use-language.ts';
import { useQuery } from '../kit/use-query.ts';
import type { ImportPresenter, Preview, Progress } from './import-presenter.ts';
import '../content/content.css';

/** As the server matches a subject by its name. */
const placeOf = (name: string, language: string): string =>
  `${language} ${name.normalize('NFC').replace(/\s+/g, ' ').toLowerCase()}`;

function ProgressBar({ progress }: { progress: Progress }): VNode {
  const { stages } = useText(IMPORT_TEXT);
  const stage = stages[progress?.stage ?? 'SENDING'];
  return (
    <p class="import-progress" role="status">
      {progress?.total ? (
        <progress aria-label={stage} value={progress.done} max={progress.total} />
      ) : (
        <progress aria-label={stage} />
      )}
      {stage} {progress?.total ? `${progress.done} / ${progress.total}` : ''}
    </p>
  );
}

/** What was read, where it goes, and the button that saves it. */
export function ImportChoices({
  presenter,
  preview,
}: {
  presenter: ImportPresenter;
  preview: Preview;
}): VNode {
  const text = useText(IMPORT_TEXT);
  const common = useText(COMMON_TEXT);
  const { cancel } = useText(ADMIN_TEXT);
  const hiding = useText(BANK_TEXT);
  const bank = useBank();
  const languageName = useLanguageName();
  const known = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects ?? [];
  const suggestions = useId();
  const [choices, activity] = [presenter.choices.value, presenter.activity.value];

  const read = preview.questions + preview.phrases;
  const fresh = preview.newQuestions + preview.newPhrases;
  const facts = [
    read === 0 && text.nothingRead,
    read > 0 && fresh === 0 && text.allKnown,
    preview.newQuestions > 0 && text.newQuestions(preview.newQuestions),
    preview.newPhrases > 0 && text.newPhrases(preview.newPhrases),
    preview.drafts > 0 && text.drafts(preview.drafts),
    read > fresh && text.repeats(read - fresh),
    preview.skipped.length > 0 && text.skippedCount(preview.skipped.length),
  ].filter((fact) => fact !== false);
  const inUse = new Set(preview.subjects.map(({ language }) => language));
  const languages = [...new Set([...USUAL_LANGUAGES, ...known.map(({ language }) => language)])];
  const isHidden = !(choices.inFreePlay ?? bank.isAdmin);
  const targets = new Set(
    preview.subjects.map(({ name, language }) => placeOf(choices.subject?.trim() || name, language)),
  );
  const existing = known.filter((one) => bank.holds(one) && targets.has(placeOf(one.name, one.language)));
  const alreadyOpen = existing.filter(({ inFreePlay }) => inFreePlay).map(({ name }) => name);

  function submit(event: Event): void {
    event.preventDefault();
    if (fresh > 0) void presenter.confirm();
  }
  return (
    <form class="admin-form" onSubmit={submit}>
      <ul class="import-facts" aria-live="polite">
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <fieldset class="admin-form" disabled={activity === 'IMPORTING'}>
        <div class="admin-toolbar">
          {preview.questions > 0 && (
            <Field label={text.subject}>
              {(attributes) => (
                <input
                  {...attributes}
                  list={suggestions}
                  maxLength={MAX_SUBJECT_NAME_LENGTH}
                  placeholder={preview.subjects.map(({ name }) => name).join(', ')}
                  value={choices.subject ?? ''}
                  onInput={({ currentTarget }) => presenter.choose({ subject: currentTarget.value })}
                />
              )}
            </Field>
          )}
          <Choice
            label={common.language}
            none={text.asInFile(languageName(preview.usualLanguage))}
            names={namesOf(languages, languageName)}
            value={choices.language}
            onChoose={(language) => presenter.choose({ language })}
          />
          <Choice
            label={text.level}
            none={text.asInFile(common.levels.MEDIUM)}
            names={common.levels}
            value={choices.level}
            onChoose={(level) => presenter.choose({ level })}
          />
        </div>
        <datalist id={suggestions}>
          {known
            .filter((subject) => bank.holds(subject) && inUse.has(subject.language))
            .map(({ id, name }) => (
              <option key={id} value={name} />
            ))}
        </datalist>
        {inUse.size > 0 && <p>{text.filedAs([...inUse].map(languageName).join(', '))}</p>}
        {preview.subjects.length > 1 && !choices.subject && (
          <p class="admin-note">{text.severalSubjects(preview.subjects.length)}</p>
        )}
        {targets.size > existing.length && (
          <Checkbox checked={isHidden} onToggle={(isKept) => presenter.choose({ inFreePlay: !isKept })}>
            {hiding.onlyAssignments}
          </Checkbox>
        )}
        {isHidden && alreadyOpen.length > 0 && (
          <p class="content-notice" role="status">
            {hiding.alreadyOpen(alreadyOpen.join(', '))}
          </p>
        )}
        {preview.columns && (
          <Checkbox
            checked={choices.firstOptionIsRight ?? false}
            onToggle={(firstOptionIsRight) => presenter.choose({ firstOptionIsRight })}
          >
            {text.firstIsRight}
          </Checkbox>
        )}
      </fieldset>
      {activity === 'IMPORTING' ? (
        <ProgressBar progress={presenter.progress.value} />
      ) : (
        <div class="button-row">
          <Button onClick={() => presenter.open(null)}>{cancel}</Button>
          <Button primary type="submit" disabled={fresh === 0} aria-disabled={activity !== null}>
            {activity ? text.stages.READING : text.confirm}
          </Button>
        </div>
      )}
    </form>
  );
}
