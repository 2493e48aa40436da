import type { VNode } from 'preact';
import { spacedJoinCode } from '../../../../rules/classes/join-code.ts';
import { CloseRoomDocument, RoomsDocument, type RoomSummaryFragment } from '../../../net/generated/admin.ts';
import { roomPath } from '../../../shell/addresses.ts';
import { useText } from '../../../shell/shell.ts';
import { ROOMS_TEXT } from '../../../text/admin/rooms.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { Link } from '../kit/link.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import { roomResultsHref } from './room-draft.ts';
import { RoomEmblem, RoomProgress } from './summary.tsx';
import './rooms.css';

/** Pupils join, and the game goes on, while the teacher looks. */
export const OPEN_REFRESH_MS = 10_000;
const ON_TODAY = 3;

/** The host's ways back into an open room, and the way to end it. */
export function HostLinks({ room }: { room: RoomSummaryFragment }): VNode {
  const text = useText(ROOMS_TEXT);
  const { dialog, open, close } = useDialog();
  const end = (): void =>
    open(
      <Confirm
        title={text.endTitle}
        submitLabel={text.end}
        onSubmit={(client) => client.send(CloseRoomDocument, { roomId: room.id })}
        onClose={close}
      >
        <p>{text.endNote(room.title)}</p>
      </Confirm>,
    );
  return (
    <>
      <Link class="button strong" href={`${roomPath(room)}?projector`}>
        <Icon name="screen" />
        {text.projector}
      </Link>
      <Link class="button" href={`${roomPath(room)}?remote`}>
        {text.remote}
      </Link>
      <Button onClick={end}>{text.end}</Button>
      {dialog}
    </>
  );
}

export function OpenRooms({ rooms }: { rooms: RoomSummaryFragment[] }): VNode | null {
  const text = useText(ROOMS_TEXT);
  if (rooms.length === 0) return null;
  return (
    <section class="today-section">
      <h2>{text.openNow}</h2>
      <ul class="open-rooms">
        {rooms.map((room) => (
          <li key={room.id} class="raised">
            <RoomEmblem room={room} />
            <div>
              <h3>
                <Link class="link" href={roomResultsHref(room.id)}>
                  <bdi>{room.title}</bdi>
                </Link>{' '}
                <bdi class="admin-note">{room.className}</bdi>
              </h3>
              <p class="admin-note">
                {text.code} <b translate={false}>{spacedJoinCode(room.code ?? '')}</b> ·{' '}
                {text.playerCount(room.playerCount)} ·{' '}
                {room.phase === 'LOBBY' ? text.inLobby : <RoomProgress room={room} />}
                {!room.isHost && room.hostName && ` · ${text.hostedBy(room.hostName)}`}
              </p>
            </div>
            {room.isHost && (
              <div class="admin-actions">
                <HostLinks room={room} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** For Today, so that a teacher on a phone is one press from the remote. */
export function HostedNow(): VNode {
  const { data } = useQuery(
    RoomsDocument,
    { onlyHosting: true, first: ON_TODAY, offset: 0 },
    { everyMs: OPEN_REFRESH_MS },
  );
  return <OpenRooms rooms={data?.page.rooms ?? []} />;
}
