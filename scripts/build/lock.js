import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const HEARTBEAT_MS = 2_000;
/** A process id can be reused after a crash, so a claim must also be fresh. */
const ABANDONED_MS = 30_000;

/** @param {number} pid */
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}

/** @param {string} folder */
function hasRival(folder) {
  return readdirSync(folder).some((name) => {
    if (Number(name) === process.pid || !isRunning(Number(name))) return false;
    const claim = statSync(join(folder, name), { throwIfNoEntry: false });
    return claim && Date.now() - claim.mtimeMs < ABANDONED_MS;
  });
}

/**
 * Runs `work` in one process at a time. Each writes a claim of its own and withdraws it on seeing another, so
 * nobody ever has to break a dead process's lock, which two waiters could both do.
 * @param {string} folder
 * @param {() => Promise<void>} work
 */
export async function exclusively(folder, work) {
  const file = join(folder, String(process.pid));
  const claim = () => writeFileSync(file, String(Date.now()));
  const withdraw = () => rmSync(file, { force: true });
  mkdirSync(folder, { recursive: true });
  claim();
  for (let tries = 1; hasRival(folder); tries++) {
    withdraw();
    if (tries === 3) console.error('Waiting for another build of this folder to finish...');
    await sleep(100 + Math.random() * 300);
    claim();
  }
  const heartbeat = setInterval(claim, HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    withdraw();
  }
}
