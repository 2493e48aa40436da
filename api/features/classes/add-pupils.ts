import { randomUUID } from 'node:crypto';
import { type EntityManager, In } from 'typeorm';
import { isBlocked } from '../../../rules/accounts/blocklist.ts';
import { cleanName, nameFault, nameKey } from '../../../rules/accounts/name.ts';
import { MAX_LIST_LENGTH, MAX_PUPILS } from '../../../rules/classes/limits.ts';
import { planNames, readNameList } from '../../../rules/classes/name-list.ts';
import { BlockedWordRow } from '../../entities/blocked-word.ts';
import { ClassMemberRow } from '../../entities/class.ts';
import { PlayerRow } from '../../entities/player.ts';
import type {
  ErrorReason,
  ListedPupil,
  MutationAddPupilsArgs,
  Player,
  QueryPupilListArgs,
  SignInCard,
} from '../../generated/schema.ts';
import { isUniqueViolation } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { anyAvatar, checkRoom, withCardPasswords } from './new-pupils.ts';
import { ownClass } from './own-class.ts';

async function nameJudge(manager: EntityManager): Promise<(name: string) => ErrorReason | null> {
  const blockedWords = (await manager.find(BlockedWordRow)).map(({ word }) => word);
  return (name) => nameFault(name) ?? (isBlocked(name, blockedWords) ? 'NAME_BLOCKED' : null);
}

export async function previewPupilList(
  { db }: Services,
  caller: Player,
  { classId, list }: QueryPupilListArgs,
): Promise<ListedPupil[]> {
  await ownClass(db.manager, caller, classId);
  if (list.length > MAX_LIST_LENGTH) throw new Failure('TEXT_TOO_LONG', { field: 'list' });
  const names = readNameList(list);
  if (names.length === 0) throw new Failure('TEXT_EMPTY', { field: 'list' });
  if (names.length > MAX_PUPILS) throw new Failure('CLASS_FULL', { field: 'list' });
  const accounts = await db.query<{ key: string; isMember: boolean }[]>(
    `SELECT player.name_key AS key, member.player_id IS NOT NULL AS "isMember" FROM players player
     LEFT JOIN class_members member ON member.player_id = player.id AND member.class_id = $1
     WHERE NOT player.is_guest`,
    [classId],
  );
  const keysOf = (some: typeof accounts): Set<string> => new Set(some.map(({ key }) => key));
  const faultOf = await nameJudge(db.manager);
  return planNames(names, keysOf(accounts), keysOf(accounts.filter(({ isMember }) => isMember))).map(
    ({ listed, name, outcome }) => ({
      listed,
      name,
      outcome,
      fault: outcome === 'IN_CLASS' ? null : faultOf(name),
    }),
  );
}

/** Refuses what it can before the slow hashing. */
async function checkNames(manager: EntityManager, names: string[]): Promise<void> {
  const faultOf = await nameJudge(manager);
  const refusal = (reason: ErrorReason, name: string): Failure =>
    new Failure(reason, {
      field: 'names',
      message: `The name ${JSON.stringify(name)} is refused: ${reason}.`,
    });
  for (const name of names) {
    const fault = faultOf(name);
    if (fault) throw refusal(fault, name);
  }
  const keys = names.map(nameKey);
  const holder = await manager.findOneBy(PlayerRow, { nameKey: In(keys), isGuest: false });
  const taken = holder?.name ?? names.find((name, index) => keys.indexOf(nameKey(name)) < index);
  if (taken) throw refusal('NAME_TAKEN', taken);
}

export async function addPupils(
  services: Services,
  caller: Player,
  { classId, names: typed, locale }: MutationAddPupilsArgs,
): Promise<SignInCard[]> {
  const { db, clock, entropy } = services;
  await ownClass(db.manager, caller, classId);
  if (typed.length === 0) throw new Failure('TEXT_EMPTY', { field: 'names' });
  await checkRoom(db.manager, classId, typed.length);
  const names = typed.map(cleanName);
  await checkNames(db.manager, names);
  const cards = await withCardPasswords(
    services,
    names.map((name) => ({ id: randomUUID(), name })),
    locale,
  );
  const now = new Date(clock.now());
  try {
    await db.transaction(async (manager) => {
      await ownClass(manager, caller, classId, { lock: true });
      await checkRoom(manager, classId, cards.length);
      await manager.insert(
        PlayerRow,
        cards.map(({ id, name, passwordHash }) => ({
          id,
          name,
          nameKey: nameKey(name),
          avatar: anyAvatar(entropy),
          isGuest: false,
          passwordHash,
          hasCardPassword: true,
          isListed: true,
          createdAt: now,
        })),
      );
      await manager.insert(
        ClassMemberRow,
        cards.map(({ id }) => ({ classId, playerId: id, joinedAt: now })),
      );
    });
  } catch (error) {
    throw isUniqueViolation(error) ? new Failure('NAME_TAKEN', { field: 'names' }) : error;
  }
  return cards.map(({ id, name, password }) => ({ playerId: id, name, password }));
}
