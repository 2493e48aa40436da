import type { RoomContext } from './room-context.ts';
import { RoomSession } from './room-session.ts';

/** Shows whichever side of the room is the caller's, until the scene stops `running`. */
export async function enterRoom(
  roomId: string,
  running: AbortSignal,
  given: Omit<RoomContext, 'session' | 'onShutdown'>,
): Promise<void> {
  const { client, player, router } = given.shell;
  if (!player.peek()) return router.replace('/join');
  const session = await RoomSession.open(client, roomId);
  const onShutdown = (cleanUp: () => void): void =>
    running.aborted ? cleanUp() : running.addEventListener('abort', () => cleanUp());
  onShutdown(() => session.close());
  const showSide = session.room.peek().isHost
    ? (await import('./projector/index.tsx')).showProjector
    : (await import('./pupil/index.tsx')).showPupil;
  if (!running.aborted) showSide({ ...given, session, onShutdown });
}
