import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reasonOf } from '../../../net/client.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ERROR_TEXT } from '../../../text/errors.ts';
import { JOIN_TEXT } from '../../../text/join.ts';
import { Field, useErrorText } from '../../../ui/field.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import type { MenuPageProps } from '../page-props.ts';
import { Actions } from './actions.tsx';
import { ClassFields } from './class-fields.tsx';
import type { CodeLookup } from './code-lookup.ts';
import { JoinPresenter } from './join-presenter.ts';
import './join.css';
import { barOf } from './room-entry.ts';
import { RoomFields } from './room-fields.tsx';

function useCodeError({ error: { value: error }, found }: CodeLookup): string | null {
  const { unknownCode } = useText(JOIN_TEXT);
  const errors = useText(ERROR_TEXT);
  const describe = useErrorText();
  if (error) return reasonOf(error) === 'ROOM_CODE_UNKNOWN' ? unknownCode : describe(error);
  const door = found.value?.room;
  const bar = door && !door.roomId && barOf(door);
  return bar ? errors[bar] : null;
}

function CodeField({ lookup }: { lookup: CodeLookup }): VNode {
  const text = useText(JOIN_TEXT);
  const input = useRef<HTMLInputElement>(null);
  const error = lookup.error.value;
  const { room, group } = lookup.found.value ?? {};
  const where = room
    ? [`${text.games[room.game]}: ${room.title}`, room.className].filter(Boolean).join(' · ')
    : group && text.invitedTo(group.name);
  useLayoutEffect(() => {
    if (error || !lookup.code.peek()) input.current?.focus();
  }, [error]);
  return (
    <Field
      label={text.code}
      error={useCodeError(lookup)}
      note={<p role="status">{where ? <strong>{where}</strong> : text.askTeacher}</p>}
    >
      {(attributes) => (
        <input
          {...attributes}
          ref={input}
          class="class-code"
          autocomplete="off"
          autocapitalize="characters"
          autoCorrect="off"
          spellcheck={false}
          value={lookup.code.value}
          onInput={({ currentTarget }) => lookup.type(currentTarget.value)}
        />
      )}
    </Field>
  );
}

function Joined({ children }: { children: string }): VNode {
  return (
    <p class="joined" tabIndex={-1} ref={useFocus<HTMLParagraphElement>()}>
      {children}
    </p>
  );
}

export function JoinForm({ presenter: { account } }: MenuPageProps): VNode {
  const shell = useShell();
  const text = useText(JOIN_TEXT);
  const [join] = useState(() => new JoinPresenter(shell));
  const form = useRef<HTMLFormElement>(null);
  const { room, group } = join.lookup.found.value ?? {};
  const isIn = Boolean(account && group?.isMember);
  const nextField = (): HTMLInputElement | null | undefined =>
    form.current?.querySelector('.field input:not(.class-code)');

  // A change of way takes the link that was pressed off the page.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) nextField()?.focus();
  }, [room && join.toRoom.wayThrough(room)]);

  function submit(event: Event): void {
    event.preventDefault();
    const field = nextField();
    if (isIn) shell.router.replace('/');
    // Enter after the code goes on to the name, which also shows whose name was left there.
    else if (field && document.activeElement?.matches('.class-code')) {
      field.focus();
      field.select();
    } else
      void join.submit().then(() => {
        if (!room && !group) nextField()?.focus();
      });
  }

  return (
    <form class="scroll hanging join-form" ref={form} onSubmit={submit}>
      <div class="sheet">
        {account && group?.isMember ? (
          <Joined>{text.joined(account.name, group.name)}</Joined>
        ) : (
          <CodeField lookup={join.lookup} />
        )}
        {room && <RoomFields join={join} door={room} />}
        {group && <ClassFields join={join} isIn={isIn} />}
        {!room && !group && <Actions join={join} label={text.next} />}
      </div>
    </form>
  );
}
