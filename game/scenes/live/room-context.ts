import type { ComponentChild } from 'preact';
import type { Shell } from '../../shell/shell.ts';
import type { ScreenScene } from '../screen-scene.tsx';
import type { RoomSession } from './room-session.ts';

/** What the scene gives to the host's side of a room, or to a player's. */
export interface RoomContext {
  scene: ScreenScene;
  shell: Shell;
  session: RoomSession;
  show: (panel: ComponentChild) => void;
  /** Also runs when the room is lost, as by a removal, just before the screen that says so. */
  onShutdown: (cleanUp: () => void) => void;
  /** Lets work go on in the background, and shows its error if it fails. */
  watch: (work: Promise<unknown>) => void;
}
