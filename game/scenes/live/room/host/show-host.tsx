import { computed, effect, signal, untracked } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import type { RoomContext } from '../../room-context.ts';
import { HostControls, type HostProps } from './controls.ts';

/** It runs the stage, and `start` returns the function that stops it. */
type Directing = { start(): () => void };

/** What a game shows its host. */
interface HostSide<Director extends Directing> {
  Director: new (context: RoomContext) => Director;
  Projector: ComponentType<HostProps & { director: Director }>;
  Remote: ComponentType<HostProps>;
}

/** A phone either way up, an upright tablet, or a window too small to be read from across a room. */
const HAND_SIZED = '(max-width: 767px), (max-height: 479px), (orientation: portrait)';

/** Each of these returns the function that undoes it. */
function project({ shell, show }: RoomContext, director: Directing, panel: VNode): () => void {
  const { isProjecting, sound } = shell;
  isProjecting.value = sound.isProjector.value = true;
  const stopDirecting = director.start();
  show(panel);
  return () => {
    stopDirecting();
    isProjecting.value = sound.isProjector.value = false;
  };
}

function beRemote({ scene, shell, show }: RoomContext, panel: VNode): () => void {
  const { loop } = scene.game;
  const path = shell.router.path.peek();
  shell.sound.theme.value = null;
  show(panel);
  // Nothing of the canvas shows, but it takes a frame to restart the scene for another room.
  const stopSleeping = shell.router.path.subscribe((now) =>
    now === path ? loop.sleep() : queueMicrotask(() => loop.wake()),
  );
  return () => {
    stopSleeping();
    queueMicrotask(() => loop.wake());
  };
}

/** The host's side of a room: the projector, or its remote. */
export function showHost<Director extends Directing>(
  context: RoomContext,
  { Director, Projector, Remote }: HostSide<Director>,
): void {
  const { shell, onShutdown } = context;
  const query = matchMedia(HAND_SIZED);
  const isHandSized = signal(query.matches);
  query.onchange = ({ matches }) => (isHandSized.value = matches);
  onShutdown(() => (query.onchange = null));
  const isAsked = (screen: string): boolean => shell.router.param(screen) !== null;
  const isRemote = computed(() => isAsked('remote') || (isHandSized.value && !isAsked('projector')));

  const controls = new HostControls(context);
  let director: Director | undefined;
  function beProjector(): () => void {
    director ??= new Director(context);
    return project(context, director, <Projector {...{ controls, director }} />);
  }
  onShutdown(
    effect(() =>
      untracked(isRemote.value ? () => beRemote(context, <Remote controls={controls} />) : beProjector),
    ),
  );
}
