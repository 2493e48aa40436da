import { timingSafeEqual } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { passwordFault } from '../../../rules/accounts/password.ts';
import { Failure } from '../../platform/errors.ts';
import type { Ticket } from '../../platform/limits/ticket.ts';
import type { PasswordCost, Services } from '../../platform/services.ts';
import { scrypt } from './hashing.ts';

// One of OWASP's equivalent settings: the one that needs only 16 MB, since a whole class signs in at once.
const COST: PasswordCost = { N: 2 ** 14, r: 8, p: 5 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;
/** About as long as a hash takes. */
const PRETENDED_HASH_MS = 250;

type Hasher = Pick<Services, 'entropy' | 'passwordCost'> & { ticket?: Ticket };

const derive = ({ ticket }: Hasher, password: string, salt: Buffer, cost: PasswordCost): Promise<Buffer> =>
  scrypt(ticket, password.normalize('NFKC'), salt, KEY_BYTES, cost);

export async function checkedHash(hasher: Hasher, password: string): Promise<string> {
  const fault = passwordFault(password);
  if (fault) throw new Failure(fault);
  const { entropy, passwordCost: cost = COST } = hasher;
  const salt = entropy.bytes(SALT_BYTES);
  const key = await derive(hasher, password, salt, cost);
  return ['scrypt', cost.N, cost.r, cost.p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

/** With no hash it only waits: an unknown name takes about as long as a wrong password, and holds up nobody. */
export async function passwordMatches(
  hasher: Hasher & { ticket: Ticket },
  password: string,
  hash: string | null | undefined,
): Promise<boolean> {
  if (!hash) return hasher.ticket.aside(() => sleep(PRETENDED_HASH_MS, false));
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(hasher, password, Buffer.from(salt, 'base64url'), cost);
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
