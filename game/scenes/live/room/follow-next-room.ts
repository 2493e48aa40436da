import { computed } from '@preact/signals';
import { EnterRoomDocument } from '../../../net/generated/operations.ts';
import { joinPath, roomPath } from '../../../shell/addresses.ts';
import type { RoomContext } from '../room-context.ts';

/** Takes a player into the room that the host opens to play again. If it refuses them, the joining page says why. */
export function followNextRoom({ shell: { client, router }, session, onShutdown }: RoomContext): void {
  let isHere = true;
  async function follow(code: string): Promise<void> {
    const path = await client.send(EnterRoomDocument, { code }).then(
      ({ joinRoom }) => roomPath(joinRoom),
      () => joinPath(code),
    );
    if (isHere) router.replace(path);
  }
  onShutdown(computed(() => session.room.value.nextCode).subscribe((code) => code && void follow(code)));
  onShutdown(() => (isHere = false));
}
