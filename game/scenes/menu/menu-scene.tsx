import type { Shell } from '../../shell/shell.ts';
import { Tableau } from '../../stage/tableau.ts';
import { ScreenScene } from '../screen-scene.tsx';
import { MenuPanel } from './menu-panel.tsx';
import { MenuPresenter } from './menu-presenter.ts';

export class MenuScene extends ScreenScene {
  /** Outlives the scene's runs, so that the subjects are still chosen after a battle. */
  private readonly presenter: MenuPresenter;

  constructor(shell: Shell) {
    super('Menu', shell);
    this.presenter = new MenuPresenter(shell);
  }

  create(): void {
    const tableau = new Tableau(this, {
      academy: false,
      left: { mage: 'glamorous-woman' },
      right: { mage: 'tough-man' },
    });
    this.watch(tableau.ready);
    this.onShutdown(this.presenter.open());
    this.show(<MenuPanel presenter={this.presenter} scenery={tableau} />);
  }
}
