import type { RoomContext } from '../room-context.ts';
import { followNextRoom } from '../room/follow-next-room.ts';
import { keepQuiet } from '../room/seat-menu.tsx';
import { Caster } from './caster.ts';
import { PupilPanel } from './pupil-panel.tsx';
import { SoloDirector } from './solo-director.ts';

export function showPupil(context: RoomContext): void {
  const { session, show } = context;
  const { raid } = session.room.peek();
  if (!raid) return;
  keepQuiet(context);
  followNextRoom(context);
  show(
    <PupilPanel session={session} caster={new Caster(context)} director={new SoloDirector(context, raid)} />,
  );
}
