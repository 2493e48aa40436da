import { workPath } from '../../shell/addresses.ts';
import type { Shell } from '../../shell/shell.ts';
import { Tableau } from '../../stage/tableau.ts';
import { lookOf, mageOf } from '../../ui/art.ts';
import { Loading } from '../../ui/loading.tsx';
import { ScreenScene } from '../screen-scene.tsx';
import { GameOverPanel } from './game-over-panel.tsx';
import { type GameResult, loadResult } from './results.ts';

export class GameOverScene extends ScreenScene {
  constructor(shell: Shell) {
    super('GameOver', shell);
  }

  create(): void {
    let isOpen = true;
    this.onShutdown(() => (isOpen = false));
    this.show(
      <main class="centred">
        <Loading />
      </main>,
    );
    void loadResult(this.shell).then((result) => {
      if (!isOpen) return;
      const work = result?.game === 'BATTLE' && result.battle.kind === 'MARKED' && result.battle.assignmentId;
      if (work) this.shell.router.replace(workPath(work));
      else if (result) this.showResult(result);
      else this.shell.router.replace('/');
    });
  }

  private showResult(result: GameResult): void {
    const { isWon } = result;
    const monster = result.game === 'BATTLE' ? result.battle.monster : undefined;
    const falls = result.game === 'BATTLE' && !result.battle.withdrawn;
    const tableau = new Tableau(this, {
      academy: true,
      zone: monster?.zone,
      left: { mage: mageOf(this.shell.player.peek()?.avatar), mood: isWon ? 'win' : falls ? 'fall' : 'idle' },
      right: monster && { monster: lookOf(monster.look), isBeaten: isWon },
    });
    this.show(<GameOverPanel result={result} scenery={tableau} />);
    this.watch(tableau.ready);
  }
}
