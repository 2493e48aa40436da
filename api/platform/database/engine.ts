import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, PGlite, protocol, types } from '@electric-sql/pglite';
import type { Halted } from './outage.ts';
import { PLANNER_COSTS } from './planner.ts';
import type { Statement } from './prepared.ts';
import { SyncedFiles } from './synced-files.ts';

const { serialize } = protocol;

/** PGlite's own `query` plans a statement anew each time, which takes longer than running one of a turn's. */
function preparedRunner(db: PGlite): (statement: Statement) => Promise<unknown> {
  const prepared = new Set<string>();
  const send = (...messages: Uint8Array[]): ReturnType<PGlite['execProtocolStream']> =>
    db.runExclusive(() => db.execProtocolStream(Buffer.concat([...messages, serialize.sync()])));

  return async ({ name, text, values }) => {
    if (!prepared.has(name)) await send(serialize.parse({ name, text }));
    prepared.add(name);
    const reply = await send(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: 'P' }),
      serialize.execute({}),
    );
    return parse.parseResults(reply, db.parsers)[0];
  };
}

// Values arrive as pg gives them, so the rest of the server cannot tell the two databases apart.
const PARSERS = {
  [types.INT8]: (value: string): string => value,
  [types.BYTEA]: (value: string): Buffer => Buffer.from(value.slice(2), 'hex'),
};

// `-F` turns syncing off, and PGlite's fdatasync does nothing. An old segment of the log is deleted, not reused.
const START = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['wal_sync_method=fsync', 'wal_recycle=off'].flatMap((setting) => ['-c', setting]),
];

/** How PGlite leaves Postgres after an ordinary error in a statement. */
const STATEMENT_FAILED = 100;

/** The addresses of the two flags that Postgres's own signal handler sets to cancel a statement. */
interface CancelFlags {
  HEAPU8: Uint8Array;
  _InterruptPending: number;
  _QueryCancelPending: number;
}

interface Options {
  /** Hears only of what happens once it has started. */
  onHalt?: (halted: Halted) => void;
  /** For a copy that is about to be deleted, whose syncs would only take the disk from the players'. */
  isDisposable?: boolean;
}

/** One run of PGlite on a folder, from its start until it is closed or halts. Its callers must take turns. */
export class Engine {
  readonly #runPrepared: (statement: Statement) => Promise<unknown>;

  private constructor(
    private readonly db: PGlite,
    readonly files: SyncedFiles,
  ) {
    this.#runPrepared = preparedRunner(db);
    this.#haltOnCrash();
    files.deferring = true;
  }

  static async start(folder: string, { onHalt, isDisposable }: Options): Promise<Engine> {
    const files: SyncedFiles = new SyncedFiles(folder, (halted) => files.deferring && onHalt?.(halted));
    const startParams = isDisposable ? PGlite.defaultStartParams : START;
    // PGlite reports only that Postgres ended, and Postgres prints why.
    function onStderr(line: string): boolean {
      const reason = /^[^\]]*\] (FATAL|PANIC): +(.*)/.exec(line)?.[2];
      if (reason) files.halt(new Error(reason));
      return false;
    }
    // The data folder has a lock of its own. Postgres would refuse this one if a crash had left it half written.
    await rm(join(folder, 'postmaster.pid'), { force: true });
    const db = new PGlite({ fs: files, parsers: PARSERS, startParams, onStderr });
    try {
      await db.waitReady;
      await db.exec(PLANNER_COSTS);
      return new Engine(db, files);
    } catch (error) {
      const halted = files.halt(error);
      abandon(db, files);
      throw halted;
    }
  }

  get isInTransaction(): boolean {
    return !this.files.halted && this.db.isInTransaction();
  }

  async query(sql: string | Statement, parameters?: unknown[]): Promise<unknown> {
    if (this.files.halted) throw this.files.halted;
    if (typeof sql !== 'string') return this.#runPrepared(sql);
    return parameters?.length ? this.db.query(sql, parameters) : (await this.db.exec(sql)).at(-1);
  }

  /** Stands in for `statement_timeout`, whose timer cannot fire while Postgres holds the event loop. */
  async queryWithin(limitMs: number, sql: string): Promise<unknown> {
    const postgres = this.db.Module as unknown as CancelFlags;
    const cancel = (flag: 0 | 1): void => {
      for (const address of [postgres._InterruptPending, postgres._QueryCancelPending])
        postgres.HEAPU8[address] = flag;
    };
    const deadline = performance.now() + limitMs;
    this.files.onAccess = () => void (performance.now() > deadline && cancel(1));
    try {
      return await this.query(sql);
    } finally {
      this.files.onAccess = undefined;
      cancel(0);
    }
  }

  async close(): Promise<void> {
    await this.files.settle();
    // On a full disk the last checkpoint fails. The log is whole, so the next start makes up for it.
    if (!this.files.halted) await this.db.close().catch((error: unknown) => this.files.halt(error));
    if (this.files.halted) abandon(this.db, this.files);
  }

  /** PGlite swallows whatever ends Postgres and goes on calling it, for ever. Only its `stackRestore` can break out. */
  #haltOnCrash(): void {
    const { Module } = this.db;
    const { _PostgresMainLoopOnce: step, stackRestore } = Module;
    Module._PostgresMainLoopOnce = () => {
      // It may have halted with a lock held, and would wait on that for ever.
      if (this.files.halted) throw this.files.halted;
      try {
        step();
      } catch (error) {
        throw (error as { status?: number }).status === STATEMENT_FAILED ? error : this.files.halt(error);
      }
    };
    Module.stackRestore = (pointer) => {
      if (!this.files.halted) return stackRestore(pointer);
      Module._PostgresSendReadyForQueryIfNecessary = Module._pgl_pq_flush = () => undefined;
      throw this.files.halted;
    };
  }
}

/** Frees what a halted PGlite holds. Its own `close` would write. */
function abandon(db: PGlite, files: SyncedFiles): void {
  files.closeAll();
  try {
    db.Module._emscripten_force_exit(0);
  } catch {
    // It exits by throwing.
  }
}
