import type { Logger } from 'pino';
import type { Services } from '../../platform/services.ts';
import { GIVEN_UP } from '../battle/index.ts';
import { clearLeftovers } from '../content/index.ts';
import { type Chore, DAY_MS, inBatches } from './batches.ts';
import { cleanUpMedia } from './media.ts';
import { vacuumEmbedded } from './vacuum.ts';

const FIRST_AFTER_MS = 60_000;
const EVERY_MS = 3_600_000;

const LEFT_BATTLE = `outcome = 'PLAYING' AND saved_at <= $1`;
// A chest's or a shrine's game belongs to its battle.
const LEFT_PLAY = 'finished_at IS NULL AND started_at <= $1 AND NOT is_detour';

/** A request that holds a game, as one does while it waits for the boards, needs its player next. */
const NO_GAME_IS_HELD = ['battles', 'typing_runs', 'mastermind_games']
  .map((table) => `FROM ${table} WHERE player_id = players.id`)
  .map(
    (games) =>
      `(SELECT count(*) ${games}) = (SELECT count(*) FROM (SELECT ${games} FOR UPDATE SKIP LOCKED) free)`,
  )
  .join(' AND ');

/** In order. `$1` is the instant `days` ago. docs/privacy.md states these periods. */
const CHORES: Record<string, Chore & { days: number }> = {
  logins: { days: 0, table: 'logins', key: 'token_hash', where: 'expires_at <= $1' },
  counters: { days: 0, table: 'attempt_counters', key: 'key', where: 'resets_at <= $1' },
  receipts: { days: 1, table: 'receipts', where: 'created_at <= $1' },
  invitations: { days: 30, table: 'invitations', where: 'expires_at <= $1' },
  devices: { days: 400, table: 'known_devices', key: 'pair_hash', where: 'signed_in_at <= $1' },
  // With no login left, a guest has no way back. One with a score, an answer or a heat stays, for the ranking or a teacher.
  guests: {
    days: 30,
    table: 'players',
    where: `is_guest AND created_at <= $1
      AND NOT EXISTS (SELECT FROM logins WHERE player_id = players.id)
      AND NOT EXISTS (SELECT FROM scores WHERE player_id = players.id)
      AND NOT EXISTS (SELECT FROM answers WHERE player_id = players.id)
      AND NOT EXISTS (SELECT FROM seats WHERE player_id = players.id AND plays <> '{}')`,
    onlyIf: NO_GAME_IS_HELD,
  },
  // One that nobody played has no results, and nobody can open one that has lost both its host and its class.
  rooms: {
    days: 30,
    table: 'rooms',
    where: `created_at <= $1
      AND (host_id IS NULL AND class_id IS NULL OR NOT EXISTS (SELECT FROM seats WHERE room_id = rooms.id AND plays <> '{}'))`,
  },
  typingRuns: { days: 30, table: 'typing_runs', where: LEFT_PLAY },
  boards: { days: 365, table: 'mastermind_games', where: `${LEFT_PLAY} AND outcome = 'PLAYING'` },
  emptyBattles: {
    days: 365,
    table: 'battles',
    where: `${LEFT_BATTLE} AND NOT EXISTS (SELECT FROM answers WHERE source_id = battles.id)`,
  },
  endedBattles: { days: 365, table: 'battles', where: LEFT_BATTLE, set: GIVEN_UP },
};

const OF_VERSION = `(question_versions.question ->> 'questionId')::uuid`;

/** A deleted question leaves nothing once its last answer has gone. */
const UNANSWERED_VERSIONS: Chore = {
  table: 'question_versions',
  where: `NOT EXISTS (SELECT FROM questions WHERE id = ${OF_VERSION})
    AND NOT EXISTS (SELECT FROM answers WHERE question_id = ${OF_VERSION})`,
};

type Keeper = Pick<Services, 'db' | 'clock'>;

/** Removes what nobody can miss, and counts it by kind. Several servers may run it at once. */
export async function cleanUp({ db, clock }: Keeper, signal?: AbortSignal): Promise<Record<string, number>> {
  const sweep = { db, now: clock.now(), signal };
  const counts: Record<string, number> = {};
  for (const [name, chore] of Object.entries(CHORES))
    counts[name] = await inBatches(sweep, chore, [new Date(sweep.now - chore.days * DAY_MS)]);
  counts.versions = await inBatches(sweep, UNANSWERED_VERSIONS, []);
  await clearLeftovers(db);
  for (const table of ['images', 'sounds'] as const) counts[table] = await cleanUpMedia(sweep, table);
  await vacuumEmbedded(sweep);
  return counts;
}

/** Gives the function that stops it, after the batch under way. */
export function cleanUpHourly(keeper: Keeper, log: Logger): () => Promise<void> {
  const stopping = new AbortController();
  let latest = Promise.resolve();
  let timer = setTimeout(start, FIRST_AFTER_MS).unref();

  function start(): void {
    latest = cleanUp(keeper, stopping.signal)
      .then((counts) => void (Object.values(counts).some(Boolean) && log.info(counts, 'Cleaned up')))
      .catch((err: unknown) => log.warn({ err }, 'The clean-up failed, and will be tried again in an hour'))
      .then(() => void (timer = setTimeout(start, EVERY_MS).unref()));
  }

  return async () => {
    stopping.abort();
    clearTimeout(timer);
    await latest;
    clearTimeout(timer);
  };
}
