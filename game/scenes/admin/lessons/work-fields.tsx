// The parts of the assignment form.
import type { VNode } from 'preact';
import type { Calendar } from '../../../../rules/calendar.ts';
import {
  DECENT_ACCURACY,
  GOAL_RANGE,
  PAPER_RANGE,
  QUESTION_SECONDS_RANGE,
} from '../../../../rules/lessons/assignment.ts';
import { LEVELS } from '../../../../rules/level.ts';
import { LOCALES } from '../../../../rules/locale.ts';
import type { AssignmentMode } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { WORK_FORM_TEXT } from '../../../text/admin/assignment-form.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ErrorLine, Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { useLanguageName } from '../content/use-language.ts';
import { RangeField } from '../kit/range-field.tsx';
import type { Action } from '../kit/use-action.ts';
import { instantOf, isMarked, type WorkDraft } from './work-draft.ts';

const MODES: AssignmentMode[] = ['UNTIL_RIGHT', 'ONCE_EACH', 'COUNT'];

export interface PartProps {
  draft: Required<WorkDraft>;
  action: Action;
  change: (part: Partial<WorkDraft>) => void;
}

export function ModeChoice({ draft, change, isFixed }: PartProps & { isFixed: boolean }): VNode {
  const text = useText(WORK_FORM_TEXT);
  const { modes } = useText(ASSIGNMENTS_TEXT);
  return (
    <fieldset class="content-choice">
      <legend>{text.mode}</legend>
      <div class="work-modes">
        {MODES.filter((mode) => !isFixed || mode === draft.mode).map((mode) => (
          <label key={mode} class="checkbox">
            <input type="radio" name="mode" checked={mode === draft.mode} onChange={() => change({ mode })} />
            <span>
              <strong>{modes[mode]}</strong> <span class="admin-note">{text.explained[mode]}</span>
            </span>
          </label>
        ))}
      </div>
      {draft.mode === 'ONCE_EACH' && (
        <div class="content-row">
          <Checkbox checked={draft.showsKeys} onToggle={(showsKeys) => change({ showsKeys })}>
            {text.showsKeys}
          </Checkbox>
          <p class="admin-note">{draft.showsKeys ? text.keysShown : text.keysHeld}</p>
        </div>
      )}
    </fieldset>
  );
}

/** How much is asked, how hard and how fast. `pool` is how many questions there are to ask, or 0 if that is not known. */
export function AmountFields({ draft, action, change, pool }: PartProps & { pool: number }): VNode {
  const text = useText(WORK_FORM_TEXT);
  const { goals } = useText(ASSIGNMENTS_TEXT);
  const menu = useText(MENU_TEXT);
  const { levels } = useText(COMMON_TEXT);
  const languageName = useLanguageName();
  const { game, isDrawn } = draft;
  const hasMark = isMarked(draft);
  return (
    <div class="work-fields">
      {hasMark ? (
        <Select
          label={text.eachGets}
          options={['ALL', 'SOME']}
          names={{ ALL: text.all(pool), SOME: text.some }}
          value={isDrawn ? 'SOME' : 'ALL'}
          onChoose={(chosen) => change({ isDrawn: chosen === 'SOME' })}
        />
      ) : (
        <RangeField
          label={goals[game]}
          range={GOAL_RANGE}
          value={draft.goal}
          note={game === 'TYPING' && <p class="admin-note">{text.accuracyNote(DECENT_ACCURACY * 100)}</p>}
          isRefused={action.errorAt('goal') !== null}
          onInput={(goal) => change({ goal })}
        />
      )}
      {hasMark && isDrawn && (
        <RangeField
          label={text.count}
          range={PAPER_RANGE}
          value={draft.questionCount}
          note={pool > 0 && <p class="admin-note">{text.outOf(pool)}</p>}
          isRefused={action.errorAt('questionCount') !== null}
          onInput={(questionCount) => change({ questionCount })}
        />
      )}
      {game === 'BATTLE' && (
        <RangeField
          label={text.seconds}
          range={QUESTION_SECONDS_RANGE}
          value={draft.questionSeconds}
          note={<p class="admin-note">{text.schoolsTime}</p>}
          isRefused={action.errorAt('questionSeconds') !== null}
          onInput={(questionSeconds) => change({ questionSeconds })}
        />
      )}
      <Select
        label={menu.level}
        options={LEVELS}
        names={levels}
        value={draft.level}
        onChoose={(level) => change({ level })}
      />
      {game === 'TYPING' && (
        <Select
          label={text.language}
          options={LOCALES}
          names={{ CA: languageName('ca'), ES: languageName('es'), EN: languageName('en') }}
          value={draft.locale}
          onChoose={(locale) => change({ locale })}
        />
      )}
    </div>
  );
}

export function DateFields({ draft, action, change, calendar }: PartProps & { calendar: Calendar }): VNode {
  const text = useText(WORK_FORM_TEXT);
  const { dueDate } = useText(ASSIGNMENTS_TEXT);
  const [opensAt, dueAt] = [instantOf(draft.opens, calendar), instantOf(draft.due, calendar)];
  const field = (label: string, name: 'opens' | 'due', part: 'day' | 'time'): VNode => (
    <Field label={label}>
      {(attributes) => (
        <input
          {...attributes}
          type={part === 'day' ? 'date' : 'time'}
          aria-invalid={action.errorAt(`${name}At`) !== null}
          value={draft[name][part]}
          onInput={({ currentTarget }) => change({ [name]: { ...draft[name], [part]: currentTarget.value } })}
        />
      )}
    </Field>
  );
  const opensError = action.errorAt('opensAt') && (opensAt === null ? text.dateNeeded : text.opensTooLate);
  const error = opensError ?? (action.errorAt('dueAt') && text.dateNeeded);
  return (
    <>
      <div class="work-fields">
        {field(text.opensOn, 'opens', 'day')}
        {draft.opens.day && field(text.opensAt, 'opens', 'time')}
        {field(dueDate, 'due', 'day')}
        {field(text.dueAt, 'due', 'time')}
      </div>
      {error && <ErrorLine>{error}</ErrorLine>}
      <p class="admin-note">
        {text.datesNote(calendar.timeZone.replaceAll('_', ' '))}{' '}
        {dueAt !== null && dueAt < Date.now() && <strong>{text.isPast}</strong>}
      </p>
    </>
  );
}
