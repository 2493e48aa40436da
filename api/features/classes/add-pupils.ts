import { randomUUID } from 'node:crypto';
import { type EntityManager, In } from 'typeorm';
import { isBlocked } from '../../../rules/accounts/blocklist.ts';
import { cleanName, nameFault, nameKey } from '../../../rules/accounts/name.ts';
import { MAX_LIST_LENGTH, MAX_PUPILS } from '../../../rules/classes/limits.ts';
import { readNameList } from '../../../rules/classes/name-list.ts';
import { namesakeFinder, planNames } from '../../../rules/classes/sign-in-names.ts';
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
import { Failure, invalid } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { anyAvatar, checkRoom, withCardPasswords } from './new-pupils.ts';
import { ownClass } from './own-class.ts';
import { checkedRecord, isOnOffer, schoolAccounts, schoolPupilView } from './school-accounts.ts';

export async function nameJudge(manager: EntityManager): Promise<(name: string) => ErrorReason | null> {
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
  const accounts = await schoolAccounts(db.manager);
  const memberIds = new Set(
    (await db.manager.findBy(ClassMemberRow, { classId })).map(({ playerId }) => playerId),
  );
  const members = accounts.filter(({ id }) => memberIds.has(id));
  const plan = planNames(names, new Set(accounts.map(({ name }) => nameKey(name))), members);
  const accounted = new Set(plan.map(({ name }) => name));
  const pupilsLike = namesakeFinder(
    accounts.filter((one) => (memberIds.has(one.id) ? !accounted.has(one.name) : isOnOffer(one))),
  );
  const faultOf = await nameJudge(db.manager);
  return plan.map((planned) =>
    planned.outcome === 'IN_CLASS'
      ? { ...planned, fault: null, candidates: [] }
      : { ...planned, fault: faultOf(planned.name), candidates: pupilsLike(planned).map(schoolPupilView) },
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
  { classId, names: typed, records, locale }: MutationAddPupilsArgs,
): Promise<SignInCard[]> {
  const { db, clock, entropy } = services;
  await ownClass(db.manager, caller, classId);
  if (typed.length === 0) throw new Failure('TEXT_EMPTY', { field: 'names' });
  await checkRoom(db.manager, classId, typed.length);
  if (records && records.length !== typed.length) throw invalid('records', 'Give one for each name.');
  const checked = records?.map(checkedRecord);
  const names = typed.map(cleanName);
  await checkNames(db.manager, names);
  const cards = await withCardPasswords(
    services,
    names.map((name, index) => ({ id: randomUUID(), name, record: checked?.[index] })),
    locale,
  );
  const now = new Date(clock.now());
  try {
    await db.transaction(async (manager) => {
      await ownClass(manager, caller, classId, { lock: true });
      await checkRoom(manager, classId, cards.length);
      await manager.insert(
        PlayerRow,
        cards.map(({ id, name, record, passwordHash }) => ({
          id,
          name,
          ...record,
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
