import type { Shell } from '../../shell/shell.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { ScreenScene } from '../screen-scene.tsx';

/** The only way into the rest of this folder, so that players never download it. */
const PanelOnDemand = onDemand(async () => (await import('./admin-panel.tsx')).AdminPanel);

export class AdminScene extends ScreenScene {
  constructor(shell: Shell) {
    super('Admin', shell);
  }

  create(): void {
    this.show(<PanelOnDemand />);
    // The workspace covers the whole canvas, so nothing is drawn until the next scene has started.
    const { loop } = this.game;
    loop.sleep();
    this.onShutdown(() => queueMicrotask(() => loop.wake()));
  }
}
