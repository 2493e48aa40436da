import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { type ClassPause, LONGEST_PAUSE_MS } from '../../rules/lessons/pauses.ts';
import { milliseconds } from './database/milliseconds.ts';
import type { Clock } from './services.ts';

export const BEAT_MS = 2_000;
/** A longer wait between two beats is a stoppage. */
const LATEST_BEAT_MS = 2 * BEAT_MS;
/** A stoppage lasts this much longer, by when every game has tried again. */
const RECONNECTING_MS = 5_000;
/** Two clocks that differ by less are taken to agree. */
const TOLERANCE_MS = 1_000;
/** Few enough to stay within the row, which every beat writes again. */
const KEPT_STOPPAGES = 20;

/** The machine's two clocks, in milliseconds. `now` is the date, which can be set; `elapsed` only ticks. */
export interface Machine {
  now(): number;
  elapsed(): number;
}

const THIS_MACHINE: Machine = { now: () => Date.now(), elapsed: () => performance.now() };

interface Beat {
  steady: number;
  date: number;
  stoppages: ClassPause[];
}

const COLUMNS = `${milliseconds('steady_at')}::float8 AS steady, ${milliseconds('dated_at')}::float8 AS date, stoppages`;

const WRITE_BEAT = `
INSERT INTO heartbeat AS last (id, steady_at, dated_at, stoppages) VALUES (true, $1, $2, $3)
ON CONFLICT (id) DO UPDATE SET steady_at = greatest(last.steady_at, excluded.steady_at), dated_at = excluded.dated_at,
  stoppages = jsonb_path_query_array(last.stoppages || excluded.stoppages, '$[last - ${KEPT_STOPPAGES - 1} to last]')
RETURNING ${COLUMNS}`;

/**
 * The steady time after a gap that only the date has measured. It goes on far enough to end any pause of a class and no
 * further, so that the date, if it was ever set back, catches up with it.
 */
const afterGap = (steady: number, gapMs: number, date: number): number =>
  Math.max(date, steady + Math.min(gapMs, LONGEST_PAUSE_MS));

/** A server's clock. It writes the time to the database every few seconds, and so learns when no game could be played. */
export class Timekeeper implements Clock {
  /** The three times at one instant, from which the steady one is counted. */
  #anchor: { steady: number; date: number; elapsed: number };
  #recorded: ClassPause[] = [];
  #beatAt: number;
  /** Whether a beat has failed, or the time has jumped, since `#beatAt`. */
  #isBroken = false;

  private constructor(
    private readonly db: DataSource,
    private readonly machine: Machine,
    last: Beat | undefined,
  ) {
    const date = machine.now();
    // A date that has gone back cannot tell how long the server was down, but it may have run until its next beat was due.
    const steady = last
      ? afterGap(last.steady, date < last.date ? LATEST_BEAT_MS : date - last.date, date)
      : date;
    this.#anchor = { steady, date, elapsed: machine.elapsed() };
    this.#beatAt = last?.steady ?? steady;
    this.#isBroken = last !== undefined;
    this.#recorded = last?.stoppages ?? [];
  }

  /** Carries on from the last beat of any server. */
  static async start(db: DataSource, machine = THIS_MACHINE): Promise<Timekeeper> {
    const [last] = await db.query<Beat[]>(`SELECT ${COLUMNS} FROM heartbeat`);
    return new Timekeeper(db, machine, last);
  }

  now(): number {
    return this.machine.now();
  }

  steady(): number {
    const [date, elapsed] = [this.machine.now(), this.machine.elapsed()];
    const ticked = Math.floor(elapsed - this.#anchor.elapsed);
    const steady = this.#anchor.steady + ticked;
    const skippedMs = date - this.#anchor.date - ticked;
    if (Math.abs(skippedMs) < TOLERANCE_MS) return steady;
    // A date that is set forward looks just like a machine that has slept.
    this.#isBroken ||= skippedMs > 0;
    this.#anchor = { steady: skippedMs > 0 ? afterGap(steady, skippedMs, date) : steady, date, elapsed };
    return this.#anchor.steady;
  }

  /** One that is not recorded yet is among them, since a player's request may get through before a beat does. */
  stoppages(): readonly ClassPause[] {
    const current = this.#stoppageUntil(this.steady());
    return current.length > 0 ? [...this.#recorded, ...current] : this.#recorded;
  }

  /** One at a time. */
  async beat(): Promise<void> {
    const steady = this.steady();
    const ended = this.#stoppageUntil(steady);
    const anchor = this.#anchor;
    let shared: Beat;
    try {
      const values = [new Date(steady), new Date(this.now()), JSON.stringify(ended)];
      [shared] = await this.db.query<[Beat]>(WRITE_BEAT, values);
    } catch (error) {
      this.#isBroken = true;
      throw error;
    }
    this.#recorded = shared.stoppages;
    this.#beatAt = steady;
    this.#isBroken &&= this.#anchor !== anchor;
    // Servers that share the database go by the one that is furthest on.
    const behindMs = shared.steady - this.steady();
    if (behindMs < TOLERANCE_MS) return;
    this.#anchor = { ...this.#anchor, steady: this.#anchor.steady + behindMs };
    this.#isBroken = true;
  }

  /** Gives the function that stops it, after the beat under way. */
  keepBeating(log: Logger): () => Promise<void> {
    let beating: Promise<void> | null = null;
    const beat = (): void => {
      beating ??= this.beat()
        .catch((err: unknown) => log.debug({ err }, 'The heartbeat could not be written'))
        .finally(() => (beating = null));
    };
    const timer = setInterval(beat, BEAT_MS).unref();
    beat();
    return async () => {
      clearInterval(timer);
      await beating;
    };
  }

  #stoppageUntil(steady: number): ClassPause[] {
    const hasStopped = this.#isBroken || steady - this.#beatAt > LATEST_BEAT_MS;
    return hasStopped ? [{ from: this.#beatAt, until: steady + RECONNECTING_MS }] : [];
  }
}
