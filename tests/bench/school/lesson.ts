import { setTimeout as sleep } from 'node:timers/promises';
import { WatchNewsDocument } from '../../../game/net/generated/operations.ts';
import { SAVE_INTERVAL_MS } from '../../../rules/battle/settings.ts';
import { streamOf } from '../../support/streams.ts';
import { Connection } from '../load/connection.ts';
import { Pupil } from '../load/pupil.ts';

export const ANSWER_MS = 2 * SAVE_INTERVAL_MS;

async function answer(pupil) {
  await pupil.play();
  await (pupil.isPlaying ? pupil.play() : pupil.start());
}

/** Pupils who each hold their news open, and save and answer by their own clock, however slowly the server replies. */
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
    const playing = new Connection(this.url);
    const send = (...request) => this.#timed('operation', playing.graphql(...request));
    const pupil = new Pupil(account, this.key, send);
    await pupil.start();
    const save = () => pupil.save();
    const news = await this.#listen(account);
    const routine = [
      [0.25 * ANSWER_MS, save],
      [0.5 * ANSWER_MS, () => answer(pupil)],
      [0.75 * ANSWER_MS, save],
    ];
    const leave = () => [playing, news].forEach((line) => line.close());
    this.#routines.push(this.#repeat(ANSWER_MS, routine).finally(leave));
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

  async #listen({ cookie }) {
    const player = { server: { url: this.url }, cookie, device: '' };
    const opening = streamOf(player, WatchNewsDocument, {}, { 'x-heartbeat': '10' });
    await this.#timed(
      'news',
      opening.then((stream) => stream.next()),
    );
    const stream = await opening;
    void stream.ended.then(() => this.#isOver || this.errors.push(new Error('A stream was cut.')));
    return stream;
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
