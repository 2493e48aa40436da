import { computed, effect, signal, untracked } from '@preact/signals';
import type { RoomContext } from '../room-context.ts';
import { HostControls } from '../room/host/controls.ts';
import { Director } from './director.ts';
import { Projector } from './projector.tsx';
import { Remote } from './remote.tsx';

/** A phone either way up, an upright tablet, or a window too small to be read from across a room. */
const HAND_SIZED = '(max-width: 767px), (max-height: 479px), (orientation: portrait)';

/** Each of these returns the function that undoes it. */
function project({ shell, show }: RoomContext, controls: HostControls, director: Director): () => void {
  const { isProjecting, sound } = shell;
  isProjecting.value = sound.isProjector.value = true;
  const stopDirecting = director.start();
  show(<Projector {...{ controls, director }} />);
  return () => {
    stopDirecting();
    isProjecting.value = sound.isProjector.value = false;
  };
}

function beRemote({ scene, shell, show }: RoomContext, controls: HostControls): () => void {
  const { loop } = scene.game;
  const path = shell.router.path.peek();
  shell.sound.theme.value = null;
  show(<Remote controls={controls} />);
  // Nothing of the canvas shows, but it takes a frame to restart the scene for another room.
  const stopSleeping = shell.router.path.subscribe((now) =>
    now === path ? loop.sleep() : queueMicrotask(() => loop.wake()),
  );
  return () => {
    stopSleeping();
    queueMicrotask(() => loop.wake());
  };
}

/** The host's side of a raid: the projector, or its remote. */
export function showProjector(context: RoomContext): void {
  const { shell, onShutdown } = context;
  const query = matchMedia(HAND_SIZED);
  const isHandSized = signal(query.matches);
  query.onchange = ({ matches }) => (isHandSized.value = matches);
  onShutdown(() => (query.onchange = null));
  const isAsked = (screen: string): boolean => shell.router.param(screen) !== null;
  const isRemote = computed(() => isAsked('remote') || (isHandSized.value && !isAsked('projector')));

  const controls = new HostControls(context);
  let director: Director | undefined;
  onShutdown(
    effect(() =>
      untracked(
        isRemote.value
          ? () => beRemote(context, controls)
          : () => project(context, controls, (director ??= new Director(context))),
      ),
    ),
  );
}
