import type { Shell } from '../../shell/shell.ts';
import { Tableau } from '../../stage/tableau.ts';
import { mageOf } from '../../ui/art.ts';
import { ScreenScene } from '../screen-scene.tsx';
import { RankingPanel } from './ranking-panel.tsx';
import { RankingPresenter } from './ranking-presenter.ts';

export class RankingScene extends ScreenScene {
  constructor(shell: Shell) {
    super('Ranking', shell);
  }

  create(): void {
    const tableau = new Tableau(this, {
      academy: false,
      left: { mage: mageOf(this.shell.player.peek()?.avatar) },
      right: { monster: 'hungry-book' },
    });
    const presenter = new RankingPresenter(this.shell);
    this.onShutdown(presenter.followAddress());
    this.show(<RankingPanel presenter={presenter} scenery={tableau} />);
    this.watch(tableau.ready);
  }
}
