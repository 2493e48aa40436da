import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  BankSubjectsDocument,
  CopySubjectDocument,
  DeleteSubjectDocument,
  type SubjectEntryFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { SUBJECTS_TEXT } from '../../../text/admin/subjects.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { BankChoice, BankNote } from '../content/bank-choice.tsx';
import { useBank } from '../content/use-bank.ts';
import { useCopying } from '../content/use-copying.tsx';
import { useLanguageName } from '../content/use-language.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { Link } from '../kit/link.tsx';
import { Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import { OpenButton } from './hidden-subjects.tsx';
import { SubjectForm } from './subject-form.tsx';
import '../content/content.css';

type Open =
  { to: 'edit'; subject?: SubjectEntryFragment } | { to: 'delete' | 'share'; subject: SubjectEntryFragment };

export function SubjectsPage(): VNode {
  const text = {
    ...useText(COMMON_TEXT),
    ...useText(ADMIN_TEXT),
    ...useText(BANK_TEXT),
    ...useText(SUBJECTS_TEXT),
  };
  const languageName = useLanguageName();
  const { data, reload } = useQuery(BankSubjectsDocument, {});
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  const bank = useBank();
  const copying = useCopying();
  const subjects = data?.bankSubjects.subjects.filter(bank.holds);
  const copy = (id: string): void =>
    copying.run(async (client) => {
      const { copySubject } = await client.send(CopySubjectDocument, { id });
      reload();
      return text.copiedAs(copySubject.name);
    });
  const detailsOf = ({ language, ownerName }: SubjectEntryFragment): string =>
    [languageName(language), bank.isAdmin && ownerName && text.ownedBy(ownerName)]
      .filter(Boolean)
      .join(' · ');
  return (
    <>
      <div class="admin-toolbar">
        <BankChoice bank={bank} />
        {bank.isHome && (
          <Button primary onClick={() => setOpen({ to: 'edit' })}>
            {text.addSubject}
          </Button>
        )}
      </div>
      <BankNote bank={bank} isEmpty={subjects?.length === 0} />
      <Table
        label={text.subjects}
        rows={subjects}
        columns={[
          {
            header: text.name,
            cell: (subject) => (
              <div class="content-entry">
                <div>
                  <Link class="link" href={`/admin/questions?bank=${bank.scope}&subject=${subject.id}`}>
                    {subject.name}
                  </Link>
                  <small>{detailsOf(subject)}</small>
                  {!subject.inFreePlay && (
                    <small>
                      <strong>{text.onlyAssignments}</strong>
                    </small>
                  )}
                </div>
                {!subject.inFreePlay && bank.isHome && <OpenButton subjects={[subject]} onOpened={reload} />}
              </div>
            ),
          },
          {
            header: text.questions,
            cell: ({ questionCount, draftCount }) =>
              draftCount > 0 ? `${questionCount} (${text.drafts(draftCount)})` : questionCount,
          },
          {
            header: <span class="unseen">{text.actions}</span>,
            cell: (subject) => (
              <div class="row-actions">
                {bank.isReadOnly ? (
                  <Button onClick={() => copy(subject.id)}>{text.copy}</Button>
                ) : (
                  <>
                    <Button onClick={() => setOpen({ to: 'edit', subject })}>{text.edit}</Button>
                    {!bank.isHome && (
                      <Button onClick={() => setOpen({ to: 'share', subject })}>{text.share}</Button>
                    )}
                    <Button onClick={() => setOpen({ to: 'delete', subject })}>{text.remove}</Button>
                  </>
                )}
              </div>
            ),
          },
        ]}
      />
      {open?.to === 'edit' && <SubjectForm subject={open.subject} onSaved={reload} onClose={close} />}
      {open?.to === 'share' && (
        <Confirm
          title={text.shareSubject}
          submitLabel={text.share}
          onSubmit={async (client) => {
            await client.send(CopySubjectDocument, { id: open.subject.id });
            reload();
            bank.choose('SHARED');
          }}
          onClose={close}
        >
          <p>{text.sureToShare(open.subject.name)}</p>
        </Confirm>
      )}
      {open?.to === 'delete' && (
        <Confirm
          title={text.deleteSubject}
          onSubmit={(client) => client.send(DeleteSubjectDocument, { id: open.subject.id }).then(reload)}
          onClose={close}
        >
          <p>{text.sureToDelete(open.subject.name)}</p>
          {open.subject.questionCount > 0 && <strong>{text.goWithIt(open.subject.questionCount)}</strong>}
        </Confirm>
      )}
      {copying.outcome}
    </>
  );
}
