import { onAnyInput } from '../../shell/any-input.ts';
import { ScreenScene } from '../../shell/screen-scene.tsx';
import type { Shell } from '../../shell/shell.ts';
import { MONSTER_LOOKS } from '../../stage/cast.ts';
import { Duel } from '../../stage/duel.ts';
import { lookOf, mageOf } from '../../ui/art.ts';
import { BattlePanel } from './battle-panel.tsx';
import { BattlePresenter } from './battle-presenter.ts';
import { followWithSound } from './battle-sound.ts';
import { followZones } from './follow-zones.ts';
import { LiveClock } from './live-clock.ts';
import { Storyteller } from './storyteller.ts';
import { potionSpot } from './tools.tsx';

export class BattleScene extends ScreenScene {
  private onFrame: () => void = () => undefined;

  constructor(shell: Shell) {
    super('Battle', shell);
  }

  create(): void {
    const { lessons, player, problem } = this.shell;
    const duel = new Duel(this, { mage: mageOf(player.peek()?.avatar) });
    const storyteller = new Storyteller(duel, potionSpot, (error) => (problem.value = error));
    const presenter = new BattlePresenter(this.shell, storyteller);
    const clock = new LiveClock(presenter, duel);
    this.show(<BattlePanel presenter={presenter} clock={clock} onArea={(area) => duel.layout(area)} />);

    this.onShutdown(followZones(duel, presenter, (work) => this.watch(work)));
    this.onFrame = () => clock.update();

    this.onShutdown(onAnyInput(() => storyteller.skip()));
    this.onShutdown(storyteller.shown.subscribe((shown) => duel.setCharged(shown?.monster.charged ?? false)));
    this.onShutdown(followWithSound(presenter, this.shell.sound));

    this.onShutdown(lessons.isPaused.subscribe((isPaused) => isPaused || presenter.catchUp()));

    const listening = new AbortController();
    const options = { signal: listening.signal };
    const pauseIfUnseen = (): void => {
      if (document.hidden && presenter.battle.peek()?.scroll?.paused === false) presenter.pause();
    };
    document.addEventListener('visibilitychange', pauseIfUnseen, options);
    addEventListener('pagehide', () => presenter.pause(), options);
    const stopWatching = presenter.battle.subscribe((battle) => {
      pauseIfUnseen();
      const next = battle?.lineup[battle.monster.number % battle.lineup.length];
      // Before the battle has come, the likeliest first monster.
      duel.preloadMonster(next ? lookOf(next.look) : MONSTER_LOOKS[0]);
    });
    this.onShutdown(() => {
      listening.abort();
      stopWatching();
      presenter.close();
    });

    // The first clock starts only once there is something to see.
    this.watch(duel.ready.finally(() => presenter.join()));
  }

  override update(): void {
    this.onFrame();
  }
}
