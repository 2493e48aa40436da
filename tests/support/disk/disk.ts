import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Platter } from './platter.js';

const PRELOAD = new URL('preload.js', import.meta.url).href;

/** Long enough for a cut to find a reply that did not wait for its sync. */
const COMMIT_MS = 10;

const onDisk = (faults) => ({ NODE_OPTIONS: `--import=${PRELOAD}`, TEST_DISK: JSON.stringify(faults) });

/** The settings for a server each of whose syncs takes at least that long. */
export const slowDisk = (syncMs) => onDisk({ syncMs });

/** A disk for a data folder, with faults that need no mount and no root. A server gets it through `settings`. */
export class Disk {
  constructor(sandbox, { skipsLogSyncs = false } = {}) {
    const folder = sandbox.folder();
    [this.root, this.roomFile] = ['root', 'room'].map((name) => join(folder, name));
    this.platter = new Platter(join(folder, 'platter'));
    this.dataDir = join(this.root, 'school', 'data');
    const faults = { commitMs: COMMIT_MS, platterFolder: this.platter.folder, roomFile: this.roomFile };
    this.settings = { DATA_DIR: this.dataDir, ...onDisk({ ...faults, skipsLogSyncs }) };
    mkdirSync(this.root);
    this.#syncAll();
  }

  copyIn({ DATA_DIR }) {
    cpSync(DATA_DIR, this.dataDir, { recursive: true });
    this.#syncAll();
    return this;
  }

  /** Once the server is dead. Of what it had not synced, a random `share` had reached the disk anyway. */
  cutPower(share, random) {
    const left = `${this.root}.left`;
    this.platter.recover(this.root, left, () => random() < share);
    rmSync(this.root, { recursive: true });
    renameSync(left, this.root);
    this.#syncAll();
  }

  /** `refuses` is `growth`, `everything` or nothing. */
  leaveFree(freeBytes, refuses) {
    writeFileSync(`${this.roomFile}.new`, JSON.stringify({ freeBytes, refuses }));
    renameSync(`${this.roomFile}.new`, this.roomFile);
  }

  #syncAll() {
    rmSync(this.platter.folder, { recursive: true, force: true });
    mkdirSync(this.platter.folder);
    this.platter.keepAll(this.root);
  }
}
