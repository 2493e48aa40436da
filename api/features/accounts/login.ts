import type { EntityManager } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { MutationLoginArgs, Player } from '../../generated/schema.ts';
import { atMost } from '../../platform/at-most.ts';
import { Failure } from '../../platform/errors.ts';
import { type Context, requirePrivateLine } from '../../platform/graphql/context.ts';
import { startLogin } from './logins.ts';
import { wellFormedName } from './names.ts';
import { passwordMatches } from './passwords.ts';
import { looksLikeStaff } from './staff-names.ts';
import { countAttempt, knownDevice } from './throttle.ts';

/** For those who have lost their place in the queues, as hundreds do at once when a flood hangs up. */
const oneAtATime = atMost(1);

/** It refuses a staff member's name on a line that others can listen to, whatever the password. */
async function accountNamed(context: Context, key: string): Promise<PlayerRow | null> {
  const player = await context.db
    .createQueryBuilder(PlayerRow, 'player')
    .addSelect('player.passwordHash')
    .where('player.nameKey = :key AND NOT player.isGuest', { key })
    .getOne();
  if (player && player.role !== 'PLAYER') requirePrivateLine(context);
  return player;
}

/** Pupils copy a listed name from a card, often without its accents, or with a phone's curly apostrophe. */
async function onlyPupilLike({ db }: Context, key: string): Promise<PlayerRow | null> {
  const [pupil, another] = await db
    .createQueryBuilder(PlayerRow, 'player')
    .addSelect('player.passwordHash')
    .where(`is_listed AND role = 'PLAYER' AND plain_name(name_key) = plain_name(:key)`, { key })
    .limit(2)
    .getMany();
  return pupil && !another ? pupil : null;
}

export async function maySendPassword(context: Context, name: string): Promise<boolean> {
  const account = await accountNamed(context, nameKey(wellFormedName(name)));
  // A teacher who leaves out an accent still types their real password.
  if (!account && (await looksLikeStaff(context.db.manager, name))) requirePrivateLine(context);
  return true;
}

/** The account with this name and password. Wrong guesses are throttled. */
export async function checkedAccount(
  context: Context,
  input: MutationLoginArgs,
  refusal?: Failure,
): Promise<PlayerRow> {
  const key = nameKey(wellFormedName(input.name));
  const player = (await accountNamed(context, key)) ?? (await onlyPupilLike(context, key));
  const device = player && (await knownDevice(context, player.id));
  const takeAttemptBack = await countAttempt(context, player?.nameKey ?? key, context.address, device);
  const matches = await passwordMatches(context, input.password, player?.passwordHash).catch(
    // A password that the queue turned away was not tried.
    (error: unknown) => oneAtATime(takeAttemptBack).then(() => Promise.reject(error as Error)),
  );
  if (!player || !matches) throw refusal ?? new Failure('WRONG_CREDENTIALS');
  await takeAttemptBack();
  return player;
}

/** Holds an account that `checkedAccount` gave. Null if its password has been replaced since. */
export const lockChecked = (
  manager: EntityManager,
  { id, passwordHash }: PlayerRow,
): Promise<PlayerRow | null> =>
  manager.findOne(PlayerRow, {
    where: { id, passwordHash: passwordHash ?? '' },
    lock: { mode: 'for_no_key_update' },
  });

export async function login(context: Context, input: MutationLoginArgs): Promise<Player> {
  const player = await checkedAccount(context, input);
  return startLogin(context, input.remember ?? false, () => Promise.resolve(player));
}
