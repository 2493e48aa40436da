import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Calendar } from '../../../../rules/calendar.ts';
import { MAX_POOL, MAX_TITLE_LENGTH, PAPER_RANGE } from '../../../../rules/lessons/assignment.ts';
import { languageOf } from '../../../../rules/locale.ts';
import type { Client } from '../../../net/client.ts';
import {
  AssignableQuestionsDocument,
  type AssignmentInput,
  BankSubjectsDocument,
  type SetWorkFragment,
} from '../../../net/generated/admin.ts';
import { useLanguage, useShell, useText } from '../../../shell/shell.ts';
import { WORK_FORM_TEXT } from '../../../text/admin/assignment-form.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { TODAY_TEXT } from '../../../text/admin/today.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Button } from '../../../ui/button.tsx';
import { GAMES } from '../../../ui/games.ts';
import { useDueDate } from '../../../ui/lessons/due-date.ts';
import { Select } from '../../../ui/select.tsx';
import { type Kept, useKept } from '../content/use-kept.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import type { Action } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import { PhraseChoice, SubjectChoice } from './content-choice.tsx';
import { OpenKeys } from './open-keys.tsx';
import { QuestionChoice } from './question-choice.tsx';
import { inputOf, instantOf, isMarked, withProposals, type WorkDraft } from './work-draft.ts';
import { AmountFields, DateFields, ModeChoice } from './work-fields.tsx';
import '../content/content.css';
import './assignments.css';

const FIELDS = [
  ...['classIds', 'name', 'title', 'subjectIds', 'questionIds', 'phraseIds'],
  ...['goal', 'questionCount', 'questionSeconds', 'opensAt', 'dueAt'],
];

export function useSchoolCalendar(): Calendar {
  const { timeZone } = useShell().policy.value;
  return useMemo(() => new Calendar(timeZone), [timeZone]);
}

/** Escape, Back or a reload leaves what was typed for the next time that the same form is opened. */
export const useWorkDraft = (slot: string, initial: WorkDraft): Kept<WorkDraft> =>
  useKept('assignment', slot, initial);

interface AssignmentFormProps {
  title: string;
  kept: Kept<WorkDraft>;
  action: Action;
  /** The assignment, if it is being edited. */
  edited?: SetWorkFragment;
  hasBegun?: boolean;
  /** Stands first, and shows the errors of `classIds` and `name`. */
  classChoice?: ComponentChildren;
  /** Stands last, where it is read before saving. */
  warning?: ComponentChildren;
  onSubmit: (client: Client, input: AssignmentInput) => Promise<unknown>;
  onClose: () => void;
}

export function AssignmentForm(props: AssignmentFormProps): VNode {
  const { title, kept, action, edited, hasBegun = false, classChoice, warning, onSubmit, onClose } = props;
  const text = useText(WORK_FORM_TEXT);
  const labels = { ...useText(QUESTIONS_TEXT), title: useText(ASSIGNMENTS_TEXT).title };
  const menu = useText(MENU_TEXT);
  const { games } = useText(COMMON_TEXT);
  const language = useLanguage();
  const calendar = useSchoolCalendar();
  const [{ dueOn }, day] = [useText(TODAY_TEXT), useDueDate()];
  const [wasKept, setWasKept] = useState(kept.isUnsaved);
  const { change } = kept;
  const { game, source, subjectIds, questionIds } = kept.draft;
  const [isBattle, isChosen, hasMark] = [game === 'BATTLE', source === 'QUESTIONS', isMarked(kept.draft)];

  const bank = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects;
  const asked = { ids: questionIds.slice(0, MAX_POOL) };
  const chosen = useQuery(AssignableQuestionsDocument, asked, { isWanted: isChosen }).data
    ?.assignableQuestions;
  const usedIds = isChosen ? (chosen?.map(({ subjectId }) => subjectId) ?? []) : subjectIds;
  const used = bank?.filter(({ id }) => usedIds.includes(id)) ?? [];
  const [firstIds] = useState(questionIds);
  const [lostIds, setLostIds] = useState<string[]>();
  if (chosen && !lostIds) setLostIds(firstIds.filter((id) => !chosen.some((one) => one.id === id)));
  const lost = questionIds.filter((id) => lostIds?.includes(id));
  const missing = isChosen ? lost.length : bank ? subjectIds.length - used.length : 0;
  const pool = isChosen
    ? questionIds.length - lost.length
    : used.reduce((sum, { questionCount, draftCount }) => sum + questionCount - draftCount, 0);
  const draft = withProposals(kept.draft, pool);
  const dueAt = instantOf(draft.due, calendar);
  const part = { draft, action, change };

  /** An edit keeps what the bank has lost, since marked work may hold copies. New work cannot name it. */
  function save(client: Client): Promise<unknown> {
    const inBank = {
      subjectIds: subjectIds.filter((id) => bank?.some((subject) => subject.id === id)),
      questionIds: questionIds.filter((id) => !lost.includes(id)),
    };
    return onSubmit(client, inputOf(edited ? draft : { ...draft, ...inBank }, calendar, edited));
  }
  function discard(): void {
    kept.forget();
    setWasKept(false);
  }

  const excess =
    (hasMark || isChosen) && pool > MAX_POOL
      ? text.tooManyToHold(pool, MAX_POOL)
      : hasMark && !draft.isDrawn && pool > PAPER_RANGE.max && text.tooManyToAsk(PAPER_RANGE.max);
  const questionError = action.errorAt('questionIds') ?? action.errorAt('subjectIds');
  return (
    <FormDialog
      {...{ title, action, onClose }}
      fields={FIELDS}
      gist={dueAt !== null && dueOn(day(new Date(dueAt).toISOString()))}
      isWaiting={isBattle && (!bank || (isChosen && !chosen))}
      onSubmit={save}
      onFinished={kept.forget}
    >
      {wasKept && kept.isUnsaved && (
        <div class="content-notice content-row">
          <span>{labels.wasKept}</span>
          <Button onClick={discard}>{labels.discard}</Button>
        </div>
      )}
      <div class="work-fields work-naming">
        <TextField
          label={labels.title}
          value={draft.title}
          maxLength={MAX_TITLE_LENGTH}
          error={action.errorAt('title')}
          onInput={(typed) => change({ title: typed })}
        />
        <Select
          label={menu.game}
          options={edited ? [game] : GAMES}
          names={games}
          value={game}
          onChoose={(picked) => change({ game: picked, goal: undefined })}
        />
        {isBattle && (
          <Select
            label={text.source}
            options={['SUBJECTS', 'QUESTIONS'] as const}
            names={text.sources}
            value={source}
            onChoose={(picked) => change({ source: picked })}
          />
        )}
      </div>
      {classChoice}
      {isBattle && <ModeChoice {...part} isFixed={hasBegun} />}
      {isBattle && !isChosen && (
        <SubjectChoice
          language={language}
          ids={subjectIds}
          error={action.errorAt('subjectIds')}
          onChange={(ids) => change({ subjectIds: ids })}
        />
      )}
      {isBattle && isChosen && bank && (
        <QuestionChoice
          subjects={bank}
          chosen={chosen}
          firstSubjectId={subjectIds[0]}
          ids={questionIds}
          error={questionError && (pool === 0 ? text.questionNeeded : questionError)}
          onChange={(ids) => change({ questionIds: ids })}
        />
      )}
      {isBattle && missing > 0 && (
        <p class="content-notice">{(edited ? text.unlisted : text.leftOut)(missing)}</p>
      )}
      {isBattle && excess && <p class="content-notice">{excess}</p>}
      {hasMark && <OpenKeys subjects={used} />}
      {/* Marked work that has been begun holds questions that the bank may not. */}
      <AmountFields {...part} pool={hasBegun ? 0 : pool} />
      {game === 'TYPING' && (
        <PhraseChoice
          language={languageOf(draft.locale)}
          level={draft.level}
          ids={draft.phraseIds}
          error={action.errorAt('phraseIds')}
          onChange={(phraseIds) => change({ phraseIds })}
        />
      )}
      <DateFields {...part} calendar={calendar} />
      {warning}
    </FormDialog>
  );
}
