import { closeSync, fdatasync, fdatasyncSync, fsync, fsyncSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { Halted } from './outage.ts';

export const LOG_FOLDER = 'pg_wal';
const CONTROL_FILE = join('global', 'pg_control');

const DISK_FAULT = /^(ENOSPC|EDQUOT|EIO|EROFS)$/;

// The part of Emscripten's NODEFS that is changed here.
interface FileNode {
  name: string;
  parent: FileNode;
  isFolder: boolean;
}
interface Stream {
  node: FileNode;
  nfd: number;
  shared: { refcount: number };
}
interface Nodefs {
  tryFSOperation: <Result>(operation: () => Result) => Result;
  node_ops: {
    setattr: (node: FileNode, changes: object) => void;
    rename: (node: FileNode, folder: FileNode, name: string) => void;
    unlink: (folder: FileNode, name: string) => void;
  };
  stream_ops: {
    setattr: (stream: Stream, changes: object) => void;
    write: (stream: Stream, heap: Int8Array, offset: number, length: number, position: number) => number;
    fsync: (stream: Stream) => number;
    open: (stream: Stream) => void;
    dup: (stream: Stream) => void;
    close: (stream: Stream) => void;
  };
}

type Options = Parameters<NodeFS['init']>[1];

const isOfLog = ({ name, parent }: FileNode): boolean => name === LOG_FOLDER || parent.name === LOG_FOLDER;

/** A segment of the log has its full size from the start, so only its data needs syncing. */
const isSegment = ({ parent }: FileNode): boolean => parent.name === LOG_FOLDER;

/**
 * PGlite's files, with the syncs that it leaves out. Postgres asks for them on the event loop, so while it is
 * `deferring` they are only noted and done on other threads, in an order that any power cut may interrupt:
 *
 * - Commits share the syncs of the log, and no result is given before `synced`.
 * - No other file changes while the log has a sync to come.
 * - A checkpoint takes effect, in the control file, once its files are synced. Only then does the old log go.
 */
export class SyncedFiles extends NodeFS {
  deferring = false;
  /** Set when the log starts a new segment. */
  isCheckpointDue = false;
  halted: Halted | undefined;
  /** Called from inside Postgres, whenever it reads or writes. */
  onAccess: (() => void) | undefined;

  #release: (stream: Stream) => void = () => undefined;
  readonly #descriptors = new Set<number>();
  readonly #unsyncedLog = new Map<FileNode, Stream>();
  readonly #unsyncedData = new Map<FileNode, Stream>();
  #syncingLog: Stream[] = [];
  #logSyncs: Promise<void> = Promise.resolve();
  #checkpoints: Promise<unknown> = Promise.resolve();

  constructor(
    folder: string,
    private readonly onHalt: (halted: Halted) => void = () => undefined,
  ) {
    super(folder);
  }

  override async init(db: PGlite, options: Options): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(db, options);
    emscriptenOpts.preRun?.push(({ NODEFS }) => this.#intercept(NODEFS as Nodefs));
    return { emscriptenOpts };
  }

  /** Resolves once everything committed so far is on the disk. */
  async synced(): Promise<void> {
    await this.#logSyncs;
    if (this.halted) throw this.halted;
  }

  /** After the checkpoints so far have taken effect, and before any other does. */
  betweenCheckpoints<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#checkpoints.then(work);
    this.#checkpoints = done.catch(() => undefined);
    return done;
  }

  /** From here on nothing is written, as after a crash. */
  halt(cause: unknown): Halted {
    if (!this.halted) this.onHalt((this.halted = new Halted(cause)));
    return this.halted;
  }

  /** Waits for what was deferred, and defers no more. */
  async settle(): Promise<void> {
    await Promise.all([this.#logSyncs, this.#checkpoints]);
    this.deferring = false;
    if (!this.halted) await this.#syncData().catch((error: unknown) => this.halt(error));
  }

  /** In place of Postgres, which cannot once it has halted. */
  closeAll(): void {
    for (const descriptor of this.#descriptors) closeSync(descriptor);
    this.#descriptors.clear();
  }

  #intercept(nodefs: Nodefs): void {
    const { tryFSOperation, node_ops: nodes, stream_ops: streams } = nodefs;
    const { setattr, rename, unlink } = nodes;
    const { setattr: setOpenAttr, open: openStream, write, dup, close } = streams;

    // Postgres carries on after some faults of the disk and spins after others. This error unwinds it instead.
    nodefs.tryFSOperation = (operation) =>
      tryFSOperation(() => {
        if (this.halted) throw this.halted;
        this.onAccess?.();
        try {
          return operation();
        } catch (error) {
          throw DISK_FAULT.test((error as NodeJS.ErrnoException).code ?? '') ? this.halt(error) : error;
        }
      });

    streams.open = (stream) => {
      openStream(stream);
      this.#descriptors.add(stream.nfd);
    };
    streams.close = this.#release = (stream) => {
      if (this.halted) return;
      close(stream);
      if (stream.shared.refcount === 0) this.#descriptors.delete(stream.nfd);
    };

    streams.fsync = (stream) => {
      const unsynced = isOfLog(stream.node) ? this.#unsyncedLog : this.#unsyncedData;
      if (!this.deferring) this.#syncNow([stream]);
      else if (!unsynced.has(stream.node)) {
        if (unsynced === this.#unsyncedLog && unsynced.size === 0) this.#syncLogSoon();
        dup(stream);
        unsynced.set(stream.node, stream);
      }
      return 0;
    };

    streams.write = (stream, heap, offset, length, position) => {
      const bytes = heap.subarray(offset, offset + length);
      if (this.deferring && stream.node.name === 'pg_control') {
        this.#finishCheckpoint(bytes.slice());
        return length;
      }
      // A table grows by blank pages, which say nothing that the log must say first.
      if (!isOfLog(stream.node) && bytes.some(Boolean)) this.#syncLogNow();
      // A disk that fills takes part of a write, and reports it only on the rest.
      for (let done = 0; done < length;)
        done += write(stream, heap, offset + done, length - done, position + done);
      return length;
    };

    streams.setattr = (stream, changes) => (this.#syncLogNow(), setOpenAttr(stream, changes));
    nodes.setattr = (node, changes) => (this.#syncLogNow(), setattr(node, changes));

    nodes.rename = (node, folder, name) => {
      if (isOfLog(node)) this.isCheckpointDue = true;
      else this.#syncLogNow();
      // Or the new name might outlast what it holds.
      const unsynced = this.#unsyncedData.get(node);
      if (unsynced) this.#syncNow([unsynced]);
      rename(node, folder, name);
    };

    nodes.unlink = (folder, name) => {
      if (this.deferring && folder.name === LOG_FOLDER && !name.startsWith('xlogtemp'))
        return this.#afterCheckpoint(() => rm(join(this.rootDir, LOG_FOLDER, name), { force: true }));
      this.#syncLogNow();
      unlink(folder, name);
    };
  }

  #syncNow(streams: Stream[]): void {
    for (const { node, nfd } of streams)
      try {
        if (isSegment(node)) fdatasyncSync(nfd);
        else fsyncSync(nfd);
      } catch (error) {
        this.#failedToSync(node, error);
      }
  }

  async #sync(streams: Stream[]): Promise<void> {
    for (const { node, nfd } of streams) {
      await promisify(isSegment(node) ? fdatasync : fsync)(nfd).catch((error: unknown) =>
        this.#failedToSync(node, error),
      );
    }
  }

  /** A sync that failed may have dropped its data, so it is never tried again. Windows cannot sync a folder. */
  #failedToSync(node: FileNode, error: unknown): void {
    if (!node.isFolder || DISK_FAULT.test((error as NodeJS.ErrnoException).code ?? ''))
      throw this.halt(error);
  }

  #syncLogNow(): void {
    this.#syncNow([...this.#syncingLog, ...this.#unsyncedLog.values()]);
    this.#unsyncedLog.forEach(this.#release);
    this.#unsyncedLog.clear();
    this.#syncingLog = [];
  }

  #syncLogSoon(): void {
    this.#logSyncs = this.#logSyncs
      .then(async () => {
        const streams = (this.#syncingLog = [...this.#unsyncedLog.values()]);
        this.#unsyncedLog.clear();
        await this.#sync(streams);
        this.#syncingLog = [];
        streams.forEach(this.#release);
      })
      .catch((error: unknown) => void this.halt(error));
  }

  async #syncData(): Promise<void> {
    const streams = [...this.#unsyncedData.values()];
    this.#unsyncedData.clear();
    await this.#sync(streams);
    streams.forEach(this.#release);
  }

  #afterCheckpoint(step: () => Promise<void>): void {
    void this.betweenCheckpoints(() =>
      this.synced()
        .then(step)
        .catch((error: unknown) => this.halt(error)),
    );
  }

  #finishCheckpoint(control: Int8Array): void {
    this.#afterCheckpoint(async () => {
      await this.#syncData();
      const file = await open(join(this.rootDir, CONTROL_FILE), 'r+');
      await file
        .write(control)
        .then(() => file.sync())
        .finally(() => file.close());
    });
  }
}
