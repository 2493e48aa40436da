import type { EntityManager } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { BattleRow } from '../../entities/battle.ts';
import { ClassMemberRow } from '../../entities/class.ts';
import { MastermindGameRow, TypingRunRow } from '../../entities/play.ts';
import { PlayerRow } from '../../entities/player.ts';
import type {
  MutationChangePlayerRoleArgs,
  MutationRenamePlayerArgs,
  MutationResetPlayerPasswordArgs,
  Player,
} from '../../generated/schema.ts';
import { isUniqueViolation } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { allowedName, playerView, resetPassword, takeNameFromGuests } from '../accounts/index.ts';
import { leaveClasses } from '../classes/index.ts';
import { endSharesWith, handOverContent, handOverPhrases } from '../content/index.ts';
import { lockBoards, settleBoards } from '../ranking/index.ts';
import { thinHistory } from './thin-history.ts';

const LOCK = { mode: 'for_no_key_update' } as const;

async function findPlayer(manager: EntityManager, id: string, lock?: typeof LOCK): Promise<PlayerRow> {
  const player = isUuid(id) && (await manager.findOne(PlayerRow, { where: { id }, lock }));
  if (!player) throw new Failure('NOT_FOUND', { field: 'id' });
  return player;
}

/** Locks every admin, so that of two requests at once the second sees what the first has left. */
async function keepLastAdmin(manager: EntityManager, leavingId: string): Promise<void> {
  const admins = await manager.find(PlayerRow, {
    where: { role: 'ADMIN' },
    order: { id: 'ASC' },
    lock: LOCK,
  });
  if (admins.every(({ id }) => id === leavingId)) throw new Failure('LAST_ADMIN');
}

export async function renamePlayer({ db }: Services, input: MutationRenamePlayerArgs): Promise<Player> {
  const name = await allowedName(db, input.name);
  try {
    return await db.transaction(async (manager) => {
      const player = await findPlayer(manager, input.id, LOCK);
      const isListed =
        player.isListed ||
        (player.role === 'PLAYER' && (await manager.existsBy(ClassMemberRow, { playerId: player.id })));
      await manager.update(PlayerRow, { id: player.id }, { name, nameKey: nameKey(name), isListed });
      if (player.role !== 'PLAYER') await takeNameFromGuests(manager, name);
      return playerView({ ...player, name });
    });
  } catch (error) {
    throw isUniqueViolation(error) ? new Failure('NAME_TAKEN') : error;
  }
}

export async function resetPlayerPassword(
  services: Services,
  { id, password }: MutationResetPlayerPasswordArgs,
): Promise<Player> {
  const player = await findPlayer(services.db.manager, id);
  if (player.isGuest) throw new Failure('PLAYER_IS_GUEST');
  await resetPassword(services, player, password);
  return playerView(player);
}

export const changePlayerRole = (
  { db, clock }: Services,
  { id, role }: MutationChangePlayerRoleArgs,
): Promise<Player> =>
  db.transaction(async (manager) => {
    if (role !== 'ADMIN') await keepLastAdmin(manager, id);
    const player = await findPlayer(manager, id, LOCK);
    if (role !== 'PLAYER' && player.isGuest) throw new Failure('PLAYER_IS_GUEST');
    // Whoever printed the card could sign in with the new role.
    if (role !== 'PLAYER' && player.hasCardPassword) throw new Failure('PASSWORD_ON_CARD');
    if (role === 'PLAYER') {
      await leaveClasses(manager, id, clock.now());
      await endSharesWith(manager, id);
    }
    await manager.update(PlayerRow, { id }, { role });
    if (role !== 'PLAYER') await takeNameFromGuests(manager, player.name);
    return playerView({ ...player, role });
  });

/** `check` may refuse. It runs while the account is held, before anything goes and again before the account does. */
export async function deletePlayer(
  { db, clock }: Services,
  id: string,
  check?: (manager: EntityManager) => Promise<void>,
): Promise<string> {
  async function lockLeaver(manager: EntityManager): Promise<void> {
    await keepLastAdmin(manager, id);
    await findPlayer(manager, id, LOCK);
    await check?.(manager);
  }
  await db.transaction(lockLeaver);
  await thinHistory(db.manager, id);
  await handOverPhrases(db.manager, id);
  return db.transaction(async (manager) => {
    await lockLeaver(manager);
    // A turn under way holds its game and then needs the player, so leaving these to the cascade could deadlock.
    for (const table of [BattleRow, TypingRunRow, MastermindGameRow])
      await manager.delete(table, { playerId: id });
    await leaveClasses(manager, id, clock.now());
    await handOverContent(manager, id);
    await lockBoards(manager);
    await manager.delete(PlayerRow, { id });
    await settleBoards(manager);
    return id;
  });
}
