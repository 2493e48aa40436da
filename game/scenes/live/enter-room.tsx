import { reasonOf } from '../../net/client.ts';
import type { RoomContext } from './room-context.ts';
import { RoomSession } from './room-session.ts';
import { keepAwake } from './room/keep-awake.ts';
import { showOutside } from './room/outside.tsx';

type Given = Omit<RoomContext, 'session' | 'onShutdown'>;

const SIDES = {
  RAID: {
    host: async () => (await import('./projector/index.tsx')).showProjector,
    player: async () => (await import('./pupil/index.tsx')).showPupil,
  },
  RACE: {
    host: async () => (await import('./race/host/index.tsx')).showProjector,
    player: async () => (await import('./race/pupil/index.tsx')).showPupil,
  },
};

/** Shows whichever side of the room is the caller's, until the scene stops `running` or the room turns them away. */
export async function enterRoom(roomId: string, running: AbortSignal, given: Given): Promise<void> {
  const { client, player } = given.shell;
  const inside = new AbortController();
  const onShutdown = (cleanUp: () => void): void =>
    inside.signal.aborted ? cleanUp() : inside.signal.addEventListener('abort', () => cleanUp());
  function turnAway(error: unknown): void {
    inside.abort();
    if (!running.aborted) showOutside(given, error ? (reasonOf(error) ?? 'UNEXPECTED') : 'SIGN_IN_NEEDED');
  }
  if (running.aborted || !player.peek()) return turnAway(null);
  running.addEventListener('abort', () => inside.abort());

  const session = await RoomSession.open(client, roomId).catch(turnAway);
  if (!session) return;
  onShutdown(() => session.close());
  onShutdown(session.gone.subscribe((refusal) => refusal && turnAway(refusal)));
  onShutdown(keepAwake());
  const { game, isHost } = session.room.peek();
  const showSide = await SIDES[game][isHost ? 'host' : 'player']();
  if (!inside.signal.aborted) showSide({ ...given, session, onShutdown });
}
