import type { EntityManager } from 'typeorm';
import { byName, compareNames } from '../../../rules/lists.ts';
import type { PupilResult } from '../../generated/schema.ts';

export type Person = Pick<
  PupilResult,
  'id' | 'name' | 'givenName' | 'surnames' | 'schoolId' | 'isAdmitted' | 'isInClass'
>;

const PEOPLE = `
SELECT id, name, given_name AS "givenName", surnames, school_id AS "schoolId",
  coalesce(is_admitted, true) AS "isAdmitted", is_admitted IS NOT NULL AS "isInClass"
FROM players LEFT JOIN class_members ON player_id = id AND class_id = $1
WHERE id = ANY($2::uuid[])`;

/** Where no list has said, the surnames are taken to be all but the first word. */
const sortName = ({ name, givenName, surnames }: Person): string[] => [
  surnames ?? name.replace(/^\S+\s+/, ''),
  givenName ?? name,
];

function bySurname(one: Person, other: Person): number {
  const [[a = '', b = ''], [c = '', d = '']] = [sortName(one), sortName(other)];
  return compareNames(a, c) || compareNames(b, d) || byName(one, other);
}

/** In order of surname. */
export const readPeople = async (
  manager: EntityManager,
  classId: string | null,
  ids: string[],
): Promise<Person[]> => (await manager.query<Person[]>(PEOPLE, [classId, ids])).sort(bySurname);
