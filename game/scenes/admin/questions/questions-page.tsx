import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plainText } from '../../../../rules/questions/formatting.ts';
import {
  BankQuestionsDocument,
  BankSubjectsDocument,
  DeleteQuestionsDocument,
  type QuestionEntryFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { Button } from '../../../ui/button.tsx';
import { useListing } from '../content/use-listing.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { Pager } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import { ChangeForm } from './change-form.tsx';
import { blankDraft, type Draft, draftOf } from './draft.ts';
import { Filters } from './filters.tsx';
import { QuestionForm } from './question-form.tsx';
import { QuestionTable, type RowAction } from './question-table.tsx';
import './questions.css';

type Open =
  { to: 'edit'; id?: string; draft: Draft } | { to: 'change' | 'delete'; ids: string[]; quoted?: string };

function dialogFor(action: RowAction, question: QuestionEntryFragment): Open {
  const { id, text, formatted } = question;
  if (action === 'remove') return { to: 'delete', ids: [id], quoted: plainText(text, formatted) };
  return { to: 'edit', id: action === 'edit' ? id : undefined, draft: draftOf(question) };
}

export function QuestionsPage(): VNode {
  const { router } = useShell();
  const text = useText(QUESTIONS_TEXT);
  const subjects = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects ?? [];
  const { page, filter, offset, setFilter, turnTo, reload } = useListing(BankQuestionsDocument, {
    subjectId: router.param('subject'),
  });
  const [selected, select] = useState<string[]>([]);
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  function finish(ids: string[]): void {
    select(selected.filter((id) => !ids.includes(id)));
    reload();
  }
  return (
    <>
      <Filters
        filter={filter}
        subjects={subjects}
        onChange={(change) => {
          // Nothing that the filter hides may stay selected, to be deleted unseen.
          select([]);
          setFilter({ ...filter, ...change });
        }}
      />
      <div class="content-row">
        <Button primary onClick={() => setOpen({ to: 'edit', draft: blankDraft(filter) })}>
          {text.addQuestion}
        </Button>
        <Button disabled={selected.length === 0} onClick={() => setOpen({ to: 'change', ids: selected })}>
          {text.changeSelected}
        </Button>
        <Button disabled={selected.length === 0} onClick={() => setOpen({ to: 'delete', ids: selected })}>
          {text.deleteSelected}
        </Button>
        <span role="status">
          {selected.length > 0 ? text.selected(selected.length) : page && text.found(page.total)}
        </span>
      </div>
      <QuestionTable
        questions={page?.questions}
        subjects={subjects}
        selected={selected}
        onSelect={select}
        onAct={(action, question) => setOpen(dialogFor(action, question))}
      />
      <Pager offset={offset} total={page?.total ?? 0} onTurn={turnTo} />
      {open?.to === 'edit' && (
        <QuestionForm
          id={open.id}
          initial={open.draft}
          subjects={subjects}
          onSaved={reload}
          onClose={close}
        />
      )}
      {open?.to === 'change' && (
        <ChangeForm ids={open.ids} subjects={subjects} onSaved={() => finish(open.ids)} onClose={close} />
      )}
      {open?.to === 'delete' && (
        <Confirm
          title={text.deleteQuestions}
          onSubmit={(client) =>
            client.sendOnce(DeleteQuestionsDocument, { ids: open.ids }).then(() => finish(open.ids))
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
