import type { VNode } from 'preact';
import type { HostProps } from '../room/host/controls.ts';
import { ProjectorFrame } from '../room/host/frames.tsx';
import type { Director } from './director.ts';
import { Ending } from './ending.tsx';
import { Fight } from './fight.tsx';
import { Lobby } from './lobby.tsx';
import { useNews } from './use-news.ts';

const SCREENS = { LOBBY: Lobby, ASKING: Fight, REVEALED: Fight, ENDED: Ending };

export function Projector(props: HostProps & { director: Director }): VNode {
  const { controls } = props;
  const Screen = SCREENS[controls.room.phase];
  useNews(controls.room);
  return (
    <ProjectorFrame controls={controls}>
      <Screen {...props} />
    </ProjectorFrame>
  );
}
