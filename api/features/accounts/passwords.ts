import { timingSafeEqual } from 'node:crypto';
import { passwordFault } from '../../../rules/accounts/password.ts';
import { Failure } from '../../platform/errors.ts';
import type { PasswordCost, Services } from '../../platform/services.ts';
import { scrypt } from './hashing.ts';

// One of OWASP's equivalent settings: the one that needs only 16 MB, since a whole class signs in at once.
const COST: PasswordCost = { N: 2 ** 14, r: 8, p: 5 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;

const derive = (password: string, salt: Buffer, cost: PasswordCost): Promise<Buffer> =>
  scrypt(password.normalize('NFKC'), salt, KEY_BYTES, cost);

const encode = (salt: Buffer, key: Buffer, { N, r, p }: PasswordCost): string =>
  ['scrypt', N, r, p, salt.toString('base64url'), key.toString('base64url')].join('$');

export async function checkedHash(
  { entropy, passwordCost = COST }: Services,
  password: string,
): Promise<string> {
  const fault = passwordFault(password);
  if (fault) throw new Failure(fault);
  const salt = entropy.bytes(SALT_BYTES);
  return encode(salt, await derive(password, salt, passwordCost), passwordCost);
}

/** With no hash it still does the work, so that an unknown name takes as long as a wrong password. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  const stored = hash ?? encode(Buffer.alloc(SALT_BYTES), Buffer.alloc(KEY_BYTES), COST);
  const [, N, r, p, salt = '', key = ''] = stored.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64url'), {
    N: Number(N),
    r: Number(r),
    p: Number(p),
  });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
