// An archived class's parts of the Classes pages.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CLASS_NAME_LENGTH } from '../../../../rules/classes/limits.ts';
import { groupBy } from '../../../../rules/lists.ts';
import {
  ArchiveClassDocument,
  ArchivedClassesDocument,
  ArchivedWorkDocument,
  RestoreClassDocument,
} from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { CLASS_TEACHERS_TEXT } from '../../../text/admin/colleagues.ts';
import { YEARS_TEXT } from '../../../text/admin/years.ts';
import { Button } from '../../../ui/button.tsx';
import type { ClassTabProps } from '../classes/tab-props.ts';
import { TeachersDialog } from '../classes/teachers-dialog.tsx';
import { Confirm, FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { Link } from '../kit/link.tsx';
import { Table } from '../kit/lists.tsx';
import { useAction } from '../kit/use-action.ts';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import { resultsHref } from '../results/address.ts';
import { ExportMarks } from '../results/export-marks.tsx';
import './years.css';

function useMayArchive({ schoolClass }: ClassTabProps): boolean {
  return useShell().player.value?.role === 'ADMIN' || !schoolClass.isGroup;
}

export function ArchiveButton(props: ClassTabProps): VNode | null {
  const text = useText(YEARS_TEXT);
  const { dialog, open, close } = useDialog();
  const { id, name } = props.schoolClass;
  const ask = (): void =>
    open(
      <Confirm
        title={text.archive}
        submitLabel={text.archive}
        onSubmit={(client) => client.send(ArchiveClassDocument, { id })}
        onClose={close}
      >
        <p>{text.archives(name)}</p>
      </Confirm>,
    );
  if (!useMayArchive(props)) return null;
  return (
    <>
      <Button onClick={ask}>{text.archive}</Button>
      {dialog}
    </>
  );
}

function RestoreDialog({ schoolClass, onClose }: ClassTabProps & { onClose: () => void }): VNode {
  const text = useText(YEARS_TEXT);
  const action = useAction();
  const [name, setName] = useState(schoolClass.name);
  return (
    <FormDialog
      title={text.restore}
      submitLabel={text.restore}
      action={action}
      fields={['name']}
      onSubmit={(client) => client.send(RestoreClassDocument, { id: schoolClass.id, name })}
      onClose={onClose}
    >
      <p>{text.restores}</p>
      <TextField
        label={text.name}
        value={name}
        maxLength={MAX_CLASS_NAME_LENGTH}
        onInput={setName}
        error={action.errorAt('name')}
      />
    </FormDialog>
  );
}

export function ArchivedNotice({ schoolClass, year }: ClassTabProps & { year: string }): VNode {
  const text = useText(YEARS_TEXT);
  const { dialog, open, close } = useDialog();
  return (
    <div class="year-notice raised">
      <p role="status">{text.isArchived(year)}</p>
      {useMayArchive({ schoolClass }) && (
        <Button onClick={() => open(<RestoreDialog schoolClass={schoolClass} onClose={close} />)}>
          {text.restore}
        </Button>
      )}
      {dialog}
    </div>
  );
}

export function ArchivedPupils({ schoolClass }: ClassTabProps): VNode {
  const text = useText(YEARS_TEXT);
  const { teachers } = useText(CLASS_TEACHERS_TEXT);
  const { dialog, open, close } = useDialog();
  return (
    <>
      <Table
        label={text.pupils}
        rows={schoolClass.pupils}
        columns={[{ header: text.pupils, cell: ({ name }) => <bdi>{name}</bdi> }]}
      />
      <div class="admin-toolbar">
        <Button onClick={() => open(<TeachersDialog schoolClass={schoolClass} onClose={close} />)}>
          {teachers}
        </Button>
      </div>
      {dialog}
    </>
  );
}

export function ArchivedResults({ schoolClass: { id: classId, name } }: ClassTabProps): VNode {
  const text = useText(YEARS_TEXT);
  const { date } = useNotation();
  const assignments = useQuery(ArchivedWorkDocument, { classId }).data?.assignments;
  return (
    <>
      <div class="admin-toolbar">
        <ExportMarks classId={classId} />
      </div>
      <Table
        label={name}
        rows={assignments}
        columns={[
          {
            header: text.work,
            cell: ({ id, title }) => (
              <Link class="link" href={resultsHref(classId, id)}>
                <bdi>{title}</bdi>
              </Link>
            ),
          },
          { header: text.due, class: 'quiet', cell: ({ dueAt }) => date(dueAt) },
          {
            header: text.finished,
            cell: ({ completedCount, pupilCount }) => `${completedCount}/${pupilCount}`,
          },
        ]}
      />
    </>
  );
}

/** Under their years, with the latest open. */
export function ArchivedClasses(): VNode | null {
  const text = useText(YEARS_TEXT);
  const classes = useQuery(ArchivedClassesDocument, {}).data?.archivedClasses;
  if (!classes?.length) return null;
  return (
    <section class="year-section">
      <h2>{text.archived}</h2>
      {[...groupBy(classes, ({ year }) => year)].map(([year, rows], index) => (
        <details key={year} open={index === 0}>
          <summary>
            <bdi>{year}</bdi> ({rows.length})
          </summary>
          <Table
            label={`${text.archived}: ${year}`}
            rows={rows}
            columns={[
              {
                header: text.name,
                cell: ({ id, name }) => (
                  <Link class="link" href={`/admin/classes/${id}/results`}>
                    <bdi>{name}</bdi>
                  </Link>
                ),
              },
              { header: text.pupils, cell: ({ pupilCount }) => pupilCount },
              {
                header: text.teacher,
                class: 'quiet',
                cell: ({ teacherName }) => <bdi>{teacherName ?? '–'}</bdi>,
              },
            ]}
          />
        </details>
      ))}
    </section>
  );
}
