import { ScreenScene } from '../../shell/screen-scene.tsx';
import type { Shell } from '../../shell/shell.ts';
import { Tableau } from '../../stage/tableau.ts';
import { lookOf, mageOf } from '../../ui/art.ts';
import { Loading } from '../../ui/loading.tsx';
import { GameOverPanel } from './game-over-panel.tsx';
import { GameOverPresenter } from './game-over-presenter.ts';

export class GameOverScene extends ScreenScene {
  constructor(shell: Shell) {
    super('GameOver', shell);
  }

  create(): void {
    const presenter = new GameOverPresenter(this.shell);
    this.onShutdown(() => presenter.close());
    this.show(
      <main class="centred">
        <Loading />
      </main>,
    );
    this.watch(this.showResult(presenter));
  }

  private async showResult(presenter: GameOverPresenter): Promise<void> {
    const result = await presenter.load();
    if (!result) return;
    const { isWon, monsters } = result;
    const tableau = new Tableau(this, {
      academy: true,
      left: { mage: mageOf(this.shell.player.peek()?.avatar), mood: isWon ? 'win' : 'fall' },
      right: monsters && !isWon ? { monster: lookOf(monsters.lastLook) } : undefined,
    });
    this.show(<GameOverPanel presenter={presenter} result={result} scenery={tableau} />);
    await tableau.ready;
  }
}
