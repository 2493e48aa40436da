// The school's pupils beyond any one class: who they are, who may add them, and who looks after their passwords.
import type { EntityManager } from 'typeorm';
import { fullName, type PersonName, tidy } from '../../../rules/classes/person-name.ts';
import { isRecordName } from '../../../rules/classes/roster.ts';
import type { KnownAccount } from '../../../rules/classes/roster-plan.ts';
import { recordedName } from '../../../rules/classes/sign-in-names.ts';
import { classesTaughtBy } from '../../entities/class.ts';
import type { Player, SchoolPupil } from '../../generated/schema.ts';
import { invalid } from '../../platform/errors.ts';
import { ownClass } from './own-class.ts';

export interface SchoolAccount extends KnownAccount {
  isListed: boolean;
  hasPassword: boolean;
  /** The names of all its live classes. */
  classes: string[];
}

/** Where a pupil belongs this year. Coming by the code does not count until they are let in. */
const SEATS = `(SELECT member.player_id, member.class_id, member.joined_at, class.name, class.is_group
  FROM class_members member JOIN classes class ON class.id = member.class_id
  WHERE class.archived_at IS NULL AND member.is_admitted)`;

/** Every account, or those of `ids`. */
export const schoolAccounts = (manager: EntityManager, ids?: string[]): Promise<SchoolAccount[]> =>
  manager.query(
    `SELECT player.id, player.name, given_name AS "givenName", surnames, school_id AS "schoolId",
       role <> 'PLAYER' AS "isStaff", is_listed AS "isListed", password_hash IS NOT NULL AS "hasPassword",
       coalesce(json_agg(seat.name) FILTER (WHERE seat.is_group), '[]') AS groups,
       coalesce(json_agg(seat.name) FILTER (WHERE seat.name IS NOT NULL), '[]') AS classes
     FROM players player LEFT JOIN ${SEATS} seat ON seat.player_id = player.id
     WHERE NOT is_guest AND ($1::uuid[] IS NULL OR player.id = ANY($1))
     GROUP BY player.id ORDER BY player.created_at, player.name_key`,
    [ids ?? null],
  );

/** Any teacher may add a pupil of a group, or one whom a colleague listed. Never someone's private account. */
export const isOnOffer = ({ isStaff, isListed, groups, classes }: SchoolAccount): boolean =>
  !isStaff && (groups.length > 0 || (isListed && classes.length > 0));

export function schoolPupilView(account: SchoolAccount): SchoolPupil {
  const { id, name, groups, classes } = account;
  const recorded = recordedName(account);
  return {
    id,
    name,
    fullName: recorded ? fullName(recorded) : name,
    classes: groups.length > 0 ? groups : classes,
  };
}

const collator = new Intl.Collator('es');
type Sortable = Pick<KnownAccount, 'givenName' | 'surnames'>;

export const bySurname = (one: Sortable, other: Sortable): number =>
  collator.compare(one.surnames ?? '', other.surnames ?? '') ||
  collator.compare(one.givenName ?? '', other.givenName ?? '');

/** With no given name there is no record. */
export function checkedRecord(typed: PersonName): Sortable {
  const record = { givenName: tidy(typed.givenName), surnames: tidy(typed.surnames) };
  for (const [field, text] of Object.entries(record))
    if (!isRecordName(text)) throw invalid(field, 'That cannot be a name.');
  if (!record.givenName && record.surnames) throw invalid('givenName', 'Surnames need a given name.');
  return record.givenName ? record : { givenName: null, surnames: null };
}

/**
 * Adding a pupil to a class must not hand over their account. One of the sheet's is in the care of their group's
 * teachers, one from a list in that of their first class's, and one that they made in that of any class that they join.
 */
export async function accountsInCare(
  manager: EntityManager,
  caller: Player,
  classId: string,
): Promise<string[]> {
  await ownClass(manager, caller, classId);
  const own = `SELECT FROM ${SEATS} seat WHERE seat.player_id = player.id`;
  const taught = `${own} AND seat.class_id IN ${classesTaughtBy('$2')}`;
  const found = await manager.query<{ id: string }[]>(
    `SELECT player.id FROM class_members here JOIN players player ON player.id = here.player_id
     WHERE here.class_id = $1 AND player.role = 'PLAYER' AND ($3 OR CASE
       WHEN EXISTS (${own} AND seat.is_group) OR player.school_id IS NOT NULL
         THEN EXISTS (${taught} AND seat.is_group)
       WHEN player.is_listed AND EXISTS (${own})
         THEN EXISTS (${taught} AND seat.joined_at = (SELECT min(joined_at) FROM ${SEATS} first WHERE player_id = player.id))
       ELSE true END)`,
    [classId, caller.id, caller.role === 'ADMIN'],
  );
  return found.map(({ id }) => id);
}
