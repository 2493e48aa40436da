import { In } from 'typeorm';
import { tidy } from '../../../rules/classes/person-name.ts';
import { idKey, isSchoolId } from '../../../rules/classes/roster.ts';
import { ClassMemberRow } from '../../entities/class.ts';
import { PlayerRow } from '../../entities/player.ts';
import type {
  MutationCorrectPupilRecordArgs,
  MutationEnrolPupilsArgs,
  Player,
  SchoolGroup,
} from '../../generated/schema.ts';
import { isUniqueViolation } from '../../platform/database/rows.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import {
  bySurname,
  checkedRecord,
  checkRoom,
  isOnOffer,
  ownClass,
  schoolAccounts,
  schoolPupilView,
} from '../classes/index.ts';
import { liveGroups } from './preview.ts';

export async function schoolGroups({ db: { manager } }: Services): Promise<SchoolGroup[]> {
  const pupils = (await schoolAccounts(manager)).filter(isOnOffer).sort(bySurname);
  return (await liveGroups(manager))
    .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
    .map(({ id, name }) => ({
      id,
      name,
      pupils: pupils.filter(({ groups }) => groups.includes(name)).map(schoolPupilView),
    }));
}

export const enrolPupils = (
  { db, clock }: Services,
  caller: Player,
  { classId, playerIds }: MutationEnrolPupilsArgs,
): Promise<number> =>
  db.transaction(async (manager) => {
    await ownClass(manager, caller, classId, { lock: true });
    const ids = [...new Set(playerIds)];
    const members = await manager.findBy(ClassMemberRow, { classId });
    const newcomers = ids.filter((id) => !members.some(({ playerId }) => playerId === id));
    const accounts = await schoolAccounts(manager, newcomers.filter(isUuid));
    if (accounts.filter(isOnOffer).length < newcomers.length)
      throw new Failure('NOT_FOUND', { message: 'The school has no such pupil.' });
    await checkRoom(manager, classId, newcomers.length);
    await manager.update(ClassMemberRow, { classId, playerId: In(ids) }, { isAdmitted: true });
    const joinedAt = new Date(clock.now());
    await manager.insert(
      ClassMemberRow,
      newcomers.map((playerId) => ({ classId, playerId, joinedAt })),
    );
    return newcomers.length;
  });

export async function correctPupilRecord(
  { db: { manager } }: Services,
  { playerId: id, ...typed }: MutationCorrectPupilRecordArgs,
): Promise<string> {
  if (!isUuid(id) || !(await manager.existsBy(PlayerRow, { id, isGuest: false, role: 'PLAYER' })))
    throw new Failure('NOT_FOUND', { field: 'playerId' });
  const record = checkedRecord(typed);
  const schoolId = tidy(typed.schoolId) || null;
  if (schoolId && !isSchoolId(schoolId)) throw invalid('schoolId', 'That cannot be an id.');
  const isHeld = (await schoolAccounts(manager)).some(
    (other) => other.id !== id && other.schoolId && idKey(other.schoolId) === idKey(schoolId ?? ''),
  );
  if (isHeld) throw new Failure('SCHOOL_ID_TAKEN');
  await manager.update(PlayerRow, { id }, { ...record, schoolId }).catch((error: unknown) => {
    throw isUniqueViolation(error) ? new Failure('SCHOOL_ID_TAKEN') : error;
  });
  return id;
}
