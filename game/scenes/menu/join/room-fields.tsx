import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DoorFragment } from '../../../net/generated/operations.ts';
import { joinPath } from '../../../shell/addresses.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../../text/account.ts';
import { ERROR_TEXT } from '../../../text/errors.ts';
import { JOIN_TEXT } from '../../../text/join.ts';
import { mageOf } from '../../../ui/art.ts';
import { CredentialFields } from '../../../ui/credential-fields.tsx';
import { Field } from '../../../ui/field.tsx';
import { Portrait } from '../../../ui/icon.tsx';
import { MagePicker } from '../mage-picker.tsx';
import { Actions, type JoinProps, OtherWay } from './actions.tsx';
import type { Way } from './room-entry.ts';

type RoomProps = JoinProps & { door: DoorFragment };

function AsSelf({ join, door }: RoomProps): VNode | null {
  const player = useShell().player.value;
  const text = useText(JOIN_TEXT);
  if (!player) return null;
  return (
    <>
      <div class="signed-in" role="status">
        {player.avatar && <Portrait of={mageOf(player.avatar)} />}
        <p>
          {door.roomId ? text.alreadyIn : text.joinAs} <bdi>{player.name}</bdi>
        </p>
      </div>
      <Actions join={join} label={door.roomId ? text.carryOn : text.join}>
        <OtherWay onClick={() => void join.changePerson()}>{text.notMe(player.name)}</OtherWay>
      </Actions>
    </>
  );
}

function ByName({ join }: RoomProps): VNode {
  const { seat } = useShell();
  const text = { ...useText(ACCOUNT_TEXT), ...useText(JOIN_TEXT) };
  const errors = useText(ERROR_TEXT);
  const { toRoom } = join;
  const input = useRef<HTMLInputElement>(null);
  const fault = toRoom.nameFault.value;
  useLayoutEffect(() => {
    if (fault) input.current?.focus();
  }, [fault]);
  return (
    <>
      <Field label={text.name} error={fault && errors[fault]}>
        {(attributes) => (
          <input
            {...attributes}
            ref={input}
            dir="auto"
            autocomplete="off"
            autocapitalize="words"
            enterkeyhint="go"
            spellcheck={false}
            value={seat.name.value}
            onInput={({ currentTarget }) => toRoom.typeName(currentTarget.value)}
          />
        )}
      </Field>
      <MagePicker chosen={toRoom.avatar.value} onChoose={(avatar) => (toRoom.avatar.value = avatar)} />
      <Actions join={join} label={text.join}>
        <OtherWay onClick={() => (toRoom.hasAccount.value = true)}>{text.haveAccount}</OtherWay>
      </Actions>
    </>
  );
}

function ByPassword({ join, door }: RoomProps): VNode {
  const { policy, router } = useShell();
  const text = { ...useText(ACCOUNT_TEXT), ...useText(JOIN_TEXT) };
  const { ROOM_NEEDS_ACCOUNT } = useText(ERROR_TEXT);
  const { account, hasAccount } = join.toRoom;
  const register = (): void => router.replace('/register', { then: joinPath(door.code) });
  return (
    <>
      {!door.allowsGuests && <p role="status">{ROOM_NEEDS_ACCOUNT}</p>}
      <CredentialFields form={account.value} isNew={false} />
      <Actions join={join} label={text.join}>
        {door.allowsGuests ? (
          <OtherWay onClick={() => (hasAccount.value = false)}>{text.justAName}</OtherWay>
        ) : (
          policy.value.registrationOpen && <OtherWay onClick={register}>{text.needAccount}</OtherWay>
        )}
      </Actions>
    </>
  );
}

const FIELDS: Record<Way, (props: RoomProps) => VNode | null> = {
  AS_SELF: AsSelf,
  BY_NAME: ByName,
  BY_PASSWORD: ByPassword,
};

export function RoomFields(props: RoomProps): VNode {
  const Fields = FIELDS[props.join.toRoom.wayThrough(props.door)];
  return <Fields {...props} />;
}
