import { roomInPath } from '../../shell/addresses.ts';
import type { Shell } from '../../shell/shell.ts';
import { Loading } from '../../ui/loading.tsx';
import { ScreenScene } from '../screen-scene.tsx';

/** A raid or a race. It is the only way into the rest of this folder, so that the Menu does not wait for it. */
export class RoomScene extends ScreenScene {
  constructor(shell: Shell) {
    super('Room', shell);
  }

  create(): void {
    const { shell } = this;
    const roomId = roomInPath(shell.router.path.peek());
    if (!roomId) return;
    const running = new AbortController();
    this.onShutdown(() => running.abort());
    // Playing again leads from one room straight to the next. `restart` would wait for a frame, and the canvas may be asleep.
    this.onShutdown(
      shell.router.path.subscribe((path) => {
        if ((roomInPath(path) ?? roomId) !== roomId) this.game.scene.start(this);
      }),
    );
    this.show(
      <main class="centred">
        <Loading />
      </main>,
    );
    this.watch(
      import('./enter-room.tsx').then(({ enterRoom }) =>
        enterRoom(roomId, running.signal, {
          scene: this,
          shell,
          show: (panel) => this.show(panel),
          watch: (work) => this.watch(work),
        }),
      ),
    );
  }
}
