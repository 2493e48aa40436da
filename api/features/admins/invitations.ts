import type { EntityManager } from 'typeorm';
import { INVITATION_DAYS, MAX_INVITEE_LENGTH } from '../../../rules/accounts/invitation.ts';
import { DAY_MS } from '../../../rules/calendar.ts';
import { InvitationRow, LoginRow } from '../../entities/login.ts';
import { PlayerRow } from '../../entities/player.ts';
import type {
  Invitation,
  MutationAcceptInvitationArgs,
  MutationInviteTeacherArgs,
  MutationRegisterAsTeacherArgs,
  NewInvitation,
  Player,
} from '../../generated/schema.ts';
import { checkedText, oneLine } from '../../platform/checks.ts';
import { Failure } from '../../platform/errors.ts';
import { type Context, requirePrivateLine } from '../../platform/graphql/context.ts';
import { staffAddress } from '../../platform/http/site.ts';
import { isUuid, sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { checkedAccount, lockChecked, register, startLogin, takeNameFromGuests } from '../accounts/index.ts';

/** At the instant `$1`. A link is worth no more than the word of the admin who made it. */
const IS_WAITING = `teacher_id IS NULL AND expires_at > $1 AND invited_by IN (SELECT id FROM players WHERE role = 'ADMIN')`;

const LIST = `
SELECT id, invitee, created_at AS "createdAt", expires_at AS "expiresAt", ${IS_WAITING} AS "isWaiting",
  (SELECT name FROM players WHERE id = teacher_id) AS "usedBy"
FROM invitations ORDER BY created_at DESC, invitee, id`;

export const listInvitations = ({ db, clock }: Services): Promise<Invitation[]> =>
  db.manager.query(LIST, [new Date(clock.now())]);

export async function inviteTeacher(
  { db, clock, entropy, site }: Context,
  admin: Player,
  input: MutationInviteTeacherArgs,
): Promise<NewInvitation> {
  const invitee = checkedText('invitee', oneLine(input.invitee), MAX_INVITEE_LENGTH);
  const token = entropy.bytes(24).toString('base64url');
  const { id, expiresAt } = await db.manager.save(InvitationRow, {
    invitee,
    tokenHash: sha256(token),
    invitedBy: admin.id,
    createdAt: new Date(clock.now()),
    expiresAt: new Date(clock.now() + INVITATION_DAYS * DAY_MS),
  });
  const siteUrl = staffAddress(site, input.openedAt ?? '');
  // A browser sends nothing after the # to a server, so no log or proxy sees the token.
  return { id, token, expiresAt, url: siteUrl && `${siteUrl}/admin/invitation#${token}` };
}

export async function revokeInvitation({ db }: Services, id: string): Promise<string> {
  if (!isUuid(id) || !(await db.manager.delete(InvitationRow, { id })).affected)
    throw new Failure('NOT_FOUND');
  return id;
}

async function waitingId(manager: EntityManager, now: number, token: string): Promise<string | undefined> {
  const [row] = await manager.query<{ id: string }[]>(
    `SELECT id FROM invitations WHERE token_hash = $2 AND ${IS_WAITING} FOR UPDATE`,
    [new Date(now), sha256(token)],
  );
  return row?.id;
}

export async function isInvited(context: Context, token: string): Promise<boolean> {
  requirePrivateLine(context);
  return (await waitingId(context.db.manager, context.clock.now(), token)) !== undefined;
}

/** Of two requests sent together, the second waits for the row and finds it used. */
async function spend(manager: EntityManager, now: number, token: string, player: PlayerRow): Promise<void> {
  const id = await waitingId(manager, now, token);
  if (!id) throw new Failure('INVITATION_SPENT');
  await manager.update(InvitationRow, { id }, { teacherId: player.id });
  player.role = 'TEACHER';
  await manager.update(PlayerRow, { id: player.id }, { role: player.role });
  await takeNameFromGuests(manager, player.name);
}

export async function registerAsTeacher(
  context: Context,
  { token, ...credentials }: MutationRegisterAsTeacherArgs,
): Promise<Player> {
  if (!(await isInvited(context, token))) throw new Failure('INVITATION_SPENT');
  return register(
    context,
    { ...credentials, avatar: 'STUDIOUS_WOMAN', keepScores: false },
    (manager, player) => spend(manager, context.clock.now(), token, player),
  );
}

/** It asks for the password, since whoever is signed in on a shared laptop may be a pupil. */
export async function acceptInvitation(
  context: Context,
  { token, ...credentials }: MutationAcceptInvitationArgs,
): Promise<Player> {
  if (!(await isInvited(context, token))) throw new Failure('INVITATION_SPENT');
  const checked = await checkedAccount(context, credentials);
  return startLogin(context, credentials.remember ?? false, async (manager) => {
    const player = await lockChecked(manager, checked);
    if (!player) throw new Failure('WRONG_CREDENTIALS');
    if (player.role !== 'PLAYER') return player;
    // Whoever printed the card could sign in with the new role.
    if (player.hasCardPassword) throw new Failure('PASSWORD_ON_CARD');
    await spend(manager, context.clock.now(), token, player);
    // A player's logins may have crossed the network in the clear.
    await manager.delete(LoginRow, { playerId: player.id });
    return player;
  });
}
