import type { Player } from '../../generated/schema.ts';
import type { Asker, FairQueue, Leave } from './fair-queue.ts';
import { Refusal } from './refusal.ts';

export interface Queues {
  /** Turns, which are cheap and share their statements, and whatever staff ask for. */
  wide: FairQueue;
  /** Everything else. So few run at once that a turn never has much ahead of it in the database. */
  narrow: FairQueue;
}

const BATTLE_TURNS = ['playBattle', 'saveBattle'];
/** What a whole room asks for at the same moment. `room` is the query and the start of its stream. */
const ROOM_TURNS = ['answerRaid', 'reportRace', 'raceTrack', 'finishHeat', 'room'];
export const TURNS = [...BATTLE_TURNS, ...ROOM_TURNS];

export interface Caller extends Player {
  /** Whether they are a guest with a seat in a room that is open. */
  isSeated: boolean;
}

/** Anyone can make guests at will, but a seat takes a teacher's code, and a room has only so many. */
function takesTurn(player: Caller | null, task: string): boolean {
  if (!player) return false;
  return player.isGuest ? player.isSeated && ROOM_TURNS.includes(task) : TURNS.includes(task);
}

export interface Sender {
  player: Caller | null;
  device: string | undefined;
  address: string;
  hasLeft: () => boolean;
}

/** A request's place in the server's queues. It holds one at a time, and queues again for each root field. */
export class Ticket {
  firstField: string | null = null;
  /** Set when a queue turned the request away before any of its fields had ended. */
  refusal: Refusal | null = null;
  #isClosed = false;
  #task = '';
  #leave: Leave | null = null;
  #fields: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly queues: Queues,
    private readonly sender: Sender,
  ) {}

  get asker(): Asker {
    const { player, device, address, hasLeft } = this.sender;
    // A browser can make guests at will, so it answers for them all.
    const caller = (player?.isGuest === false ? player.id : (device ?? player?.id)) ?? null;
    return {
      address,
      task: this.#task,
      caller,
      isStaff: player !== null && player.role !== 'PLAYER',
      hasLeft,
    };
  }

  async enter(task: string): Promise<void> {
    this.#giveUp();
    this.#task = task;
    const { asker } = this;
    const isWide = asker.isStaff || takesTurn(this.sender.player, task);
    this.#leave = await this.queues[isWide ? 'wide' : 'narrow'].enter(asker);
  }

  /** A query is answered at its first error, while a later field may be running. That one ends, and no other starts. */
  close(): void {
    this.#isClosed = true;
    void this.#fields.then(() => this.#giveUp());
  }

  /** Root fields take turns, so thirty in one request cost what thirty requests do. */
  field(name: string, run: () => unknown): Promise<unknown> {
    const isFirst = this.firstField === null;
    this.firstField ??= name;
    const result = this.#fields.then(async () => {
      if (this.#isClosed) return null;
      if (!isFirst || name !== this.#task) await this.enter(name);
      return run();
    });
    this.#fields = result.catch((error: unknown) => {
      if (isFirst && error instanceof Refusal) this.refusal = error;
    });
    return result;
  }

  /** Gives up the place while the request waits for something else. Never inside a transaction. */
  async aside<Result>(wait: (asker: Asker) => Promise<Result>): Promise<Result> {
    this.#giveUp();
    const result = await wait(this.asker);
    await this.enter(this.#task);
    return result;
  }

  #giveUp(): void {
    this.#leave?.();
    this.#leave = null;
  }
}
