import { signal } from '@preact/signals';
import type { Duel } from '../../stage/duel.ts';
import type { BattlePresenter } from './battle-presenter.ts';

/** Shows the running clock in its three forms: the digits, the monster's walk and the shield. */
export class LiveClock {
  /** Both are null between questions. */
  readonly seconds = signal<number | null>(null);
  readonly bankedSeconds = signal<number | null>(null);
  #approach = 0;
  #monsterNumber: number | undefined;
  #fullShieldMs = 0;

  constructor(
    private readonly presenter: BattlePresenter,
    private readonly stage: Pick<Duel, 'setApproach' | 'setShield'>,
  ) {}

  update(): void {
    const { presenter, stage } = this;
    const battle = presenter.battle.peek();
    const time = presenter.timeLeft();
    const isCovered = presenter.cover.peek() !== null;
    // A covered clock stands still, even before the server has said where it stopped.
    if (isCovered && battle?.scroll?.paused === false) return stage.setApproach(this.#approach, false);

    this.seconds.value = time && Math.ceil(time.remainingMs / 1000);
    this.bankedSeconds.value = time && Math.ceil(time.bankedMs / 1000);
    const shieldMs = time?.remainingMs === 0 ? time.bankedMs : 0;
    this.#fullShieldMs = shieldMs > 0 ? Math.max(this.#fullShieldMs, shieldMs) : 0;
    stage.setShield(shieldMs > 0 ? shieldMs / this.#fullShieldMs : null);

    // The monster strikes, or is struck, where the question left it.
    const { isTelling, shown } = presenter.storyteller;
    if (shown.peek()?.monster.number !== this.#monsterNumber) this.#approach = 0;
    this.#monsterNumber = shown.peek()?.monster.number;
    if (!time && isTelling) return stage.setApproach(this.#approach, false);
    this.#approach = time && battle ? Math.max(0, 1 - time.remainingMs / battle.settings.questionMs) : 0;
    stage.setApproach(this.#approach, time !== null && !isCovered);
  }
}
