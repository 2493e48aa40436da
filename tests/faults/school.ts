import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../support/seeded.ts';
import { Bot } from './bot.ts';
import { Ledger } from './ledger.ts';

const LONGEST_WAIT_MS = 90_000;
const LONGEST_THOUGHT_MS = 30;

/** Bots that play without a break, against whichever servers `urls` names. */
export class School {
  urls = [];
  ledger = new Ledger();
  #bots = [];
  #playing = [];
  #isOver = false;
  #failure;

  constructor(sandbox, seed) {
    this.seed = seed;
    const controller = new AbortController();
    this.abandoned = controller.signal;
    // Every bot listens to it.
    setMaxListeners(0, this.abandoned);
    sandbox.onClose(() => {
      this.#isOver = true;
      this.urls = [];
      controller.abort();
    });
  }

  /** With `actions`, the newcomers leave after that many. */
  admit(count, actions = Infinity) {
    for (let left = count; left > 0; left--) {
      const name = `Bot ${this.#bots.length + 1}`;
      const bot = new Bot(this, name, seededRandom(`${this.seed} ${name}`));
      this.#bots.push(bot);
      this.#playing.push(this.#play(bot, actions).catch((error) => (this.#failure ??= error)));
    }
  }

  async #play(bot, actions) {
    for (let done = 0; done < actions && !this.#isOver; done++) {
      await bot.act();
      bot.actions++;
      await sleep(bot.random() * LONGEST_THOUGHT_MS);
    }
  }

  get failedTries() {
    const totals = {};
    for (const [failure, count] of this.#bots.flatMap((bot) => Object.entries(bot.failedTries)))
      totals[failure] = (totals[failure] ?? 0) + count;
    return totals;
  }

  /** Fails as soon as a bot gets an error that the game would show. */
  async until(what, isSo) {
    const deadline = Date.now() + LONGEST_WAIT_MS;
    while (!this.#failure && !(await isSo())) {
      if (Date.now() > deadline)
        throw new Error(`Gave up waiting for ${what}. Failed tries: ${JSON.stringify(this.failedTries)}`);
      await sleep(20);
    }
    if (this.#failure) throw this.#failure;
  }

  playTurns(count) {
    const goal = this.ledger.turns + count;
    return this.until(`${count} more turns`, () => this.ledger.turns >= goal);
  }

  /** Twice, since a reply may have been on its way. */
  everyoneActs() {
    const before = this.#bots.map(({ actions }) => actions);
    return this.until('every bot to act', () =>
      before.every((count, index) => this.#bots[index].actions > count + 1),
    );
  }

  /** Each bot gets the reply to its last action, so the ledger leaves nothing in doubt. */
  async finish() {
    await this.until('an action of every kind', () => this.ledger.hasEveryKind);
    this.#isOver = true;
    let areDone = false;
    void Promise.all(this.#playing).then(() => (areDone = true));
    await this.until('the last replies', () => areDone);
    this.urls = [];
    return { acknowledged: this.ledger.totals, failedTries: this.failedTries };
  }
}
