import type { Shell } from '../../shell/shell.ts';
import { Vault } from '../../stage/vault.ts';
import { mageOf } from '../../ui/art.ts';
import { ScreenScene } from '../screen-scene.tsx';
import { MastermindPanel } from './mastermind-panel.tsx';
import { MastermindPresenter } from './mastermind-presenter.ts';

export class MastermindScene extends ScreenScene {
  constructor(shell: Shell) {
    super('Mastermind', shell);
  }

  create(): void {
    const { player } = this.shell;
    const vault = new Vault(this, { mage: mageOf(player.peek()?.avatar) });
    const presenter = new MastermindPresenter(this.shell, vault);
    this.onShutdown(() => presenter.close());
    this.onShutdown(presenter.followAddress());
    this.show(<MastermindPanel presenter={presenter} onArea={(area) => vault.layout(area)} />);
    this.watch(vault.ready);
    this.watch(presenter.open());
  }
}
