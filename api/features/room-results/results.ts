import type { EntityManager } from 'typeorm';
import { classesTaughtBy } from '../../entities/class.ts';
import { byGame, RoomRow } from '../../entities/room.ts';
import type * as Api from '../../generated/schema.ts';
import { type Context, signedIn } from '../../platform/graphql/context.ts';
import { readPeople } from '../marks/index.ts';
import { currentRoom } from '../rooms/index.ts';
import { raceResults } from './race/results.ts';
import { raidResults } from './raid/results.ts';
import { ownRoom } from './rooms.ts';

type Attending = Pick<Api.RoomPerson, 'id' | 'isGuest' | 'attendance' | 'number' | 'team'>;

/** Nobody who came to the class afterwards was absent. */
const ATTENDING = `
SELECT id, is_guest AS "isGuest", number, team,
  CASE WHEN number IS NULL THEN 'ABSENT' WHEN is_removed THEN 'REMOVED' ELSE 'PLAYED' END AS attendance
FROM (SELECT * FROM seats WHERE room_id = $1) seated
FULL JOIN (
  SELECT player_id FROM class_members WHERE class_id = $2 AND (joined_at > $3) IS NOT TRUE
) members USING (player_id)
JOIN players ON id = player_id`;

const PLAYERS_CLASS = `
WITH accounts AS (
  SELECT id FROM seats JOIN players ON id = player_id WHERE room_id = $1 AND NOT is_removed AND NOT is_guest
)
SELECT id FROM classes, LATERAL (
  SELECT count(*) FILTER (WHERE player_id IN (TABLE accounts)) AS present, count(*) AS size
  FROM class_members WHERE class_id = classes.id
) pupils
WHERE archived_at IS NULL AND (id IN ${classesTaughtBy('$3')} OR $4 AND id = $2)
  AND (id = $2 OR 2 * present > (SELECT count(*) FROM accounts))
ORDER BY id = $2 DESC, present DESC, size, id LIMIT 1`;

async function peopleOf(
  manager: EntityManager,
  { id, classId, endedAt }: RoomRow,
): Promise<Api.RoomPerson[]> {
  const attending = await manager.query<Attending[]>(ATTENDING, [id, classId, endedAt]);
  const byId = new Map(attending.map((one) => [one.id, one]));
  const people = await readPeople(manager, classId, [...byId.keys()]);
  return people.map(({ id: playerId, name, givenName, surnames, schoolId }) => ({
    ...(byId.get(playerId) as Attending),
    ...{ name, givenName, surnames, schoolId },
  }));
}

export async function roomResults(context: Context, id: string): Promise<Api.RoomResults> {
  const [{ db, clock }, teacher] = [context, signedIn(context)];
  await ownRoom(db.manager, clock, teacher, id);
  // With nobody in it, a round whose time is up is still open.
  await currentRoom(context, id);
  return db.transaction('REPEATABLE READ', async (manager) => {
    const room = await ownRoom(manager, clock, teacher, id);
    const row = await manager.findOneByOrFail(RoomRow, { id });
    const people = await peopleOf(manager, row);
    const values = [id, row.classId, teacher.id, teacher.role === 'ADMIN'];
    const [playersClass] = await manager.query<{ id: string }[]>(PLAYERS_CLASS, values);
    const played = await byGame<Promise<Pick<Api.RoomResults, 'raid' | 'race'>>>(row, {
      RAID: async (raid) => ({ raid: await raidResults(manager, raid, people), race: null }),
      RACE: async (race) => ({ raid: null, race: await raceResults(manager, race) }),
    });
    return { room, people, classId: playersClass?.id ?? null, ...played };
  });
}
