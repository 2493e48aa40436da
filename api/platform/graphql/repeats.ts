// Makes every mutation safe to repeat: one that comes with an Idempotency-Key leaves a receipt, which answers its repeats.
import { subtle } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import type { EntityManager } from 'typeorm';
import type { Mutation } from '../../generated/schema.ts';
import { HeldTransaction } from '../database/held-transaction.ts';
import { invalid } from '../errors.ts';
import type { LoginCookie } from '../http/cookies.ts';
import { Refusal } from '../limits/refusal.ts';
import { type Context, signInNeeded } from './context.ts';
import { findReceipt, keepReceipt, lockReceipt, type Receipt } from './receipts.ts';
import { wrapFields } from './root-fields.ts';

type Names = ReadonlySet<keyof Mutation>;

/** A repeat of these changes nothing and gets the same answer, so they need no receipt. */
const REPEATABLE: Names = new Set([
  ...(['startBattle', 'playBattle', 'saveBattle', 'startRematch', 'guessMastermind'] as const),
  ...(['recordScore', 'joinClass', 'uploadImage', 'uploadSound'] as const),
  ...(['joinRoom', 'answerRaid', 'advanceRoom', 'skipRaidQuestion', 'changeRoom'] as const),
  ...(['removeFromRoom', 'endRoom', 'hostAgain', 'reportRace', 'finishHeat'] as const),
]);

/** These hash a password first, so their transaction begins only with their own `db.transaction`. */
const SLOW_TO_START: Names = new Set([
  ...(['register', 'registerInClass', 'login', 'setUpAdmin'] as const),
  ...(['registerAsTeacher', 'acceptInvitation', 'changePassword'] as const),
  ...([
    'resetPlayerPassword',
    'requestDeletion',
    'addPupils',
    'importRoster',
    'resetPupilPasswords',
  ] as const),
]);

/** These commit in several steps, and their receipt follows. Each must do nothing twice if it is cut short and run again. */
const STEPWISE: Names = new Set([
  ...(['importFile', 'undoImport', 'copySubject', 'copyQuestions', 'deleteSubject'] as const),
  ...(['deleteQuestions', 'changeQuestions', 'updateSubject', 'copyPhrases', 'deletePhrases'] as const),
  ...(['deletePlayer', 'deleteMyData', 'grantDeletion', 'mergePlayers'] as const),
  ...(['archiveClass', 'startNewYear', 'eraseLeavers'] as const),
]);

/** What tells a request from all but its repeats, or null if it has no key. The body counts, so a reused key does no harm. */
export function requestKeyOf({ headers }: IncomingMessage, body: Buffer): (() => Promise<string>) | null {
  const key = headers['idempotency-key'];
  if (key === undefined) return null;
  if (typeof key !== 'string' || !/^[ -~]{16,200}$/.test(key))
    throw new Refusal(400, 'INVALID_VALUE', {
      field: 'Idempotency-Key',
      message: 'An Idempotency-Key is 16 to 200 ASCII characters, drawn at random.',
    });
  // Off the event loop, since a body may be a whole file.
  return async () => `${key} ${Buffer.from(await subtle.digest('SHA-256', body)).toString('hex')}`;
}

/** Stops a mutation that a twin has finished meanwhile. */
class AlreadyDone extends Error {
  constructor(readonly receipt: Receipt) {
    super();
  }
}

/** Runs a mutation in one transaction with its receipt. The browser's login changes only when the receipt is read. */
async function runOnce(
  context: Context,
  name: keyof Mutation,
  request: string,
  run: (context: Context) => unknown,
): Promise<Receipt> {
  const { db, clock, caller } = context;
  const found = await findReceipt(db.manager, request);
  if (found) return found;

  const held = new HeldTransaction(db, async (manager: EntityManager) => {
    await lockReceipt(manager, request);
    const twin = await findReceipt(manager, request);
    if (twin) throw new AlreadyDone(twin);
  });
  let set: Parameters<LoginCookie['set']> | undefined;
  const cookie: LoginCookie = { ...context.cookie, set: (...given) => (set = given) };
  const inner = { ...context, cookie, db: STEPWISE.has(name) ? db : held.db };
  try {
    if (!SLOW_TO_START.has(name) && !STEPWISE.has(name)) await held.begin();
    const result = await run(inner);
    const receipt = { callerId: caller?.id, result, login: set && { caller: inner.caller, cookie: set } };
    await keepReceipt(await held.begin(), request, receipt, inner.caller, clock.now());
    await held.commit();
    return receipt;
  } catch (error) {
    if (error instanceof AlreadyDone) return error.receipt;
    // It has no place left in which to look.
    if (error instanceof Refusal) throw error;
    await held.end();
    // A twin on another server may be why it was refused, as when it took the name.
    const twin = await findReceipt(db.manager, request).catch(() => null);
    if (twin) return twin;
    throw error;
  } finally {
    await held.end();
  }
}

export function makeRepeatable(schema: GraphQLSchema): void {
  const underWay = new Map<string, Promise<unknown>>();

  async function answer(
    context: Context,
    name: keyof Mutation,
    request: string,
    run: (context: Context) => unknown,
  ): Promise<unknown> {
    // A repeat that overtakes a slow first try waits for it, with no place and no connection.
    for (let first; (first = underWay.get(request));)
      await context.ticket.aside(() => first.catch(() => null));
    const running = runOnce(context, name, request, run).finally(() => underWay.delete(request));
    underWay.set(request, running);
    const { callerId, result, login } = await running;
    if (login) {
      context.cookie.set(...login.cookie);
      context.caller = login.caller;
    } else if (callerId !== context.caller?.id)
      throw context.caller
        ? invalid('Idempotency-Key', 'That key is another player’s.')
        : signInNeeded(context);
    return result;
  }

  wrapFields([schema.getMutationType()], (field, resolve) => {
    const name = field.name as keyof Mutation;
    if (REPEATABLE.has(name)) return resolve;
    return async (source, args, context, info) => {
      const run = (inner: Context): unknown => resolve(source, args, inner, info);
      const { requestKey } = context;
      return requestKey ? answer(context, name, `${await requestKey()} ${info.path.key}`, run) : run(context);
    };
  });
}
