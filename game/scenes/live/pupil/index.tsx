import type { RoomContext } from '../room-context.ts';

export function showPupil({ session, show }: RoomContext): void {
  show(<h1 class="title">{session.room.value.title}</h1>);
}
