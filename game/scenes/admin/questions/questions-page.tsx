import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plainText } from '../../../../rules/questions/formatting.ts';
import { readableText } from '../../../../rules/questions/question.ts';
import {
  BankQuestionsDocument,
  BankSubjectsDocument,
  CopyQuestionsDocument,
  DeleteQuestionsDocument,
  DoubtfulNumbersDocument,
  type QuestionEntryFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { SUBJECTS_TEXT } from '../../../text/admin/subjects.ts';
import { Button } from '../../../ui/button.tsx';
import { QuestionPreview } from '../../../questions/preview.tsx';
import { BankNote } from '../content/bank-choice.tsx';
import { type Bank, useBank } from '../content/use-bank.ts';
import { useCopying } from '../content/use-copying.tsx';
import { useListing } from '../content/use-listing.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { Pager } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import { HiddenNotice } from '../subjects/hidden-subjects.tsx';
import { SubjectForm } from '../subjects/subject-form.tsx';
import { ChangeForm } from './change-form.tsx';
import { DoubtfulNotice } from './doubtful-numbers.tsx';
import { blankDraft, type Draft, draftOf } from './draft.ts';
import { Filters } from './filters.tsx';
import { QuestionForm } from './question-form.tsx';
import { QuestionTable, type RowAction } from './question-table.tsx';
import './questions.css';

type Open =
  | { to: 'view'; question: QuestionEntryFragment }
  | { to: 'addSubject' }
  | { to: 'edit'; id?: string; draft: Draft }
  | { to: 'change' | 'delete'; ids: string[]; quoted?: string };

function dialogFor(action: RowAction, question: QuestionEntryFragment): Open {
  const { id } = question;
  if (action === 'view') return { to: 'view', question };
  if (action === 'remove')
    return { to: 'delete', ids: [id], quoted: plainText(readableText(question), true) };
  return { to: 'edit', id: action === 'edit' ? id : undefined, draft: draftOf(question) };
}

export function QuestionsPage(): VNode {
  const { router } = useShell();
  const text = { ...useText(BANK_TEXT), ...useText(QUESTIONS_TEXT) };
  const { addSubject } = useText(SUBJECTS_TEXT);
  const chosen = useBank();
  const copying = useCopying();
  const known = useQuery(BankSubjectsDocument, {});
  const subjects = known.data?.bankSubjects.subjects ?? [];
  const changeable = subjects.filter(chosen.canChange);
  const lacksSubjects = known.data !== null && changeable.length === 0;
  const { page, filter, offset, setFilter, turnTo, ...listing } = useListing(
    BankQuestionsDocument,
    {
      subjectId: router.param('subject'),
    },
    chosen.scope,
  );
  const doubtful = useQuery(DoubtfulNumbersDocument, { isAdmin: chosen.isAdmin });
  function reload(): void {
    listing.reload();
    doubtful.reload();
  }
  const [selected, select] = useState<string[]>([]);
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  function finish(ids: string[]): void {
    select(selected.filter((id) => !ids.includes(id)));
    reload();
  }
  const bank: Bank = {
    ...chosen,
    choose(scope) {
      select([]);
      copying.clear();
      setFilter({ ...filter, subjectId: null, language: null, hasDoubtfulNumber: null });
      chosen.choose(scope);
    },
  };
  const copy = (ids: string[]): void =>
    copying.run(async (client) => {
      const { copyQuestions } = await client.send(CopyQuestionsDocument, { ids });
      finish(ids);
      known.reload();
      return text.copied(copyQuestions);
    });
  return (
    <>
      <Filters
        bank={bank}
        filter={filter}
        subjects={subjects.filter(bank.holds)}
        onChange={(change) => {
          // Nothing that the filter hides may stay selected, to be deleted unseen.
          select([]);
          setFilter({ ...filter, ...change });
        }}
      />
      {bank.isHome && (
        <HiddenNotice
          subjects={changeable.filter(({ id }) => id === filter.subjectId)}
          onOpened={known.reload}
        />
      )}
      <DoubtfulNotice
        counts={doubtful.data}
        scope={bank.scope}
        isListed={filter.hasDoubtfulNumber ?? false}
        onList={(scope) => {
          if (scope) chosen.choose(scope);
          select([]);
          setFilter({ hasDoubtfulNumber: scope !== null });
        }}
      />
      <div class="content-row">
        {bank.isReadOnly ? (
          <Button primary disabled={selected.length === 0} onClick={() => copy(selected)}>
            {text.copySelected}
          </Button>
        ) : (
          <>
            <Button
              primary
              onClick={() =>
                setOpen(lacksSubjects ? { to: 'addSubject' } : { to: 'edit', draft: blankDraft(filter) })
              }
            >
              {lacksSubjects ? addSubject : text.addQuestion}
            </Button>
            <Button disabled={selected.length === 0} onClick={() => setOpen({ to: 'change', ids: selected })}>
              {text.changeSelected}
            </Button>
            <Button disabled={selected.length === 0} onClick={() => setOpen({ to: 'delete', ids: selected })}>
              {text.deleteSelected}
            </Button>
          </>
        )}
        <span role="status">
          {selected.length > 0 ? text.selected(selected.length) : page && text.found(page.total)}
        </span>
      </div>
      <BankNote
        bank={bank}
        isEmpty={
          known.data !== null &&
          changeable.every(({ questionCount }) => questionCount === 0) &&
          page?.total === 0
        }
      />
      <QuestionTable
        bank={bank}
        questions={page?.questions}
        subjects={subjects}
        selected={selected}
        onSelect={select}
        onSettled={reload}
        onAct={(action, question) =>
          action === 'copy' ? copy([question.id]) : setOpen(dialogFor(action, question))
        }
      />
      <Pager offset={offset} total={page?.total ?? 0} onTurn={turnTo} />
      {copying.outcome}
      {open?.to === 'addSubject' && <SubjectForm onSaved={known.reload} onClose={close} />}
      {open?.to === 'view' && (
        <Confirm
          title={text.question}
          submitLabel={text.copyToMine}
          onSubmit={() => Promise.resolve(copy([open.question.id]))}
          onClose={close}
        >
          <QuestionPreview
            question={open.question}
            soundUrl={open.question.sound?.url}
            imageUrl={open.question.image?.url}
            imageAlt={open.question.imageAlt}
            language={open.question.language}
          />
        </Confirm>
      )}
      {open?.to === 'edit' && (
        <QuestionForm
          id={open.id}
          initial={open.draft}
          subjects={changeable}
          onSaved={reload}
          onClose={close}
        />
      )}
      {open?.to === 'change' && (
        <ChangeForm ids={open.ids} subjects={changeable} onSaved={() => finish(open.ids)} onClose={close} />
      )}
      {open?.to === 'delete' && (
        <Confirm
          title={text.deleteQuestions}
          onSubmit={(client) =>
            client.send(DeleteQuestionsDocument, { ids: open.ids }).then(() => finish(open.ids))
          }
          onClose={close}
        >
          <p>{text.sureToDelete(open.ids.length)}</p>
          {open.quoted && <strong class="content-clipped">{open.quoted}</strong>}
        </Confirm>
      )}
    </>
  );
}
