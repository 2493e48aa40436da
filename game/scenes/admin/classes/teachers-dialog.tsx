import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import {
  AddClassTeacherDocument,
  ClassDocument,
  ColleaguesDocument,
  HandOverClassDocument,
  RemoveClassTeacherDocument,
  type TaughtClassFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { CLASS_TEACHERS_TEXT } from '../../../text/admin/colleagues.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Choice } from '../content/choice.tsx';
import { Confirm, Dialog } from '../kit/dialogs.tsx';
import { useAction } from '../kit/use-action.ts';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import './teachers.css';

type Teacher = TaughtClassFragment['teachers'][number];

interface Props {
  schoolClass: TaughtClassFragment;
  onClose: () => void;
}

/** Whether the caller may choose the class's teachers, and delete it. */
export function useIsInCharge({ teacherId }: TaughtClassFragment): boolean {
  const me = useShell().player.value;
  return me?.role === 'ADMIN' || me?.id === teacherId;
}

export function TeachersDialog({ schoolClass: opened, onClose }: Props): VNode {
  const text = { ...useText(CLASSES_TEXT), ...useText(CLASS_TEACHERS_TEXT) };
  const { player, router } = useShell();
  const action = useAction();
  const { dialog, open, close } = useDialog();
  const schoolClass = useQuery(ClassDocument, { id: opened.id }).data?.class ?? opened;
  const { id: classId, teachers } = schoolClass;
  const colleagues = useQuery(ColleaguesDocument, {}).data?.colleagues ?? [];
  const isAdmin = player.value?.role === 'ADMIN';
  const isInCharge = useIsInCharge(schoolClass);
  const others = colleagues.filter(({ id }) => !teachers.some((teacher) => teacher.id === id));
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = others.find(({ id }) => id === chosenId);
  const [main] = teachers;
  const error = action.otherError();

  const ask = (title: string, warning: string, change: (client: Client) => Promise<unknown>): void =>
    open(
      <Confirm title={title} submitLabel={title} onSubmit={change} onClose={close}>
        <p>{warning}</p>
      </Confirm>,
    );
  const takeOut = (client: Client, { id }: Teacher): Promise<unknown> =>
    client.send(RemoveClassTeacherDocument, { classId, teacherId: id });
  const remove = (teacher: Teacher): void =>
    ask(text.remove, text.sureToRemove(teacher.name), (client) => takeOut(client, teacher));
  const leave = (me: Teacher): void =>
    ask(text.leave, text.sureToLeave(schoolClass.name), (client) =>
      takeOut(client, me).then(() => router.replace('/admin/classes')),
    );
  const handOver = (from: Teacher, to: Teacher): void =>
    ask(text.handOver, text.sureToHandOver(from.name, to.name), (client) =>
      client.send(HandOverClassDocument, { id: classId, teacherId: to.id }),
    );
  function add(event: Event): void {
    event.preventDefault();
    if (chosen)
      action.run((client) => client.send(AddClassTeacherDocument, { classId, teacherId: chosen.id }));
  }

  function actionOf(teacher: Teacher): VNode | false {
    if (!isAdmin && teacher.id === player.value?.id)
      return teachers.length > 1 && <Button onClick={() => leave(teacher)}>{text.leave}</Button>;
    return (
      isInCharge && (
        <Button aria-label={`${text.remove}: ${teacher.name}`} onClick={() => remove(teacher)}>
          {text.remove}
        </Button>
      )
    );
  }

  return (
    dialog ?? (
      <Dialog title={text.teachers} onDismiss={onClose}>
        <form class="admin-form" onSubmit={add}>
          <p class="admin-note">{text.about}</p>
          <ul class="class-teachers" aria-live="polite">
            {teachers.map((teacher) => (
              <li key={teacher.id}>
                <span>
                  <bdi>{teacher.name}</bdi> {teacher === main && <span class="admin-note">{text.main}</span>}
                </span>
                {actionOf(teacher)}
              </li>
            ))}
            {!main && <li>{text.noTeacher}</li>}
          </ul>
          {isInCharge && others.length > 0 && (
            <div class="admin-toolbar">
              <Choice
                label={text.colleague}
                none={text.choose}
                names={Object.fromEntries(others.map(({ id, name }) => [id, name]))}
                value={chosen?.id ?? null}
                onChoose={choose}
              />
              <Button type="submit" icon="plus" aria-disabled={!chosen || action.isBusy}>
                {text.add}
              </Button>
              {isAdmin && main && (
                <Button aria-disabled={!chosen} onClick={() => chosen && handOver(main, chosen)}>
                  {text.handOver}
                </Button>
              )}
            </div>
          )}
          {error && <ErrorLine>{error}</ErrorLine>}
          <div class="button-row">
            <Button primary onClick={onClose}>
              {text.done}
            </Button>
          </div>
        </form>
      </Dialog>
    )
  );
}
