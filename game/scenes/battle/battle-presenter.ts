import { batch, computed, signal } from '@preact/signals';
import { spendTime, type TimeLeft } from '../../../rules/battle/clock.ts';
import { SAVE_INTERVAL_MS } from '../../../rules/battle/settings.ts';
import { languageOf } from '../../../rules/locale.ts';
import { randomId, reasonOf } from '../../net/client.ts';
import {
  type Answer,
  type BattleAction,
  type BattleFragment,
  PlayBattleDocument,
  SaveBattleDocument,
  type StepFragment,
} from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';
import { joinBattle } from './join-battle.ts';
import { newsOf } from './news.ts';
import type { Step } from './step.ts';
import type { Storyteller } from './storyteller.ts';

/** With no reply for this long, the scroll is covered: the server may have stopped the clock. */
const PATIENCE_MS = 2_000;

/** Why the scroll cannot be seen. */
export type Cover = 'TAKEN_OVER' | 'OFFLINE' | 'PAUSED' | 'CLASS_PAUSED';

/** Sends the player's intentions and the saves, one at a time, and holds the battle as the server last gave it. */
export class BattlePresenter {
  readonly battle = signal<BattleFragment | null>(null);
  /** An action is on its way, so further ones are ignored. */
  readonly busy = signal(false);
  /** What came of the last question that ended here. */
  readonly aftermath = signal<Step['events']>([]);
  /** The answer so far to the open scroll. Each save of marked work sends it, so that it counts if the time runs out. */
  draft: Answer | null = null;
  readonly #takenOver = signal(false);
  readonly #slow = signal(false);
  /** The player has asked for a pause, whether or not the server knows yet. */
  readonly #held = signal(false);
  readonly #clientId = randomId();
  /** Tells this browser's other tabs of a takeover at once; other devices find out at their next save. */
  readonly #tabs = new BroadcastChannel('speed-mages.battle');
  readonly #playerId: string | undefined;
  #queue: Promise<void> = Promise.resolve();
  #receivedAt = 0;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  readonly cover = computed((): Cover | null => {
    const battle = this.battle.value;
    if (this.#takenOver.value) return 'TAKEN_OVER';
    if (battle?.outcome !== 'PLAYING') return null;
    if (this.shell.lessons.isPaused.value) return 'CLASS_PAUSED';
    if (battle.scroll && (this.#slow.value || this.shell.client.reconnecting.value)) return 'OFFLINE';
    return this.#held.value || battle.scroll?.paused ? 'PAUSED' : null;
  });

  constructor(
    private readonly shell: Shell,
    readonly storyteller: Storyteller,
  ) {
    this.#playerId = shell.player.peek()?.id;
    this.#tabs.onmessage = ({ data: battleId }) => {
      if (battleId === this.battle.peek()?.id) this.#takenOver.value = true;
    };
  }

  /** Also takes the battle back from another tab. */
  join(): void {
    this.#enqueue(() => this.#join());
  }

  /** Null between questions, and in untimed play. */
  timeLeft(): TimeLeft | null {
    const battle = this.battle.peek();
    if (battle?.scroll?.remainingMs == null) return null;
    const runningMs = battle.scroll.paused ? 0 : this.shell.lessons.playedSince(this.#receivedAt);
    return spendTime({ remainingMs: battle.scroll.remainingMs, bankedMs: battle.bankedMs }, runningMs);
  }

  act(action: BattleAction): void {
    const seen = this.battle.peek();
    if (!seen || this.busy.peek()) return;
    this.busy.value = true;
    this.#enqueue(async () => {
      try {
        // A save that was ahead in the queue may have found that the time ran out.
        if (this.battle.peek()?.turn === seen.turn) await this.#play(seen, action);
      } finally {
        this.busy.value = false;
      }
    });
  }

  pause(): void {
    this.#held.value = true;
    this.#enqueue(async () => {
      const battle = this.#running();
      if (battle) await this.#play(battle, { command: 'PAUSE' });
    });
  }

  resume(): void {
    this.#enqueue(async () => {
      const battle = this.battle.peek();
      this.#held.value = false;
      if (battle?.scroll?.paused) await this.#play(battle, { command: 'RESUME' });
    });
  }

  /** The server stopped the clock a little before this tab heard of the pause, so it is asked for the time. */
  catchUp(): void {
    this.#enqueue(() => this.#save());
  }

  close(): void {
    this.#closed = true;
    this.#tabs.close();
    this.pause();
  }

  #running(): BattleFragment | null {
    const battle = this.battle.peek();
    return battle?.scroll && !battle.scroll.paused && !this.#takenOver.peek() ? battle : null;
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue
      // What is still to be sent when the player changes is not the next one's.
      .then(() => (this.shell.player.peek()?.id === this.#playerId ? work() : undefined))
      .catch((error: unknown) => this.#recover(error))
      .catch((error: unknown) => this.#report(error))
      .then(() => this.#scheduleSave());
  }

  async #join(): Promise<void> {
    const { router } = this.shell;
    if (this.#closed) return;
    const battle = await joinBattle(this.shell, router.param('id'), this.#clientId);
    this.#takenOver.value = false;
    if (battle) this.#receive({ battle, events: [] });
    if (this.#closed) return;
    if (battle?.outcome === 'PLAYING') this.#tabs.postMessage(battle.id);
    if (battle) router.replace('/battle', { id: battle.id });
    else router.replace('/');
  }

  async #play(battle: BattleFragment, action: BattleAction): Promise<void> {
    const request = this.shell.client.send(PlayBattleDocument, {
      battleId: battle.id,
      turn: battle.turn,
      action,
      clientId: this.#clientId,
    });
    const wasSlow = await this.#await(
      battle,
      request.then(({ playBattle }) => playBattle),
    );
    // The reply to a repeated action shows the clock as it was the first time.
    if (wasSlow) await this.#save();
  }

  async #save(): Promise<void> {
    const battle = this.#running();
    if (!battle) return;
    const request = this.shell.client.send(SaveBattleDocument, {
      battleId: battle.id,
      clientId: this.#clientId,
      draft: battle.kind === 'MARKED' ? this.draft : null,
    });
    await this.#await(
      battle,
      request.then(({ saveBattle }) => saveBattle),
    );
  }

  async #await(before: BattleFragment, request: Promise<StepFragment>): Promise<boolean> {
    const timer = setTimeout(() => (this.#slow.value = true), PATIENCE_MS);
    try {
      const { battle, events } = await request;
      this.#receive({ battle: { ...before, ...battle }, events });
      return this.#slow.peek();
    } finally {
      clearTimeout(timer);
      this.#slow.value = false;
    }
  }

  #receive(step: Step): void {
    this.#receivedAt = performance.now();
    const language = languageOf(this.shell.preferences.locale.peek());
    if (!this.#closed) this.shell.announce(newsOf(this.battle.peek(), step, language));
    const hasEnded = step.events.some((event) => 'verdict' in event);
    if (step.battle.scroll?.spell.id !== this.battle.peek()?.scroll?.spell.id) this.draft = null;
    batch(() => {
      if (hasEnded || step.battle.scroll) this.aftermath.value = step.events;
      this.battle.value = step.battle;
      this.shell.problem.value = null;
    });
    if (!this.#closed) this.storyteller.tell(step);
    const { assignmentId, withdrawn } = step.battle;
    if (step.events.some((event) => 'verdict' in event && event.verdict === 'RIGHT'))
      this.shell.lessons.advance(assignmentId);
    if (assignmentId && withdrawn) void this.shell.lessons.refresh();
  }

  #scheduleSave(): void {
    clearTimeout(this.#saveTimer);
    const time = this.timeLeft();
    if (!time || !this.#running() || this.#closed || this.shell.lessons.isPaused.peek()) return;
    const untilDue = SAVE_INTERVAL_MS - (performance.now() - this.#receivedAt);
    const wait = Math.min(untilDue, time.remainingMs + time.bankedMs);
    // An overdue save has just failed; it is tried again, but not in a tight loop.
    this.#saveTimer = setTimeout(() => this.#enqueue(() => this.#save()), wait > 0 ? wait : PATIENCE_MS);
  }

  async #recover(error: unknown): Promise<void> {
    const reason = reasonOf(error);
    if (reason === 'TAKEN_OVER') this.#takenOver.value = true;
    else if (reason === 'STALE_TURN' || reason === 'BATTLE_OVER') await this.#join();
    else throw error;
  }

  #report(error: unknown): void {
    if (this.#closed) return;
    const { router, problem } = this.shell;
    const reason = reasonOf(error);
    problem.value = error;
    if (reason === 'SIGN_IN_NEEDED') router.replace('/sign-in');
    else if (!this.battle.peek() || reason === 'NOT_FOUND') router.replace('/');
  }
}
