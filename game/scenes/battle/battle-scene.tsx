import { computed, effect, untracked } from '@preact/signals';
import { onAnyInput } from '../../shell/any-input.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Sound } from '../../sound/sound.ts';
import { MONSTER_LOOKS } from '../../stage/cast.ts';
import { Duel } from '../../stage/duel.ts';
import { lookOf, mageOf } from '../../ui/art.ts';
import { ScreenScene } from '../screen-scene.tsx';
import { BattlePanel } from './battle-panel.tsx';
import { BattlePresenter } from './battle-presenter.ts';
import { LiveClock } from './live-clock.ts';
import { Storyteller } from './storyteller.ts';
import { potionSpot } from './tools.tsx';

/** Keeps the backdrop that of the monster on stage, and fetches the next monster's. Returns how to stop. */
const followZones = (
  duel: Duel,
  { battle, storyteller }: BattlePresenter,
  watch: (work: Promise<void>) => void,
): (() => void) =>
  effect(() => {
    const monster = storyteller.shown.value?.monster;
    if (!monster) return;
    watch(duel.showZone(monster.zone));
    const lineup = battle.value?.lineup ?? [];
    const next = lineup[monster.number % lineup.length];
    if (next) duel.preloadZone(next.zone);
  });

/** Plays the zone's music, and the rustle of each scroll. Returns the function that stops following. */
function followWithSound({ battle, cover, storyteller }: BattlePresenter, sound: Sound): () => void {
  const readSpellId = computed(() => !cover.value && battle.value?.scroll?.spell.id);
  const stops = [
    storyteller.shown.subscribe((shown) => shown && (sound.theme.value = shown.monster.zone)),
    effect(() => {
      if (readSpellId.value) untracked(() => sound.play('unroll'));
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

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
