import type { VNode } from 'preact';
import type { HostProps } from '../room/host/controls.ts';
import { HostDialogs } from '../room/host/dialogs.tsx';
import { keepFocusOffButtons, useClicker } from '../room/host/use-clicker.ts';
import type { Director } from './director.ts';
import { Ending } from './ending.tsx';
import { Fight } from './fight.tsx';
import { Lobby } from './lobby.tsx';
import './projector.css';
import { useNews } from './use-news.ts';

const SCREENS = { LOBBY: Lobby, ASKING: Fight, REVEALED: Fight, ENDED: Ending };

export function Projector(props: HostProps & { director: Director }): VNode {
  const { controls } = props;
  const Screen = SCREENS[controls.room.phase];
  useClicker(controls);
  useNews(controls.room);
  return (
    <main class="raid-projector" onMouseDown={keepFocusOffButtons}>
      <Screen {...props} />
      <HostDialogs controls={controls} />
    </main>
  );
}
