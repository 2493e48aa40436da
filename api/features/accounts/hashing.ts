import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { FairQueue } from '../../platform/limits/fair-queue.ts';
import type { Ticket } from '../../platform/limits/ticket.ts';
import type { PasswordCost } from '../../platform/services.ts';

// Only on Linux is a priority the thread's own, and a sandbox may refuse even to lower it.
const HASHER = `
const { scryptSync } = require('node:crypto');
const { setPriority, constants } = require('node:os');
const { parentPort } = require('node:worker_threads');
try {
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {}
parentPort.on('message', (input) => parentPort.postMessage(scryptSync(...input)));`;

/** Two hundred take most of a minute, and those turned away ask again by themselves. */
const queue = new FairQueue({
  places: Math.max(1, Math.min(3, availableParallelism() - 1)),
  mostWaiting: 200,
  slowsDebtors: true,
});
const idle: Worker[] = [];

async function onThread(password: string, salt: Buffer, bytes: number, cost: PasswordCost): Promise<Buffer> {
  const worker = idle.pop() ?? new Worker(HASHER, { eval: true, execArgv: [] });
  worker.ref();
  worker.postMessage([password, Uint8Array.from(salt), bytes, cost]);
  // An error rejects this and ends the worker, which is then not used again.
  const [key] = (await once(worker, 'message')) as [Uint8Array];
  worker.unref();
  idle.push(worker);
  return Buffer.from(key);
}

/**
 * On threads that give way to the rest of the server, so that a class signing in does not slow those who play. A
 * request has a ticket, and waits its turn for one of them.
 */
export const scrypt = (ticket: Ticket | undefined, ...input: Parameters<typeof onThread>): Promise<Buffer> =>
  ticket ? ticket.aside((asker) => queue.run(asker, () => onThread(...input))) : onThread(...input);
