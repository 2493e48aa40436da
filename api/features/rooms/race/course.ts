import { heatMsOf, limitOf } from '../../../../rules/live/race/heats.ts';
import { heatOf } from '../../../../rules/live/race/state.ts';
import { credible, type Progress, type Standing, standingsOf } from '../../../../rules/live/race/track.ts';
import type { Bus } from '../../../platform/push/bus.ts';
import type { Clock } from '../../../platform/services.ts';
import { roomTopic } from '../keeper.ts';
import { momentOf, type StoredRace, type StoredRoom } from '../store.ts';

/** Standings are worked out, and other servers told, no more often than this. */
export const FRAME_MS = 250;

/** A full room's is about 4,500 bytes. */
type News = [heat: number, racers: [number: number, strides: number, atMs: number][]];

export interface Frame {
  standings: Standing[];
  /** By seat's number. */
  ranks: Map<number, number>;
}

/** How far the racers of one room have come, as one server has heard. None of it is stored: the next reports refill it. */
export class Course {
  /** The newest of the room that any server has announced. */
  #version = 0;
  #mayHaveMissed = false;
  #heat = 0;
  readonly #progress = new Map<number, Progress>();
  #frame: (Frame & { step: number; madeAt: number }) | undefined;
  #telling: NodeJS.Timeout | undefined;
  readonly #topic: string;
  readonly #stops: (() => void)[];

  constructor(
    roomId: string,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {
    this.#topic = `race:${roomId}`;
    this.#stops = [
      bus.listen(this.#topic, (payload) => payload && this.#hear(JSON.parse(payload) as News)),
      bus.listen(roomTopic(roomId), (version) => {
        if (version) this.#version = Math.max(this.#version, Number(version));
        else this.#mayHaveMissed = true;
      }),
    ];
  }

  close(): void {
    for (const stop of this.#stops) stop();
    clearTimeout(this.#telling);
  }

  /** After missed news it says no once, and whoever asked reads the room again for all. */
  isCurrent({ version }: StoredRoom): boolean {
    const isCurrent = !this.#mayHaveMissed && version >= this.#version;
    this.#mayHaveMissed = false;
    return isCurrent;
  }

  report(room: StoredRace, seat: StoredRace['seats'][number], claimed: number): void {
    const [heat, atMs] = [heatOf(room), Math.round(heatMsOf(room, momentOf(this.clock)))];
    if (!heat || room.phase !== 'ASKING' || atMs > limitOf(heat, seat)) return;
    this.#hear([room.round, [[seat.number, credible(claimed, atMs, heat.phrase.letterCount), atMs]]]);
    this.#telling ??= setTimeout(() => this.#tell(), FRAME_MS).unref();
  }

  /** One for all who ask within a frame, so the work of a second grows with the players and not with their square. */
  frameOf(room: StoredRace): Frame {
    const moment = momentOf(this.clock);
    if (this.#frame?.step === room.step && moment.now - this.#frame.madeAt < FRAME_MS) return this.#frame;
    this.#hear([room.round, []]);
    const isOpen = room.phase === 'ASKING' && room.round === this.#heat;
    const standings = isOpen ? standingsOf(room, this.#progress, heatMsOf(room, moment)) : [];
    const ranks = new Map(standings.map(({ number }, rank) => [number, rank]));
    this.#frame = { standings, ranks, step: room.step, madeAt: moment.now };
    return this.#frame;
  }

  #hear([heat, racers]: News): void {
    if (heat < this.#heat) return;
    if (heat > this.#heat) this.#progress.clear();
    this.#heat = heat;
    for (const [number, strides, atMs] of racers)
      if (strides > (this.#progress.get(number)?.strides ?? 0)) this.#progress.set(number, { strides, atMs });
  }

  /** All of it each time, since the bus may drop any payload but the last. */
  #tell(): void {
    this.#telling = undefined;
    const news: News = [
      this.#heat,
      Array.from(this.#progress, ([number, one]) => [number, one.strides, one.atMs]),
    ];
    this.bus.publish(this.#topic, JSON.stringify(news));
  }
}
