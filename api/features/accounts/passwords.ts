import { scrypt, timingSafeEqual } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { passwordFault } from '../../../rules/accounts/password.ts';
import { atMost } from '../../platform/at-most.ts';
import { Failure } from '../../platform/errors.ts';
import type { PasswordCost, Services } from '../../platform/services.ts';

// One of OWASP's equivalent settings: the one that needs only 8 MB, which each of Node's threads then keeps.
const COST: PasswordCost = { N: 2 ** 13, r: 8, p: 10 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;

// A class signing in leaves a core to those who are playing, and one of Node's four threads to reading files.
const inTurn = atMost(Math.max(1, Math.min(3, availableParallelism() - 1)));

const derive = (password: string, salt: Buffer, cost: PasswordCost): Promise<Buffer> =>
  inTurn(
    () =>
      new Promise((resolve, reject) =>
        scrypt(password.normalize('NFKC'), salt, KEY_BYTES, cost, (error, key) =>
          error ? reject(error) : resolve(key),
        ),
      ),
  );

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
