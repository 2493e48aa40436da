import Phaser from 'phaser';
import { type ComponentChild, render } from 'preact';
import { layer } from '../shell/layers.ts';
import { type Shell, ShellContext } from '../shell/shell.ts';

/** A scene that draws the world, and shows a panel in the DOM layer for as long as it runs. */
export abstract class ScreenScene extends Phaser.Scene {
  constructor(
    key: string,
    protected readonly shell: Shell,
  ) {
    super(key);
  }

  protected show(panel: ComponentChild): void {
    render(<ShellContext.Provider value={this.shell}>{panel}</ShellContext.Provider>, layer('screen'));
    this.onShutdown(() => render(null, layer('screen')));
  }

  protected onShutdown(cleanUp: () => void): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, cleanUp);
  }

  /** Lets work go on in the background, and shows its error if it fails. */
  protected watch(work: Promise<unknown>): void {
    work.catch((error: unknown) => (this.shell.problem.value = error));
  }
}
