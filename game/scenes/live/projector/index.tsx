import type { RoomContext } from '../room-context.ts';

export function showProjector({ session, show }: RoomContext): void {
  show(<h1 class="title">{session.room.value.title}</h1>);
}
