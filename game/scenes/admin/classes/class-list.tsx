import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { spacedJoinCode } from '../../../../rules/classes/join-code.ts';
import { MAX_CLASS_NAME_LENGTH } from '../../../../rules/classes/limits.ts';
import { ClassesDocument, CreateClassDocument } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { TextField } from '../kit/fields.tsx';
import { Link } from '../kit/link.tsx';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';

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
        <Button primary type="submit" aria-disabled={action.isBusy}>
          {text.create}
        </Button>
      </form>
      {error && <ErrorLine>{error}</ErrorLine>}
    </>
  );
}

export function ClassList(): VNode {
  const text = useText(CLASSES_TEXT);
  const me = useShell().player.value;
  const { data } = useQuery(ClassesDocument, {});
  return (
    <>
      <NewClass />
      {!data && <Loading />}
      {data?.classes.length === 0 && <p>{text.noClasses}</p>}
      <ul class="class-list">
        {data?.classes.map(({ id, name, code, isOpen, teacherId, teacherName, pupils }) => (
          <li key={id}>
            <Link href={`/admin/classes/${id}/pupils`}>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <span>{text.pupilCount(pupils.length)}</span>
              <span>{isOpen ? text.codeIs(spacedJoinCode(code)) : text.closed}</span>
              {teacherId !== me?.id && (
                <em>{teacherName === null ? text.noTeacher : text.taughtBy(teacherName)}</em>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
