import type { EntityManager } from 'typeorm';
import { drawCardPassword } from '../../../rules/classes/card-password.ts';
import { MAX_PUPILS } from '../../../rules/classes/limits.ts';
import { pick } from '../../../rules/random.ts';
import { ClassMemberRow } from '../../entities/class.ts';
import type { Avatar, Locale } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Entropy, Services } from '../../platform/services.ts';
import { checkedHash } from '../accounts/index.ts';

export const AVATARS: Avatar[] = [
  'GLAMOROUS_WOMAN',
  'STUDIOUS_WOMAN',
  'TOUGH_WOMAN',
  'TOUGH_MAN',
  'STUDIOUS_MAN',
  'GLAMOROUS_MAN',
];

/** Until the pupil chooses one in the settings. */
export const anyAvatar = ({ random }: Entropy): Avatar => pick(AVATARS, random);

export async function checkRoom(manager: EntityManager, classId: string, newcomers: number): Promise<void> {
  if ((await manager.countBy(ClassMemberRow, { classId })) + newcomers > MAX_PUPILS)
    throw new Failure('CLASS_FULL');
}

/** One at a time and outside any transaction, which leaves the other hashing threads to whoever is signing in. */
export async function withCardPasswords<Holder>(
  services: Services,
  holders: Holder[],
  locale: Locale,
  onMade?: (count: number) => void,
): Promise<(Holder & { password: string; passwordHash: string })[]> {
  const cards = [];
  for (const holder of holders) {
    const password = drawCardPassword(services.entropy.random, locale);
    cards.push({ ...holder, password, passwordHash: await checkedHash(services, password) });
    onMade?.(cards.length);
  }
  return cards;
}
