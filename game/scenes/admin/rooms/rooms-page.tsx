import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { RoomsDocument, type RoomSummaryFragment } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { RACE_DESK_TEXT } from '../../../text/admin/race.ts';
import { RAID_DESK_TEXT } from '../../../text/admin/raid.ts';
import { ROOMS_TEXT } from '../../../text/admin/rooms.ts';
import { useDayAndTime } from '../../../ui/lessons/due-date.ts';
import { Loading } from '../../../ui/loading.tsx';
import { Link } from '../kit/link.tsx';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useQuery } from '../kit/use-query.ts';
import { useWording } from '../results/use-wording.ts';
import { HostButton } from './host-button.tsx';
import { OPEN_REFRESH_MS, OpenRooms } from './open-rooms.tsx';
import { roomResultsHref } from './room-draft.ts';
import { RoomPage } from './room-page.tsx';
import { RoomEmblem, RoomProgress } from './summary.tsx';

function RoomName({ room }: { room: RoomSummaryFragment }): VNode {
  const { id, title, isHost, hostName } = room;
  const { hostedBy } = useText(ROOMS_TEXT);
  return (
    <div class="room-name">
      <RoomEmblem room={room} />
      <span>
        <Link class="link" href={roomResultsHref(id)}>
          <bdi>{title}</bdi>
        </Link>{' '}
        {!isHost && hostName && <span class="admin-note">{hostedBy(hostName)}</span>}
      </span>
    </div>
  );
}

function PastRooms({ rooms }: { rooms: RoomSummaryFragment[] }): VNode {
  const text = useText(ROOMS_TEXT);
  const [when, { share }] = [useDayAndTime(), useWording()];
  return (
    <section class="today-section">
      <h2>{text.past}</h2>
      <Table
        label={text.past}
        rows={rooms}
        columns={[
          { header: text.room, cell: (room) => <RoomName room={room} /> },
          { header: text.schoolClass, cell: ({ className }) => className && <bdi>{className}</bdi> },
          { header: text.when, class: 'quiet', cell: ({ createdAt }) => when(createdAt) },
          { header: text.players, class: 'number', cell: ({ playerCount }) => playerCount },
          { header: text.right, class: 'number', cell: ({ raid }) => share(raid?.rightShare ?? null) },
          { header: text.outcome, cell: (room) => <RoomProgress room={room} /> },
        ]}
      />
    </section>
  );
}

function RoomList(): VNode {
  const { router } = useShell();
  const text = useText(RAID_DESK_TEXT);
  const { hostRace } = useText(RACE_DESK_TEXT);
  // In the address, so that Back from a room finds the list as it was.
  const page = Math.max(1, parseInt(router.param('page')?.slice(0, 6) ?? '') || 1);
  const turnTo = (to: number): void => router.replace('/admin/live', { page: to > 1 ? String(to) : null });
  const offset = (page - 1) * PAGE_SIZE;
  const asked = { onlyHosting: false, first: PAGE_SIZE, offset };
  const list = useQuery(RoomsDocument, asked, { everyMs: OPEN_REFRESH_MS }).data?.page;
  useEffect(() => {
    if (list && page > 1 && offset >= list.total) turnTo(Math.ceil(list.total / PAGE_SIZE));
  }, [list]);
  const past = list?.rooms.filter(({ phase }) => phase === 'ENDED') ?? [];
  const hostButtons = (
    <>
      <HostButton primary label={text.hostRaid} />
      <HostButton label={hostRace} seed={{ race: {} }} />
    </>
  );
  return (
    <AdminPage
      actions={Boolean(list?.total) && hostButtons}
      footer={<Pager offset={offset} total={list?.total ?? 0} onTurn={(to) => turnTo(to / PAGE_SIZE + 1)} />}
    >
      {!list && <Loading />}
      {list?.total === 0 && (
        <section class="today-welcome raised">
          <h2>{text.welcome}</h2>
          <ol>
            {text.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <div class="admin-actions">{hostButtons}</div>
        </section>
      )}
      <OpenRooms rooms={list?.rooms.filter((room) => !past.includes(room)) ?? []} />
      {past.length > 0 && <PastRooms rooms={past} />}
    </AdminPage>
  );
}

export function RoomsPage(): VNode {
  const id = useShell().router.path.value.split('/')[3];
  return id ? <RoomPage key={id} id={id} /> : <RoomList />;
}
