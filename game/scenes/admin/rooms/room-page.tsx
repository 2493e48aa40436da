import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RoomResultsDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { ROOMS_TEXT } from '../../../text/admin/rooms.ts';
import { ErrorLine } from '../../../ui/field.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useIsMissing } from '../kit/use-is-missing.ts';
import { useQuery } from '../kit/use-query.ts';
import { OPEN_REFRESH_MS } from './open-rooms.tsx';
import { RacePage } from './race/race-page.tsx';
import { RaidPage } from './raid/raid-page.tsx';

export function RoomPage({ id }: { id: string }): VNode {
  const [{ results }, { pages }, { noSuchRoom }] = [
    useText(RESULTS_TEXT),
    useText(FRAME_TEXT),
    useText(ROOMS_TEXT),
  ];
  const isMissing = useIsMissing(RoomResultsDocument);
  const [isOver, setOver] = useState(false);
  const everyMs = isOver ? undefined : OPEN_REFRESH_MS;
  const loaded = useQuery(RoomResultsDocument, { id }, { everyMs, isWanted: !isMissing }).data?.roomResults;
  if (!isOver && loaded?.room.phase === 'ENDED') setOver(true);
  if (loaded?.raid && !isMissing) return <RaidPage loaded={loaded} raid={loaded.raid} />;
  if (loaded?.race && !isMissing) return <RacePage loaded={loaded} race={loaded.race} />;
  return (
    <AdminPage title={results} trail={[{ name: pages.live, href: '/admin/live' }]}>
      {isMissing ? <ErrorLine>{noSuchRoom}</ErrorLine> : <Loading />}
    </AdminPage>
  );
}
