import type { ComponentChildren, VNode } from 'preact';
import { Calendar, DAY_MS, isoDate } from '../../../../rules/calendar.ts';
import { DECENT_ACCURACY, GOAL_RANGE, MAX_TITLE_LENGTH } from '../../../../rules/lessons/assignment.ts';
import { LEVELS } from '../../../../rules/level.ts';
import { languageOf, LOCALES } from '../../../../rules/locale.ts';
import { ApiError, type Client } from '../../../net/client.ts';
import { type AssignmentInput, type Game, type SetWorkFragment } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Field } from '../../../ui/field.tsx';
import { GAMES } from '../../../ui/games.ts';
import { Select } from '../../../ui/select.tsx';
import { useDraft } from '../content/use-draft.ts';
import { useLanguageName } from '../content/use-language.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { RangeField, wholeNumber } from '../kit/range-field.tsx';
import type { Action } from '../kit/use-action.ts';
import { PhraseChoice, SubjectChoice } from './content-choice.tsx';
import './assignments.css';

const USUAL_GOAL: Record<Game, number> = { BATTLE: 20, TYPING: 5, MASTERMIND: 3 };
const USUAL_DAYS = 7;

/** The last second of a date field's day. */
function endOf(date: string, calendar: Calendar): string {
  if (!/^2\d{3}-/.test(date)) throw new ApiError('The date is missing.', 'INVALID_VALUE', 'dueAt');
  return new Date(calendar.startOf(Date.parse(date) / DAY_MS + 1) - 1000).toISOString();
}

interface AssignmentFormProps {
  /** Left out to add one. */
  assignment?: SetWorkFragment;
  /** What a new one starts with. */
  subjects?: { id: string; name: string }[];
  action: Action;
  onSubmit: (client: Client, input: AssignmentInput) => Promise<unknown>;
  onClose: () => void;
  /** The choice of a class, which shows the errors of the field `name`. */
  children?: ComponentChildren;
}

export function AssignmentForm(props: AssignmentFormProps): VNode {
  const { assignment, subjects = [], action, onSubmit, onClose, children } = props;
  const text = useText(ASSIGNMENTS_TEXT);
  const menu = useText(MENU_TEXT);
  const { games, levels } = useText(COMMON_TEXT);
  const ownLocale = useShell().preferences.locale.value;
  const calendar = new Calendar(useShell().policy.value.timeZone);
  const languageName = useLanguageName();
  // Null while the field is empty.
  const firstGoal = (assignment?.goal ?? USUAL_GOAL.BATTLE) as number | null;
  const [draft, change] = useDraft({
    title: assignment?.title ?? [...(subjects[0]?.name ?? '')].slice(0, MAX_TITLE_LENGTH).join(''),
    game: assignment?.game ?? 'BATTLE',
    level: assignment?.level ?? 'MEDIUM',
    locale: assignment?.locale ?? ownLocale,
    subjectIds: assignment?.subjectIds ?? subjects.map(({ id }) => id),
    phraseIds: assignment?.phraseIds ?? [],
    goal: firstGoal,
    day: assignment
      ? calendar.dateAt(Date.parse(assignment.dueAt))
      : isoDate(calendar.dayAt(Date.now()) + USUAL_DAYS),
  });
  const { game, level, locale } = draft;

  function save(client: Client): Promise<unknown> {
    const { day, goal, ...rest } = draft;
    const input = { ...rest, goal: wholeNumber('goal', goal, GOAL_RANGE), dueAt: endOf(day, calendar) };
    return onSubmit(client, input);
  }

  return (
    <FormDialog
      title={assignment ? text.edit : text.add}
      action={action}
      fields={['name', 'title', 'goal', 'dueAt', 'subjectIds', 'phraseIds']}
      onSubmit={save}
      onClose={onClose}
    >
      {children}
      <TextField
        label={text.title}
        value={draft.title}
        maxLength={MAX_TITLE_LENGTH}
        error={action.errorAt('title')}
        onInput={(title) => change({ title })}
      />
      <div class="admin-toolbar assignment-fields">
        <Select
          label={menu.game}
          options={assignment ? [game] : GAMES}
          names={games}
          value={game}
          onChoose={(chosen) => change({ game: chosen, goal: USUAL_GOAL[chosen] })}
        />
        <Select
          label={menu.level}
          options={LEVELS}
          names={levels}
          value={level}
          onChoose={(chosen) => change({ level: chosen })}
        />
        {game === 'TYPING' && (
          <Select
            label={text.language}
            options={LOCALES}
            names={{ CA: languageName('ca'), ES: languageName('es'), EN: languageName('en') }}
            value={locale}
            onChoose={(chosen) => change({ locale: chosen })}
          />
        )}
        <RangeField
          label={text.goals[game]}
          range={GOAL_RANGE}
          value={draft.goal}
          isRefused={action.errorAt('goal') !== null}
          onInput={(goal) => change({ goal })}
        />
        <Field label={text.dueDate} error={action.errorAt('dueAt') && text.dateNeeded}>
          {(attributes) => (
            <input
              {...attributes}
              type="date"
              value={draft.day}
              onInput={({ currentTarget }) => change({ day: currentTarget.value })}
            />
          )}
        </Field>
      </div>
      <p class="admin-note">
        {text.lateNote} {game === 'TYPING' && text.accuracyNote(DECENT_ACCURACY * 100)}
      </p>
      {game === 'BATTLE' && (
        <SubjectChoice
          language={languageOf(ownLocale)}
          ids={draft.subjectIds}
          error={action.errorAt('subjectIds')}
          onChange={(subjectIds) => change({ subjectIds })}
        />
      )}
      {game === 'TYPING' && (
        <PhraseChoice
          language={languageOf(locale)}
          level={level}
          ids={draft.phraseIds}
          error={action.errorAt('phraseIds')}
          onChange={(phraseIds) => change({ phraseIds })}
        />
      )}
    </FormDialog>
  );
}
