import type { Shell } from '../../shell/shell.ts';
import { Library } from '../../stage/library.ts';
import { mageOf } from '../../ui/art.ts';
import { ScreenScene } from '../screen-scene.tsx';
import { CountdownPanel } from './countdown-panel.tsx';
import { CountdownPresenter } from './countdown-presenter.ts';

export class CountdownScene extends ScreenScene {
  constructor(shell: Shell) {
    super('Countdown', shell);
  }

  create(): void {
    const { router, sound } = this.shell;
    const player = this.shell.player.peek();
    if (!player) return router.replace('/');

    const library = new Library(this, { mage: mageOf(player.avatar) });
    const presenter = new CountdownPresenter(this.shell);
    this.show(<CountdownPanel presenter={presenter} onArea={(area) => library.layout(area)} />);
    this.onShutdown(() => presenter.close());
    this.onShutdown(presenter.beat.subscribe((beat) => beat && sound.play(beat === 'GO' ? 'go' : 'count')));

    // The server's clock starts with the request, so the art comes first.
    this.watch(library.ready.finally(() => presenter.start()));
  }
}
