// Marks are the school's record too, so a pupil who has any asks for their deletion, and an admin decides.
import { type EntityManager, IsNull, Not } from 'typeorm';
import { MAX_REASON_LENGTH } from '../../../rules/accounts/deletion.ts';
import { PaperRow } from '../../entities/assignment.ts';
import { DeletionRequestRow } from '../../entities/player.ts';
import type {
  DeletionRequest,
  MutationDeclineDeletionArgs,
  MyDeletion,
  Player,
} from '../../generated/schema.ts';
import { checkedText } from '../../platform/checks.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { checkedAccount } from '../accounts/index.ts';
import { deletePlayer } from '../players/index.ts';

/** From the moment that they begin: deleting the account would hide that they had seen the questions. */
const needsAdmin = async (manager: EntityManager, { id, role }: Player): Promise<boolean> =>
  role !== 'ADMIN' && manager.existsBy(PaperRow, { playerId: id, questionIds: Not(IsNull()) });

/** Laptops are shared, so being signed in is not enough. */
async function checkPassword(context: Context, { name, isGuest }: Player, password: string): Promise<void> {
  if (!isGuest) await checkedAccount(context, { name, password });
}

export async function deleteMyData(context: Context, player: Player, password: string): Promise<string> {
  await checkPassword(context, player, password);
  await deletePlayer(context, player.id, async (manager) => {
    if (await needsAdmin(manager, player)) throw new Failure('HAS_MARKS');
  });
  context.cookie.set('', 0);
  context.caller = null;
  return player.id;
}

export async function myDeletion({ db: { manager } }: Services, player: Player): Promise<MyDeletion> {
  const { askedAt = null, declinedBecause = null } =
    (await manager.findOneBy(DeletionRequestRow, { playerId: player.id })) ?? {};
  return { needsAdmin: await needsAdmin(manager, player), askedAt, declinedBecause };
}

const ASK = `
INSERT INTO deletion_requests (player_id, asked_at) VALUES ($1, $2)
ON CONFLICT (player_id) DO UPDATE SET asked_at = $2, declined_because = NULL WHERE deletion_requests.declined_because IS NOT NULL`;

export async function requestDeletion(
  context: Context,
  player: Player,
  password: string,
): Promise<MyDeletion> {
  await checkPassword(context, player, password);
  await context.db.transaction((manager) => manager.query(ASK, [player.id, new Date(context.clock.now())]));
  return myDeletion(context, player);
}

export async function withdrawDeletion(services: Services, player: Player): Promise<MyDeletion> {
  await services.db.manager.delete(DeletionRequestRow, { playerId: player.id });
  return myDeletion(services, player);
}

export const listDeletionRequests = ({ db }: Services): Promise<DeletionRequest[]> =>
  db.query(
    `SELECT id AS "playerId", name, school_id AS "schoolId", asked_at AS "askedAt",
       ARRAY(SELECT classes.name FROM class_members JOIN classes ON classes.id = class_id
         WHERE player_id = players.id AND archived_at IS NULL ORDER BY 1) AS "classNames",
       (SELECT count(question_ids)::int FROM papers WHERE player_id = players.id) AS "markedWorkCount"
     FROM deletion_requests JOIN players ON id = player_id WHERE declined_because IS NULL ORDER BY asked_at, id`,
  );

async function lockRequest(manager: EntityManager, playerId: string): Promise<void> {
  const where = { playerId, declinedBecause: IsNull() };
  if (
    !isUuid(playerId) ||
    !(await manager.findOne(DeletionRequestRow, { where, lock: { mode: 'pessimistic_write' } }))
  )
    throw new Failure('NOT_FOUND', { message: 'No such request is waiting. It may have been withdrawn.' });
}

export const grantDeletion = (services: Services, playerId: string): Promise<string> =>
  deletePlayer(services, playerId, (manager) => lockRequest(manager, playerId));

export const declineDeletion = (
  { db }: Services,
  { playerId, reason }: MutationDeclineDeletionArgs,
): Promise<string> =>
  db.transaction(async (manager) => {
    const declinedBecause = checkedText('reason', reason, MAX_REASON_LENGTH);
    await lockRequest(manager, playerId);
    await manager.update(DeletionRequestRow, { playerId }, { declinedBecause });
    return playerId;
  });
