import { EventEmitter } from 'node:events';
import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { atMost } from '../at-most.ts';
import { causeOf, OperatorError } from '../operator-error.ts';
import { databaseFolder, holdsDatabase, lockDataFolder } from './data-folder.ts';
import { bytesIn, freeBytes, MEGABYTE, syncFolder, syncTree, unlessGone } from './disk.ts';
import { Engine } from './engine.ts';
import { type Halted, isDiskFull } from './outage.ts';
import { LOG_FOLDER } from './synced-files.ts';

/** Enough to replay the log and to start its next segment. */
const ROOM_TO_RUN = 64 * MEGABYTE;
const LOOK_FOR_ROOM_MS = 1_000;
/** Opening holds the event loop, and under a quota the disk seems to have room. */
const OPEN_AGAIN_MS = 10_000;

const SCRATCH_FOLDER = join('base', 'pgsql_tmp');
const COPY_FOLDER = 'copy-for-backup';

const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });

async function needRoom(folder: string, bytes: number): Promise<void> {
  if ((await freeBytes(folder)) >= bytes) return;
  const message = `The disk has less than the ${Math.ceil(bytes / MEGABYTE)} MB that this needs`;
  throw Object.assign(new Error(message), { code: 'ENOSPC' });
}

/** A kill during creation leaves an unopenable folder, so it is made aside and renamed when whole. */
async function create(folder: string): Promise<void> {
  const isGiven = existsSync(folder);
  if (isGiven && (await readdir(folder)).length > 0) throw new Error('PG_VERSION is missing');
  // An empty folder that is already there may be a mount, which cannot be replaced.
  const draft = isGiven ? folder : `${folder}.new`;
  await remove(`${folder}.new`);
  await needRoom(dirname(folder), ROOM_TO_RUN);
  await (await PGlite.create(draft)).close();
  await syncTree(draft);
  if (!isGiven) await rename(draft, folder);
  await syncFolder(dirname(folder));
}

const cannotOpen = (folder: string, error: unknown): OperatorError =>
  new OperatorError(
    isDiskFull(error)
      ? `The disk that holds ${folder} is full. Free some space on it, and start again.`
      : `Cannot open the embedded database in ${folder} (${causeOf(error)}). If it is damaged, move that folder away and restore a backup.`,
  );

async function copyTree(
  from: string,
  to: string,
  signal?: AbortSignal,
  leftOut: string[] = [],
): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    signal?.throwIfAborted();
    if (leftOut.includes(source)) continue;
    if (entry.isDirectory()) await copyTree(source, copy, signal, leftOut);
    else await copyFile(source, copy, constants.COPYFILE_FICLONE).catch(unlessGone);
  }
}

/** The one connection, until `leave`. If the engine halts meanwhile, every statement fails. */
export interface Seat {
  engine: Engine;
  leave: () => void;
}

interface Events {
  halted: [Halted];
  resumed: [];
  /** It halted, and cannot be opened again. */
  lost: [OperatorError];
}

/** The embedded database in a data folder. It checkpoints its log, and opens again after a fault of the disk. */
export class Embedded extends EventEmitter<Events> {
  readonly folder: string;
  #engine!: Engine;
  #queue: Promise<void> = Promise.resolve();
  #resuming: Promise<void> = Promise.resolve();
  readonly #oneCopyAtATime = atMost(1);
  readonly #closing = new AbortController();

  private constructor(
    private readonly dataDir: string,
    private readonly unlock: () => void,
  ) {
    super();
    this.folder = databaseFolder(dataDir);
  }

  /** Creates it if needed. */
  static async open(dataDir: string): Promise<Embedded> {
    const embedded = new Embedded(dataDir, await lockDataFolder(dataDir));
    try {
      await remove(join(dataDir, COPY_FOLDER));
      if (!holdsDatabase(dataDir)) await create(embedded.folder);
      await embedded.#start();
      return embedded;
    } catch (error) {
      embedded.unlock();
      throw cannotOpen(embedded.folder, error);
    }
  }

  /** Callers are seated in the order they come. */
  async seat(): Promise<Seat> {
    const { leave } = await this.#turn();
    const engine = this.#engine;
    const { files } = engine;
    return {
      engine,
      leave: () => {
        leave();
        if (!files.isCheckpointDue || this.#closing.signal.aborted) return;
        files.isCheckpointDue = false;
        this.#alone(() => engine.query('CHECKPOINT')).catch((error: unknown) => files.halt(error));
      },
    };
  }

  /** Runs a statement of upkeep, and cancels it if it holds the players for longer. Gives whether it finished. */
  async finishesWithin(limitMs: number, sql: string): Promise<boolean> {
    const { engine, leave } = await this.seat();
    try {
      await engine.queryWithin(limitMs, sql);
      return true;
    } catch (error) {
      if ((error as { code?: string }).code === '57014') return false;
      throw error;
    } finally {
      leave();
    }
  }

  /**
   * Lends `work` a data folder with a copy of the database, made while play goes on. Its files are of different
   * instants. The log, copied last and reaching back to the control file's checkpoint, brings them all to one.
   */
  withCopy<Result>(work: (dataDir: string) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const here = (name: string): string => join(this.folder, name);
    const dataDir = join(this.dataDir, COPY_FOLDER);
    const copy = databaseFolder(dataDir);
    return this.#oneCopyAtATime(async () => {
      const { files } = this.#engine;
      // Or the copy would fill the disk, and stop play.
      await needRoom(this.folder, 1.5 * (await bytesIn(this.folder)) + ROOM_TO_RUN);
      try {
        await files.betweenCheckpoints(async () => {
          await copyTree(this.folder, copy, signal, [here(LOG_FOLDER), here(SCRATCH_FOLDER)]);
          await copyTree(here(LOG_FOLDER), join(copy, LOG_FOLDER), signal);
          await files.synced();
        });
        return await work(dataDir);
      } finally {
        await remove(dataDir);
      }
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#resuming;
    await this.#alone(() => this.#engine.close()).finally(this.unlock);
  }

  async #turn(): Promise<{ leave: () => void }> {
    const previous = this.#queue;
    let leave!: () => void;
    this.#queue = new Promise((resolve) => (leave = resolve));
    await previous;
    // PGlite never yields to the event loop; without this, new sockets starve under load.
    await nextTurn();
    return { leave };
  }

  async #alone(work: () => Promise<unknown>): Promise<void> {
    const { leave } = await this.#turn();
    await work().finally(leave);
  }

  async #start(): Promise<void> {
    // Only a Postgres server clears these after a crash.
    await remove(join(this.folder, SCRATCH_FOLDER));
    this.#engine = await Engine.start(this.folder, {
      onHalt: (halted) => {
        if (!this.#closing.signal.aborted) this.#resuming = this.#resume(halted);
      },
    });
  }

  /** Until then, every statement fails at once as an outage. */
  async #resume(halted: Halted): Promise<void> {
    const { signal } = this.#closing;
    // Not from inside Postgres, where the fault is found.
    await nextTurn();
    this.emit('halted', halted);
    await this.#engine.close();
    await remove(join(this.folder, SCRATCH_FOLDER)).catch(() => undefined);
    for (let waitMs = LOOK_FOR_ROOM_MS; ;)
      try {
        await sleep(waitMs, null, { signal });
        if ((await freeBytes(this.folder)) < ROOM_TO_RUN) continue;
        if (!holdsDatabase(this.dataDir)) throw new Error('PG_VERSION is missing');
        await this.#start();
        return void this.emit('resumed');
      } catch (error) {
        if (signal.aborted) return;
        if (!isDiskFull(error)) return void this.emit('lost', cannotOpen(this.folder, error));
        waitMs = OPEN_AGAIN_MS;
      }
  }
}
