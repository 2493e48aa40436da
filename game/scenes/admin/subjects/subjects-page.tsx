import type { VNode } from 'preact';
import {
  BankSubjectsDocument,
  CopySubjectDocument,
  DeleteSubjectDocument,
  type SubjectEntryFragment,
} from '../../../net/generated/admin.ts';
import { useLanguage, useShell, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { SHARING_TEXT } from '../../../text/admin/colleagues.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { SUBJECTS_TEXT } from '../../../text/admin/subjects.ts';
import { TODAY_TEXT } from '../../../text/admin/today.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { matchesSearch } from '../../../ui/search.ts';
import { BankChoice, BankNote } from '../content/bank-choice.tsx';
import { type Bank, scopeOf, useBank } from '../content/use-bank.ts';
import { useCopying } from '../content/use-copying.tsx';
import { useLanguageName } from '../content/use-language.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { SearchField } from '../kit/fields.tsx';
import { Link } from '../kit/link.tsx';
import { Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import { ConfirmDeletion } from '../lessons/at-stake.tsx';
import { HostButton } from '../rooms/host-button.tsx';
import { AssignButton } from './assign-button.tsx';
import { OpenButton } from './hidden-subjects.tsx';
import { PlayButton } from './play-button.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { SubjectForm } from './subject-form.tsx';
import '../content/content.css';

type Subject = SubjectEntryFragment;

function SubjectName({ subject, bank }: { subject: Subject; bank: Bank }): VNode {
  const text = { ...useText(BANK_TEXT), ...useText(SHARING_TEXT) };
  const { id, name, language, ownerName, inFreePlay, access, shares } = subject;
  return (
    <div class="content-row">
      <Link class="link" href={`/admin/questions?bank=${bank.scope}&subject=${id}`}>
        <bdi lang={language}>{name}</bdi>
      </Link>
      {!bank.isHome && ownerName && <span class="admin-note">{text.ownedBy(ownerName)}</span>}
      {ownerName && access !== 'MANAGE' && <span class="admin-note">{text.lent[access]}</span>}
      {shares.length > 0 && (
        <span class="admin-note">
          <Icon name="people" /> {text.sharedWith(shares.map(({ teacherName }) => teacherName).join(', '))}
        </span>
      )}
      {!inFreePlay && (
        <span class="admin-note">
          <Icon name="padlock" /> {text.onlyAssignments}
        </span>
      )}
      {!inFreePlay && bank.isHome && (
        <div class="row-actions">
          <OpenButton subjects={[subject]} />
        </div>
      )}
    </div>
  );
}

export function SubjectsPage(): VNode {
  const { router } = useShell();
  const text = {
    ...useText(COMMON_TEXT),
    ...useText(ADMIN_TEXT),
    ...useText(BANK_TEXT),
    ...useText(SUBJECTS_TEXT),
  };
  const { assign } = useText(ASSIGNMENTS_TEXT);
  const ownLanguage = useLanguage();
  const languageName = useLanguageName();
  const { dialog, open, close } = useDialog();
  const copying = useCopying();
  const chosen = useBank(router.param('bank'));
  // In the address, so that Back from a subject finds the list as it was.
  const search = router.param('search') ?? '';
  const show = (scope: string, typed: string): void =>
    router.replace('/admin/subjects', { bank: scope, search: typed });
  const bank: Bank = { ...chosen, choose: (scope) => show(scope, search) };
  const all = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects;
  const found = all?.filter(({ name }) => matchesSearch(search, name));
  const isOwnLanguage = ({ language }: Subject): number => Number(language.startsWith(ownLanguage));
  const subjects = found?.filter(bank.holds).sort((one, other) => isOwnLanguage(other) - isOwnLanguage(one));
  const elsewhere = (search && found?.filter((subject) => !bank.holds(subject))) || [];
  const [firstElsewhere] = elsewhere;

  const copy = ({ id }: Subject): void =>
    copying.run(async (client) =>
      text.copiedAs((await client.send(CopySubjectDocument, { id })).copySubject.name),
    );
  const edit = (subject?: Subject): void => open(<SubjectForm subject={subject} onClose={close} />);
  const publish = ({ id, name }: Subject): void =>
    open(
      <Confirm
        title={text.shareSubject}
        submitLabel={text.copy}
        onSubmit={(client) => client.send(CopySubjectDocument, { id }).then(() => bank.choose('SHARED'))}
        onClose={close}
      >
        <p>{text.sureToShare(name)}</p>
      </Confirm>,
    );
  const remove = ({ id, name, questionCount }: Subject): void =>
    open(
      <ConfirmDeletion
        title={text.deleteSubject}
        of={{ subjectId: id }}
        onSubmit={(client) => client.send(DeleteSubjectDocument, { id })}
        onClose={close}
      >
        <p>{text.sureToDelete(name)}</p>
        {questionCount > 0 && <strong>{text.goWithIt(questionCount)}</strong>}
      </ConfirmDeletion>,
    );

  function actionsOf(subject: Subject): VNode {
    const { id, name, ownerName, questionCount, draftCount } = subject;
    const isUsable = questionCount > draftCount;
    return (
      <div class="row-actions in-threes" key={id}>
        {isUsable && <PlayButton aria-label={`${text.play}: ${name}`} order={{ subjectIds: [id] }} />}
        {isUsable && <HostButton of={name} seed={{ subjectIds: [id] }} />}
        {isUsable && <AssignButton aria-label={`${assign}: ${name}`} subjects={[subject]} />}
        {bank.isReadOnly ? (
          <Button onClick={() => copy(subject)}>{text.copy}</Button>
        ) : (
          <>
            <Button onClick={() => edit(subject)}>{text.edit}</Button>
            {ownerName && (
              <Button onClick={() => open(<ShareDialog subject={subject} onClose={close} />)}>
                {text.share}
              </Button>
            )}
            {!bank.isHome && <Button onClick={() => publish(subject)}>{text.shareSubject}</Button>}
            <Button onClick={() => remove(subject)}>{text.remove}</Button>
          </>
        )}
      </div>
    );
  }

  return (
    <AdminPage
      count={subjects && text.count(subjects.length)}
      actions={
        <>
          <Link class="button" href="/admin/paste">
            <Icon name="clipboard" />
            {useText(TODAY_TEXT).paste}
          </Link>
          {bank.isHome && (
            <Button primary icon="plus" onClick={() => edit()}>
              {text.addSubject}
            </Button>
          )}
        </>
      }
      tools={
        <>
          <SearchField
            label={useText(MENU_TEXT).searchSubjects}
            value={search}
            onInput={(typed) => show(bank.scope, typed)}
          />
          <BankChoice bank={bank} ofSubjects={all} />
          {firstElsewhere && (
            <Button class="plain" onClick={() => bank.choose(scopeOf(firstElsewhere))}>
              {text.foundElsewhere(elsewhere.length)}
            </Button>
          )}
        </>
      }
    >
      <BankNote bank={bank} isEmpty={all?.some(bank.holds) === false} />
      <Table
        label={text.subjects}
        rows={subjects}
        columns={[
          { header: text.name, cell: (subject) => <SubjectName subject={subject} bank={bank} /> },
          { header: text.language, class: 'quiet', cell: ({ language }) => languageName(language) },
          {
            header: text.questions,
            class: 'number',
            cell: ({ questionCount, draftCount }) =>
              draftCount > 0 ? `${questionCount} (${text.drafts(draftCount)})` : questionCount,
          },
          { header: <span class="unseen">{text.actions}</span>, cell: actionsOf },
        ]}
      />
      {dialog}
      {copying.outcome}
    </AdminPage>
  );
}
