import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { spacedJoinCode } from '../../../../rules/classes/join-code.ts';
import { MAX_CLASS_NAME_LENGTH } from '../../../../rules/classes/limits.ts';
import { ClassesDocument, type ClassesQuery, CreateClassDocument } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { TextField } from '../kit/fields.tsx';
import { Link } from '../kit/link.tsx';
import { type Column, Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import { ArchivedClasses } from '../years/archive.tsx';

type SchoolClass = ClassesQuery['classes'][number];

function NewClass(): VNode {
  const { router } = useShell();
  const text = useText(CLASSES_TEXT);
  const action = useAction();
  const [name, setName] = useState('');
  const error = action.otherError();
  function submit(event: Event): void {
    event.preventDefault();
    action.run(async (client) => {
      const { createClass } = await client.send(CreateClassDocument, { name });
      router.go(`/admin/classes/${createClass.id}/pupils`);
    });
  }
  return (
    <>
      <form class="admin-toolbar" onSubmit={submit}>
        <TextField
          label={text.newClass}
          placeholder={text.example}
          value={name}
          maxLength={MAX_CLASS_NAME_LENGTH}
          onInput={setName}
        />
        <Button primary icon="plus" type="submit" aria-disabled={action.isBusy}>
          {text.create}
        </Button>
      </form>
      {error && <ErrorLine>{error}</ErrorLine>}
    </>
  );
}

export function ClassList(): VNode {
  const text = useText(CLASSES_TEXT);
  const { pages } = useText(FRAME_TEXT);
  const roster = useText(ROSTER_TEXT);
  const { player, router } = useShell();
  const isAdmin = player.value?.role === 'ADMIN';
  const classes = useQuery(ClassesDocument, {}).data?.classes;
  const teacher: Column<SchoolClass> = {
    header: text.teacher,
    class: 'quiet',
    cell: ({ teachers }) => <bdi>{teachers.map(({ name }) => name).join(', ') || text.noTeacher}</bdi>,
  };
  return (
    <AdminPage
      actions={
        isAdmin && (
          <Button icon="download" onClick={() => router.go('/admin/classes/roster')}>
            {roster.title}
          </Button>
        )
      }
    >
      <NewClass />
      {classes?.length === 0 ? (
        <p class="admin-empty">{isAdmin ? text.noGroups : text.noClasses}</p>
      ) : (
        <Table
          label={pages.classes}
          rows={classes}
          columns={[
            {
              header: text.name,
              cell: ({ id, name }) => (
                <Link class="link" href={`/admin/classes/${id}/pupils`}>
                  <bdi>{name}</bdi>
                </Link>
              ),
            },
            { header: text.tab, cell: ({ pupils }) => pupils.length },
            { header: text.code, cell: ({ isOpen, code }) => (isOpen ? spacedJoinCode(code) : text.closed) },
            ...(isAdmin || classes?.some(({ teachers }) => teachers.length > 1) ? [teacher] : []),
          ]}
        />
      )}
      {/* Shown first, last year’s class of the same name would be where this year’s is looked for. */}
      {classes && <ArchivedClasses />}
    </AdminPage>
  );
}
