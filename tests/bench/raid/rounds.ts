import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const ANSWERING_MS = 1_000;
/** So that one step's last work is not taken for the next one's. */
const REST_MS = 200;

/** The time that a process's main thread has run for. NaN where there is no /proc. */
export function cpuMs(pid) {
  const file = `/proc/${pid}/schedstat`;
  return existsSync(file) ? parseInt(readFileSync(file, 'utf8')) / 1e6 : NaN;
}

const lastToReach = async ({ players }, step) =>
  Math.max(...(await Promise.all(players.map(({ listener }) => listener.reaches(step)))));

/** Plays all of a contender's rooms in step, and keeps the times. */
export class Rounds {
  #round = 0;

  constructor(contender, random) {
    Object.assign(this, { contender, random });
    this.forget();
  }

  forget() {
    this.times = { opening: [], revealing: [], lastAnswer: [], acknowledging: [] };
    this.cpuMs = { opening: 0, revealing: 0, acknowledging: 0 };
    this.played = 0;
    for (const listener of this.#listeners) listener.messages = 0;
  }

  get #listeners() {
    const { rooms } = this.contender;
    return rooms.flatMap(({ host, players }) => [host ?? [], players.map(({ listener }) => listener)].flat());
  }

  get messages() {
    return this.#listeners.reduce((sum, { messages }) => sum + messages, 0);
  }

  /** The last answer closes every second round. In the others one player is silent, and the host closes it. */
  async play(afterOpening) {
    const round = ++this.#round;
    const step = 2 * round;
    await this.#inEveryRoom('opening', (room) => this.#press('opening', room, step - 1));
    afterOpening?.();
    if (round % 2 === 0)
      await this.#inEveryRoom('acknowledging', async (room) => {
        const [heardAt, sentAt] = await Promise.all([lastToReach(room, step), this.#answer(room.players)]);
        this.times.lastAnswer.push(heardAt - sentAt);
      });
    else {
      const answering = ({ players }) => this.#answer(players.toSpliced(round % players.length, 1));
      await this.#inEveryRoom('acknowledging', answering);
      await this.#inEveryRoom('revealing', (room) => this.#press('revealing', room, step));
    }
    this.played++;
  }

  async #inEveryRoom(figure, act) {
    const { pid, rooms } = this.contender;
    const before = cpuMs(pid);
    await Promise.all(rooms.map(act));
    await sleep(REST_MS);
    this.cpuMs[figure] += cpuMs(pid) - before;
  }

  async #press(figure, room, step) {
    const hearing = lastToReach(room, step);
    const pressedAt = performance.now();
    const [heardAt] = await Promise.all([hearing, room.press(step - 1)]);
    this.times[figure].push(heardAt - pressedAt);
  }

  /** Gives the time at which the last was sent. */
  async #answer(players) {
    const sendings = players.map(async ({ answer }) => {
      await sleep(this.random() * ANSWERING_MS);
      const sentAt = performance.now();
      await answer(this.#round);
      this.times.acknowledging.push(performance.now() - sentAt);
      return sentAt;
    });
    return Math.max(...(await Promise.all(sendings)));
  }
}
