import { drawCardPassword } from '../../../rules/classes/card-password.ts';
import type { Locale } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { checkedHash } from '../accounts/index.ts';

/** One at a time and outside any transaction, which leaves the other hashing threads to whoever is signing in. */
export async function withCardPasswords<Holder>(
  services: Services,
  holders: Holder[],
  locale: Locale,
): Promise<(Holder & { password: string; passwordHash: string })[]> {
  const cards = [];
  for (const holder of holders) {
    const password = drawCardPassword(services.entropy.random, locale);
    cards.push({ ...holder, password, passwordHash: await checkedHash(services, password) });
  }
  return cards;
}
