import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { atMost } from '../../platform/at-most.ts';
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

const inTurn = atMost(Math.max(1, Math.min(3, availableParallelism() - 1)));
const idle: Worker[] = [];

/** On threads that give way to the rest of the server, so that a class signing in does not slow those who play. */
export const scrypt = (password: string, salt: Buffer, bytes: number, cost: PasswordCost): Promise<Buffer> =>
  inTurn(async () => {
    const worker = idle.pop() ?? new Worker(HASHER, { eval: true, execArgv: [] });
    worker.ref();
    worker.postMessage([password, Uint8Array.from(salt), bytes, cost]);
    // An error rejects this and ends the worker, which is then not used again.
    const [key] = (await once(worker, 'message')) as [Uint8Array];
    worker.unref();
    idle.push(worker);
    return Buffer.from(key);
  });
