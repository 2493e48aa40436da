import { type EntityManager, LessThanOrEqual } from 'typeorm';
import { LoginRow } from '../../entities/login.ts';
import type { PlayerRow } from '../../entities/player.ts';
import type { Player } from '../../generated/schema.ts';
import { grouped, REQUESTS } from '../../platform/database/grouped.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { newDevice } from '../../platform/http/cookies.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Caller } from '../../platform/limits/ticket.ts';
import type { Services } from '../../platform/services.ts';
import { playerView } from './player.ts';
import { rememberDevice } from './throttle.ts';

const HOUR_MS = 3_600_000;
// Browsers that restore their tabs keep session cookies too, so the server ends a login after a school day.
const LOGIN_MS = 12 * HOUR_MS;
const REMEMBERED_LOGIN_MS = 30 * 24 * HOUR_MS;

/** Reads the player whose id a query gives. It runs before any queue, so requests that come together share it. */
export const callerReader = <Item extends object>(
  playerId: string,
): ReturnType<typeof grouped<Item, Caller>> =>
  grouped<Item, Caller>(`
WITH ${REQUESTS}
SELECT place, row_to_json(caller) AS result FROM request, LATERAL (
  SELECT id, name, avatar, is_guest AS "isGuest", role, is_guest AND EXISTS (
    SELECT FROM seats WHERE player_id = players.id AND NOT is_removed
      AND (SELECT ended_at IS NULL FROM rooms WHERE id = room_id) OFFSET 0
  ) AS "isSeated"
  FROM players WHERE id = (${playerId}) OFFSET 0
) caller`);

const readCaller = callerReader<{ tokenHash: string; now: number }>(`
  SELECT player_id FROM logins
  WHERE token_hash = item ->> 'tokenHash' AND expires_at > to_timestamp((item -> 'now')::float8 / 1000)`);

export async function findCaller({ db, clock }: Services, token: string | undefined): Promise<Caller | null> {
  if (!token) return null;
  const [player] = await readCaller(db.manager, { tokenHash: sha256(token), now: clock.now() });
  return player ?? null;
}

/** Signs in the player that `findPlayer` gives, in the same transaction, replacing this browser's login. */
export async function startLogin(
  context: Context,
  remember: boolean,
  findPlayer: (manager: EntityManager) => Promise<PlayerRow>,
): Promise<Player> {
  const { db, clock, entropy, cookie } = context;
  const token = entropy.bytes(32).toString('base64url');
  const expiresAt = new Date(clock.now() + (remember ? REMEMBERED_LOGIN_MS : LOGIN_MS));
  const device = cookie.device ?? newDevice(entropy);
  const player = await db.transaction(async (manager) => {
    const found = await findPlayer(manager);
    if (cookie.token) await manager.delete(LoginRow, { tokenHash: sha256(cookie.token) });
    await manager.delete(LoginRow, { playerId: found.id, expiresAt: LessThanOrEqual(new Date(clock.now())) });
    await manager.insert(LoginRow, { tokenHash: sha256(token), playerId: found.id, expiresAt });
    if (!found.isGuest) await rememberDevice(manager, found.id, device, clock.now());
    return found;
  });
  cookie.set(token, remember ? REMEMBERED_LOGIN_MS : undefined, player.isGuest ? undefined : device);
  // Later mutations of the same request run as the new player.
  context.caller = playerView(player);
  return context.caller;
}

export async function revokeLogin({ db }: Services, token: string): Promise<void> {
  await db.manager.delete(LoginRow, { tokenHash: sha256(token) });
}

export async function logout(context: Context, everywhere: boolean): Promise<boolean> {
  const { db, caller, cookie } = context;
  if (caller && cookie.token)
    await db.manager.delete(
      LoginRow,
      everywhere ? { playerId: caller.id } : { tokenHash: sha256(cookie.token) },
    );
  cookie.set('', 0);
  context.caller = null;
  return caller !== null;
}
