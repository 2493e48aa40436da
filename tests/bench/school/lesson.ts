import { setTimeout as sleep } from 'node:timers/promises';
import { SAVE_INTERVAL_MS } from '../../../rules/battle/settings.ts';
import { PAUSE_POLL_MS } from '../../../rules/lessons/pauses.ts';
import { Connection } from '../load/connection.ts';
import { Pupil } from '../load/pupil.ts';

export const ANSWER_MS = 2 * SAVE_INTERVAL_MS;

async function answer(pupil) {
  await pupil.play();
  await (pupil.isPlaying ? pupil.play() : pupil.start());
}

/** Pupils who each save, answer and ask about a pause by their own clock, however slowly the server replies. */
export class Lesson {
  errors = [];
  #timings = [];
  #routines = [];
  #isOver = false;

  constructor(url, key) {
    Object.assign(this, { url, key });
  }

  /** Resolves once the pupil has a battle. */
  async join(account, afterMs) {
    await sleep(afterMs);
    const [playing, polling] = [new Connection(this.url), new Connection(this.url)];
    const send = (...request) => this.#timed('operation', playing.graphql(...request));
    const pupil = new Pupil(account, this.key, send);
    await pupil.start();
    const save = () => pupil.save();
    const poll = () => this.#timed('poll', polling.request(`/class-pause?class=${account.classId}`));
    const routine = [
      [0.25 * ANSWER_MS, save],
      [0.5 * ANSWER_MS, () => answer(pupil)],
      [0.75 * ANSWER_MS, save],
    ];
    this.#routines.push(
      this.#repeat(ANSWER_MS, routine).finally(() => playing.close()),
      this.#repeat(PAUSE_POLL_MS, [[0, poll]]).finally(() => polling.close()),
    );
  }

  async end() {
    this.#isOver = true;
    await Promise.all(this.#routines);
  }

  /** How long each request of a kind took, of those sent in that time. */
  waits(kind, { from, until }) {
    return this.#timings
      .filter((each) => each.kind === kind && from <= each.at && each.at < until)
      .map(({ ms }) => ms);
  }

  async #timed(kind, reply) {
    const at = performance.now();
    return reply.finally(() => this.#timings.push({ kind, at, ms: performance.now() - at }));
  }

  async #repeat(periodMs, steps) {
    for (let start = performance.now(); ; start += periodMs)
      for (const [offsetMs, step] of steps) {
        await sleep(Math.max(0, start + offsetMs - performance.now()));
        if (this.#isOver) return;
        await step().catch((error) => this.errors.push(error));
      }
  }
}
