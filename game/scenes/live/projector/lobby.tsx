import type { VNode } from 'preact';
import type { RoomFragment } from '../../../net/generated/live.ts';
import { useText } from '../../../shell/shell.ts';
import { PROJECTOR_TEXT } from '../../../text/live/projector.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import type { HostProps } from '../room/host/controls.ts';
import { ProjectorLobby } from '../room/host/lobby.tsx';
import type { Director } from './director.ts';
import { raidOf } from './raid-of.ts';

export function useTitles(room: RoomFragment): { title: string; subtitle: string } {
  const { questions } = useText(PROJECTOR_TEXT);
  const facts = [room.className, room.title, questions(raidOf(room).roundCount)];
  return { title: useText(RAID_TEXT).raid, subtitle: facts.filter(Boolean).join(' · ') };
}

export function Lobby({ controls, director }: HostProps & { director: Director }): VNode {
  return (
    <ProjectorLobby
      controls={controls}
      {...useTitles(controls.room)}
      spots={director.spots.value}
      onArea={(area) => director.layout(area)}
    />
  );
}
