import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  BankSubjectsDocument,
  DeleteSubjectDocument,
  type SubjectEntryFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { SUBJECTS_TEXT } from '../../../text/admin/subjects.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { useLanguageName } from '../content/use-language.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { Link } from '../kit/link.tsx';
import { Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import { SubjectForm } from './subject-form.tsx';
import '../content/content.css';

type Open = { to: 'edit'; subject?: SubjectEntryFragment } | { to: 'delete'; subject: SubjectEntryFragment };

export function SubjectsPage(): VNode {
  const text = { ...useText(COMMON_TEXT), ...useText(ADMIN_TEXT), ...useText(SUBJECTS_TEXT) };
  const languageName = useLanguageName();
  const { data, reload } = useQuery(BankSubjectsDocument, {});
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <div class="admin-toolbar">
        <Button primary onClick={() => setOpen({ to: 'edit' })}>
          {text.addSubject}
        </Button>
      </div>
      <Table
        label={text.subjects}
        rows={data?.bankSubjects.subjects}
        columns={[
          {
            header: text.name,
            cell: ({ id, name, language }) => (
              <div class="content-entry">
                <div>
                  <Link class="link" href={`/admin/questions?subject=${id}`}>
                    {name}
                  </Link>
                  <small>{languageName(language)}</small>
                </div>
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
                <Button onClick={() => setOpen({ to: 'edit', subject })}>{text.edit}</Button>
                <Button onClick={() => setOpen({ to: 'delete', subject })}>{text.remove}</Button>
              </div>
            ),
          },
        ]}
      />
      {open?.to === 'edit' && <SubjectForm subject={open.subject} onSaved={reload} onClose={close} />}
      {open?.to === 'delete' && (
        <Confirm
          title={text.deleteSubject}
          onSubmit={(client) => client.sendOnce(DeleteSubjectDocument, { id: open.subject.id }).then(reload)}
          onClose={close}
        >
          <p>{text.sureToDelete(open.subject.name)}</p>
          {open.subject.questionCount > 0 && <strong>{text.goWithIt(open.subject.questionCount)}</strong>}
        </Confirm>
      )}
    </>
  );
}
