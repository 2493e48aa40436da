import type { ComponentChildren, VNode } from 'preact';
import type { HostProps } from './controls.ts';
import { HostDialogs } from './dialogs.tsx';
import './projector.css';
import './remote.css';
import { keepFocusOffButtons, useClicker } from './use-clicker.ts';

type FrameProps = HostProps & { children: ComponentChildren };

export function ProjectorFrame({ controls, children }: FrameProps): VNode {
  useClicker(controls);
  return (
    <main class="room-projector" onMouseDown={keepFocusOffButtons}>
      {children}
      <HostDialogs controls={controls} />
    </main>
  );
}

/** The host's controls in the hand, with no stage and no sound. */
export function RemoteFrame({ controls, children }: FrameProps): VNode {
  useClicker(controls);
  return (
    <main class="room-remote in-hand" data-silent onMouseDown={keepFocusOffButtons}>
      {children}
      <HostDialogs controls={controls} />
    </main>
  );
}
