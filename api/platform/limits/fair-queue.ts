import { LRUCache } from 'lru-cache';
import { Refusal } from './refusal.ts';

/** Whose work it is. Places are shared fairly among addresses, then among an address's tasks, then among a task's callers. */
export interface Asker {
  address: string;
  /** A name from the code, such as a root field's. */
  task: string;
  /** A player or a device. Those with neither count as one, with no limit of their own. */
  caller: string | null;
  /** Staff have more places, and are never slowed. */
  isStaff: boolean;
  hasLeft: () => boolean;
}

export interface QueueShape {
  places: number;
  mostWaiting: number;
  /** Whether a caller who is deep in debt waits even for a free place. */
  slowsDebtors: boolean;
  /** Whether it leaves gaps in a flood, for work that would otherwise keep the event loop from the sockets. */
  rests?: boolean;
}

/** Gives the place back, and charges the time for which it was held. */
export type Leave = () => void;

export const PLACES_EACH = { player: 2, staff: 6 };
export const WAITING_EACH = 40;
/** Each millisecond of work puts its asker this far in debt, and time pays it off: a fifth of a place is free. */
const PRICE = 5;
/** Longer work was waiting for the database, which is no fault of its asker's. */
const LONGEST_CHARGED_MS = 250;
export const CREDIT_MS = 20_000;
const DEEPEST_DEBT_MS = 25_000;
/** An address this far in debt, with work still waiting, is taken to be flooding. */
const FLOOD_DEBT_MS = 1_000;
const LONGEST_REST_MS = 100;
const KEPT_ACCOUNTS = 40_000;

interface Account {
  /** When its debt will be paid. */
  clearAt: number;
  running: number;
  waiting: number;
}

interface Waiter {
  asker: Asker;
  /** Of its address, its task and its caller. */
  accounts: [Account, Account, Account];
  since: number;
  admit: (leave: Leave) => void;
  refuse: (refusal: Refusal) => void;
}

const busy = (limit: string): Refusal =>
  new Refusal(429, 'TOO_MANY_REQUESTS', { limit, retryAfterMs: 2_000 });

/** Narrows `waiters` to the address, then the task, then the caller that `rank` puts lowest. */
function narrowed(waiters: Waiter[], rank: (account: Account, waiter: Waiter) => number): Waiter[] {
  return ([0, 1, 2] as const).reduce((left, level) => {
    const rankOf = (waiter: Waiter): number => rank(waiter.accounts[level], waiter);
    const best = left.reduce((one, other) => (rankOf(other) < rankOf(one) ? other : one));
    return left.filter(({ accounts }) => accounts[level] === best.accounts[level]);
  }, waiters);
}

/**
 * Runs a few things at a time, and charges each asker for the time that theirs took. The next place goes to whoever
 * has been out of debt and waiting for longest, so a new name gains nothing over a light user.
 */
export class FairQueue {
  readonly #accounts = new LRUCache<string, Account>({ max: KEPT_ACCOUNTS });
  #waiters: Waiter[] = [];
  #running = 0;
  #rests = 0;
  #isDue = false;

  constructor(
    private readonly shape: QueueShape,
    // Not the injected clock: work takes real time.
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** It rejects with a Refusal if the queue has no room for this asker, or they leave before their turn. */
  enter(asker: Asker): Promise<Leave> {
    const { address, task, caller } = asker;
    const ofTask = `${address} ${task}`;
    const accounts = [address, ofTask, caller ? `@${caller}` : `${ofTask} @`].map((key) =>
      this.#account(key),
    );
    return new Promise((admit, refuse) => {
      const waiter = { asker, accounts, since: this.now(), admit, refuse } as Waiter;
      // A free place means that nobody who is waiting may have it.
      if (this.#hasPlace && this.#mayStart(waiter)) return this.#start(waiter);
      for (const account of accounts) account.waiting++;
      this.#waiters.push(waiter);
      this.#makeRoom(waiter);
      this.#serve();
    });
  }

  async run<Result>(asker: Asker, work: () => Promise<Result>): Promise<Result> {
    const leave = await this.enter(asker);
    return work().finally(leave);
  }

  get #hasPlace(): boolean {
    return this.#running < this.shape.places && this.#rests === 0;
  }

  #account(key: string): Account {
    const known = this.#accounts.get(key);
    if (known) return known;
    const account = { clearAt: 0, running: 0, waiting: 0 };
    // A copy: a key cut from a header would keep that whole header alive.
    this.#accounts.set(Buffer.from(key).toString(), account);
    return account;
  }

  #mayStart({ asker: { caller, isStaff }, accounts: [, , own] }: Waiter): boolean {
    if (!caller) return true;
    if (isStaff) return own.running < PLACES_EACH.staff;
    const isSlowed = this.shape.slowsDebtors && own.clearAt > this.now() + CREDIT_MS;
    return own.running < PLACES_EACH.player && !isSlowed;
  }

  #start({ accounts, admit }: Waiter): void {
    const startedAt = this.now();
    this.#running++;
    accounts[2].running++;
    admit(() => {
      const now = this.now();
      const charge = PRICE * Math.min(now - startedAt, LONGEST_CHARGED_MS);
      for (const account of accounts)
        account.clearAt = Math.min(Math.max(account.clearAt, now) + charge, now + DEEPEST_DEBT_MS);
      this.#running--;
      accounts[2].running--;
      const [{ waiting, clearAt }] = accounts;
      if (this.shape.rests && waiting > 0 && clearAt > now + FLOOD_DEBT_MS) this.#rest(now - startedAt);
      this.#serve();
    });
  }

  /** As long as the work took, so that a flood has at most half of the server. */
  #rest(ms: number): void {
    this.#rests++;
    setTimeout(
      () => {
        this.#rests--;
        this.#serve();
      },
      Math.min(ms, LONGEST_REST_MS),
    );
  }

  #remove(waiter: Waiter): Waiter {
    this.#waiters.splice(this.#waiters.indexOf(waiter), 1);
    for (const account of waiter.accounts) account.waiting--;
    return waiter;
  }

  #dropLeavers(): void {
    for (const waiter of this.#waiters.filter(({ asker }) => asker.hasLeft()))
      this.#remove(waiter).refuse(busy('queue'));
  }

  /** A full queue turns away the latest of whoever has most in it, and never a newcomer for being last. */
  #makeRoom(newcomer: Waiter): void {
    const isOverOwn = (): boolean =>
      newcomer.asker.caller !== null && newcomer.accounts[2].waiting > WAITING_EACH;
    const isFull = (): boolean => this.#waiters.length > this.shape.mostWaiting;
    if (isOverOwn() || isFull()) this.#dropLeavers();
    if (isOverOwn()) this.#remove(newcomer).refuse(busy('inFlight'));
    const greediest = isFull() && narrowed(this.#waiters, ({ waiting }) => -waiting).at(-1);
    if (greediest) this.#remove(greediest).refuse(busy('queue'));
  }

  #serve(): void {
    while (this.#hasPlace && this.#waiters.length > 0) {
      this.#dropLeavers();
      const ready = this.#waiters.filter((waiter) => this.#mayStart(waiter));
      const [next] =
        ready.length > 0 ? narrowed(ready, ({ clearAt }, { since }) => Math.max(clearAt, since)) : [];
      if (!next) return this.#serveLater();
      this.#start(this.#remove(next));
    }
  }

  /** Time alone lets a debtor in. */
  #serveLater(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      this.#serve();
    }, 50);
  }
}
