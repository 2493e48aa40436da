import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readableText } from '../../../../rules/questions/question.ts';
import {
  BankQuestionsDocument,
  BankSubjectsDocument,
  CopyQuestionsDocument,
  DeleteQuestionsDocument,
  DoubtfulNumbersDocument,
} from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { ROOMS_TEXT } from '../../../text/admin/rooms.ts';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { BankNote } from '../content/bank-choice.tsx';
import { type Bank, scopeOf, useBank } from '../content/use-bank.ts';
import { useCopying } from '../content/use-copying.tsx';
import { useKeptSlots } from '../content/use-kept.ts';
import { PAGE_SIZE, Pager } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useQuery } from '../kit/use-query.ts';
import { ConfirmDeletion } from '../lessons/at-stake.tsx';
import { HostButton } from '../rooms/host-button.tsx';
import { AssignButton } from '../subjects/assign-button.tsx';
import { HiddenNotice } from '../subjects/hidden-subjects.tsx';
import { PlayButton } from '../subjects/play-button.tsx';
import { copyOf, NEW, NO_FILTERS, type Params, useAddress } from './address.ts';
import { ChangeForm } from './change-form.tsx';
import { DoubtfulNotice } from './doubtful-numbers.tsx';
import type { Draft, Placing } from './draft.ts';
import { Filters } from './filters.tsx';
import { FORM } from './question-form.tsx';
import { QuestionPanel } from './question-panel.tsx';
import { QuestionTable } from './question-table.tsx';
import { subjectNames } from './subject-names.ts';
import { useListKeys } from './use-list-keys.ts';
import { useOpening } from './use-opening.ts';
import './questions.css';

interface Bulk {
  to: 'change' | 'delete';
  ids: string[];
  quoted?: string;
}

function KeyHints({ canWrite }: { canWrite: boolean }): VNode {
  const { keys } = useText(QUESTIONS_TEXT);
  const hints = { 'J K': keys.move, Enter: keys.open, ...(canWrite && { N: keys.add, D: keys.duplicate }) };
  return (
    <p class="key-hints">
      {Object.entries(hints).map(([pressed, does]) => (
        <span key={pressed}>
          {pressed.split(' ').map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}{' '}
          {does}
        </span>
      ))}
    </p>
  );
}

export function QuestionsPage(): VNode {
  const text = { ...useText(ADMIN_TEXT), ...useText(BANK_TEXT), ...useText(QUESTIONS_TEXT) };
  const { pages } = useText(FRAME_TEXT);
  const { assignSelected } = useText(ASSIGNMENTS_TEXT);
  const { hostSelected } = useText(ROOMS_TEXT);
  const { params, filter, page, go, replace } = useAddress();
  const subjects = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects;
  const subject = subjects?.find(({ id }) => id === filter.subjectId);
  const shown = useBank(subject ? scopeOf(subject) : params.bank);
  const bank: Bank = {
    ...shown,
    isReadOnly: subject ? !shown.canChange(subject) : shown.isReadOnly,
    choose: (scope) => narrow({ bank: scope, subject: null, language: null, doubtful: null }),
  };
  const changeable = subjects?.filter(bank.canChange) ?? [];
  const offset = (page - 1) * PAGE_SIZE;
  const asked = { ...filter, scope: filter.subjectId ? null : bank.scope };
  const list = useQuery(BankQuestionsDocument, { filter: asked, first: PAGE_SIZE, offset }).data?.page;
  const doubtful = useQuery(DoubtfulNumbersDocument, { isAdmin: bank.isAdmin });
  const copying = useCopying();
  const opening = useOpening(list);
  const { slot } = opening;
  const [keptSlots, forgetKept] = useKeptSlots(FORM);
  const unsaved = keptSlots.filter((kept) => kept !== slot);
  const [selected, select] = useState<string[]>([]);
  const [bulk, setBulk] = useState<Bulk | null>(null);
  const searchField = useRef<HTMLInputElement>(null);
  const [lastSaved, setLastSaved] = useState<Draft | null>(null);
  /** For the panel that follows a save, and no other. */
  const [following, setFollowing] = useState<{ typedAhead: string; opening: number } | null>(null);
  const typedAhead = slot === NEW && following?.opening === opening.count ? following.typedAhead : null;

  // Nothing that a filter hides may stay selected, to be deleted unseen.
  useEffect(() => select([]), [JSON.stringify(asked)]);
  // Deleting can take the last page away.
  useEffect(() => {
    if (list && page > 1 && offset >= list.total)
      replace({ page: String(Math.ceil(list.total / PAGE_SIZE) || '') });
  }, [list]);

  function narrow(change: Params): void {
    copying.clear();
    ('search' in change ? replace : go)({ bank: bank.isHome ? null : bank.scope, ...change, page: null });
  }
  const finish = (ids: string[]): void => select(selected.filter((id) => !ids.includes(id)));
  const copy = (ids: string[]): void =>
    copying.run(async (client) => {
      const { copyQuestions } = await client.send(CopyQuestionsDocument, { ids });
      finish(ids);
      return text.copied(copyQuestions);
    });
  function onSaved(draft: Draft, typed: string | null): void {
    setLastSaved(draft);
    if (typed === null) return opening.close();
    setFollowing({ typedAhead: typed, opening: opening.count + 1 });
    opening.open(NEW);
  }
  const add = (): void => opening.open(NEW);
  useListKeys(
    {
      '/': () => searchField.current?.select(),
      j: (id) => opening.step(1, 'row', id),
      k: (id) => opening.step(-1, 'row', id),
      ...(!bank.isReadOnly && {
        n: add,
        d: (id = list?.questions.find((one) => one.id === slot)?.id) => id && opening.open(copyOf(id)),
      }),
    },
    () => slot && opening.close(),
  );

  // A new question is like the one before it, or else like those that are listed.
  const onlySubject = changeable.length === 1 ? changeable[0] : undefined;
  const placing: Placing =
    lastSaved && typedAhead !== null
      ? lastSaved
      : {
          subjectId:
            changeable.find((one) => one === subject)?.id ?? lastSaved?.subjectId ?? onlySubject?.id ?? '',
          level: filter.level ?? lastSaved?.level ?? 'EASY',
          kind: filter.kind ?? lastSaved?.kind ?? 'SINGLE_CHOICE',
        };
  const place = list?.questions.findIndex(({ id }) => id === slot) ?? -1;
  const listed = list?.questions.find(
    ({ id, version }) => slot?.endsWith(id) && version !== lastSaved?.version,
  );
  const panel = slot && subjects && (
    <QuestionPanel
      key={`${slot} ${opening.count}`}
      {...{ slot, listed, placing, typedAhead, onSaved }}
      place={list && place >= 0 ? { number: offset + place + 1, total: list.total } : null}
      subjects={changeable}
      focus={opening.focus}
      onOpen={opening.open}
      onStep={(step) => opening.step(step, step < 0 ? 'previous' : 'next')}
      onCopy={(id) => {
        copy([id]);
        opening.close();
      }}
      onDelete={(question) => setBulk({ to: 'delete', ids: [question.id], quoted: readableText(question) })}
      onClose={opening.close}
    />
  );

  const isPlayable = subject && subject.questionCount > subject.draftCount;
  const actions = (
    <>
      {isPlayable && <PlayButton order={{ subjectIds: [subject.id] }} />}
      {isPlayable && <HostButton seed={{ subjectIds: [subject.id] }} />}
      {isPlayable && <AssignButton subjects={[subject]} />}
      {!bank.isReadOnly && (
        <Button class="strong new-question" icon="plus" onClick={add}>
          {text.newQuestion}
        </Button>
      )}
    </>
  );
  const footer = (
    <>
      <Pager
        offset={offset}
        total={list?.total ?? 0}
        onTurn={(to) => go({ page: String(to / PAGE_SIZE + 1) })}
      />
      <div class="content-row question-bulk">
        <span role="status">{selected.length > 0 && text.selected(selected.length)}</span>
        {selected.length > 0 && <HostButton label={hostSelected} seed={{ questionIds: selected }} />}
        {selected.length > 0 && (
          <AssignButton
            label={assignSelected}
            title={subject?.name}
            questions={selected.map((id) => ({ id }))}
          />
        )}
        {selected.length > 0 &&
          (bank.isReadOnly ? (
            <Button onClick={() => copy(selected)}>{text.copySelected}</Button>
          ) : (
            <>
              <Button onClick={() => setBulk({ to: 'change', ids: selected })}>{text.changeSelected}</Button>
              <Button onClick={() => setBulk({ to: 'delete', ids: selected })}>{text.deleteSelected}</Button>
            </>
          ))}
      </div>
      {selected.length === 0 && <KeyHints canWrite={!bank.isReadOnly} />}
    </>
  );
  const [firstUnsaved] = unsaved;
  return (
    <AdminPage
      title={subject?.name}
      trail={subject && [{ name: pages.subjects, href: `/admin/subjects?bank=${bank.scope}` }]}
      count={<span role="status">{list && text.found(list.total)}</span>}
      tools={<Filters {...{ bank, filter, searchField }} subjects={subjects ?? []} onChange={narrow} />}
      {...{ actions, footer, panel }}
    >
      <div class="question-notices">
        {firstUnsaved && (
          <div class="content-row content-notice">
            <p>{text.unsavedCount(unsaved.length)}</p>
            <Button onClick={() => opening.open(firstUnsaved)}>{text.carryOn}</Button>
          </div>
        )}
        {subjects && filter.subjectId && !subject && list?.total === 0 && (
          <div class="content-row content-notice">
            <p>{text.subjectIsGone}</p>
            <Button onClick={() => narrow(NO_FILTERS)}>{text.listAll}</Button>
          </div>
        )}
        {bank.isHome && subject && <HiddenNotice subjects={[subject]} />}
        <DoubtfulNotice
          counts={doubtful.data}
          scope={bank.scope}
          isListed={Boolean(filter.hasDoubtfulNumber)}
          onList={(scope) => narrow({ ...NO_FILTERS, bank: scope ?? bank.scope, doubtful: scope && '1' })}
        />
        <BankNote
          bank={bank}
          isEmpty={
            subjects !== undefined &&
            changeable.every(({ questionCount }) => questionCount === 0) &&
            list?.total === 0
          }
        />
      </div>
      {!list && <Loading />}
      {list?.total === 0 && (
        <p class="admin-empty">{filter.isOftenMissed ? text.noneMissed : text.nothingHere}</p>
      )}
      {list && list.questions.length > 0 && (
        <QuestionTable
          questions={list.questions}
          subjectNames={filter.subjectId ? null : subjectNames(subjects ?? [], bank.isAdmin)}
          openId={slot}
          unsavedIds={unsaved}
          selected={selected}
          settlesNumbers={Boolean(filter.hasDoubtfulNumber) && !bank.isReadOnly}
          onSelect={select}
          onOpen={opening.open}
        />
      )}
      {copying.outcome}
      {bulk?.to === 'change' && (
        <ChangeForm
          ids={bulk.ids}
          subjects={changeable}
          onSaved={() => finish(bulk.ids)}
          onClose={() => setBulk(null)}
        />
      )}
      {bulk?.to === 'delete' && (
        <ConfirmDeletion
          title={text.deleteQuestions}
          of={{ questionIds: bulk.ids }}
          onSubmit={async (client) => {
            await client.send(DeleteQuestionsDocument, { ids: bulk.ids });
            finish(bulk.ids);
            forgetKept(bulk.ids);
            if (slot && bulk.ids.includes(slot)) opening.close();
          }}
          onClose={() => setBulk(null)}
        >
          <p>{text.sureToDelete(bulk.ids.length)}</p>
          {bulk.quoted && (
            <strong class="content-clipped">
              <RichText text={bulk.quoted} />
            </strong>
          )}
        </ConfirmDeletion>
      )}
    </AdminPage>
  );
}
