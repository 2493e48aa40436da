import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_CLASS_NAME_LENGTH } from '../../../../rules/classes/limits.ts';
import { ApiError, type Client } from '../../../net/client.ts';
import {
  type AssignmentInput,
  ClassesToSetDocument,
  type ClassesToSetQuery,
  CreateAssignmentsDocument,
  CreateClassDocument,
  type SetWorkFragment,
} from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { WORK_FORM_TEXT } from '../../../text/admin/assignment-form.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Button } from '../../../ui/button.tsx';
import { useDayAndTime } from '../../../ui/lessons/due-date.ts';
import { Dialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { Link } from '../kit/link.tsx';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import { AssignmentForm, useSchoolCalendar, useWorkDraft } from './assignment-form.tsx';
import { CheckList } from './check-list.tsx';
import { duplicateOf, newDraft, type WorkSeed } from './work-draft.ts';
import { WorkLink } from './work-link.tsx';

type SchoolClass = ClassesToSetQuery['classes'][number];

/** Stands in the list of classes for one that is yet to be made. */
const NEW_CLASS = 'new';

interface Outcome {
  input: AssignmentInput;
  made: { id: string; schoolClass: Pick<SchoolClass, 'id' | 'name' | 'pupils'> }[];
}

interface SetWorkProps {
  seed?: WorkSeed;
  /** The assignment to duplicate. */
  original?: SetWorkFragment;
  /** Says why the form starts as it does. */
  note?: string;
  onClose: () => void;
}

interface NewWorkProps extends SetWorkProps {
  classes: SchoolClass[];
  onSet: (outcome: Outcome) => void;
}

function NewWork({ seed = {}, original, note, classes, onSet, onClose }: NewWorkProps): VNode {
  const text = useText(WORK_FORM_TEXT);
  const { add } = useText(ASSIGNMENTS_TEXT);
  const classText = useText(CLASSES_TEXT);
  const { player, preferences } = useShell();
  const calendar = useSchoolCalendar();
  const action = useAction();
  // An admin sees everybody's.
  const isOwn = ({ teachers }: SchoolClass): boolean => teachers.some(({ id }) => id === player.value?.id);
  const [initial] = useState(() => {
    const draft = original
      ? duplicateOf(original, calendar, Date.now())
      : newDraft(seed, preferences.locale.value, calendar, Date.now());
    const own = classes.filter(isOwn);
    if (draft.classIds.length > 0 || own.length > 1) return draft;
    return { ...draft, classIds: own.map(({ id }) => id), newClass: classes.length === 0 ? '' : null };
  });
  const kept = useWorkDraft(original ? `copy ${original.id}` : JSON.stringify(seed), initial);
  const { classIds, newClass } = kept.draft;
  // If the work is refused, the next try must not make the class again, though the list may not have it yet.
  const added = useRef<Outcome['made'][number]['schoolClass'][]>([]);

  async function assign(client: Client, input: AssignmentInput): Promise<void> {
    if (newClass !== null) {
      const { createClass } = await client.send(CreateClassDocument, { name: newClass });
      added.current.push({ ...createClass, pupils: [] });
      kept.change({ classIds: [...classIds, createClass.id], newClass: null });
    }
    const known = [...classes, ...added.current];
    const ticked = kept.latest().classIds.flatMap((id) => known.find((one) => one.id === id) ?? []);
    if (ticked.length === 0) throw new ApiError('No class is chosen.', 'INVALID_VALUE', 'classIds');
    const { createAssignments } = await client.send(CreateAssignmentsDocument, {
      classIds: ticked.map(({ id }) => id),
      input,
    });
    const made = ticked.flatMap((schoolClass) =>
      createAssignments
        .filter(({ classId }) => classId === schoolClass.id)
        .map(({ id }) => ({ id, schoolClass })),
    );
    onSet({ input, made });
  }

  const entries = [...classes]
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
    .map((one) => ({
      id: one.id,
      label: <bdi>{isOwn(one) || !one.teacherName ? one.name : `${one.name} (${one.teacherName})`}</bdi>,
    }));
  const classChoice = (
    <>
      {note && <p class="content-notice">{note}</p>}
      {classes.length > 0 && (
        <CheckList
          legend={text.classes}
          width="short"
          entries={[...entries, { id: NEW_CLASS, label: text.newClass }]}
          ids={newClass === null ? classIds : [...classIds, NEW_CLASS]}
          error={
            action.errorAt('classIds') &&
            (classIds.length === 0 ? text.classNeeded : action.errorAt('classIds'))
          }
          onChange={(ids) =>
            kept.change({
              classIds: ids.filter((id) => id !== NEW_CLASS),
              newClass: ids.includes(NEW_CLASS) ? (newClass ?? '') : null,
            })
          }
        />
      )}
      {newClass !== null && (
        <TextField
          label={classText.newClass}
          placeholder={classText.example}
          value={newClass}
          maxLength={MAX_CLASS_NAME_LENGTH}
          error={action.errorAt('name')}
          onInput={(name) => kept.change({ newClass: name })}
        />
      )}
    </>
  );
  return (
    <AssignmentForm
      {...{ kept, action, classChoice, onClose }}
      title={original ? text.duplicate : add}
      onSubmit={assign}
    />
  );
}

function Assigned({ input, made, onClose }: Outcome & { onClose: () => void }): VNode {
  const text = useText(WORK_FORM_TEXT);
  const { invitePupils } = useText(ASSIGNMENTS_TEXT);
  const { done } = useText(MENU_TEXT);
  const { list } = useNotation();
  const dayAndTime = useDayAndTime();
  const { router } = useShell();
  const classes = made.map(({ schoolClass }) => schoolClass);
  const waiting = classes.flatMap(({ pupils }) => pupils).filter(({ isAdmitted }) => !isAdmitted).length;
  const empty = classes.find(({ pupils }) => pupils.length === 0);
  const next = empty ? `/admin/classes/${empty.id}/pupils` : `/admin/classes/${classes[0]?.id}/assignments`;
  return (
    <Dialog title={text.assigned} onDismiss={onClose}>
      <div class="admin-form">
        <p>{text.isSet(input.title, list(classes.map(({ name }) => name)))}</p>
        {input.opensAt && <p>{text.opensLater(dayAndTime(input.opensAt))}</p>}
        {input.mode !== 'COUNT' && (waiting > 0 || empty) && (
          <p class="content-notice">
            {text.needsAdmission} {waiting > 0 && text.waiting(waiting)}
          </p>
        )}
        {made.map(({ id, schoolClass }) => (
          <WorkLink key={id} {...{ id, schoolClass }} />
        ))}
        <div class="button-row">
          <Button onClick={onClose}>{done}</Button>
          {(empty || classes.length === 1) && next !== router.path.value && (
            <Link class="button strong" href={next}>
              {empty ? invitePupils : text.openClass}
            </Link>
          )}
        </div>
      </div>
    </Dialog>
  );
}

/** Sets work for any of the caller's classes, or for a new one, and then gives its links. */
export function SetWork({ onClose, ...start }: SetWorkProps): VNode | null {
  const classes = useQuery(ClassesToSetDocument, {}).data?.classes;
  const outcome = useRef<Outcome | null>(null);
  const [shown, show] = useState<Outcome>();
  if (shown) return <Assigned {...shown} onClose={onClose} />;
  if (!classes) return null;
  return (
    <NewWork
      {...start}
      classes={classes}
      onSet={(set) => (outcome.current = set)}
      onClose={() => (outcome.current ? show(outcome.current) : onClose())}
    />
  );
}
