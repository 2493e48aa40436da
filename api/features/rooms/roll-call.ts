// Who is in a room. It is kept in the database, since each server sees only its own players.
import { runPrepared } from '../../platform/database/prepared.ts';
import type { RoomKeeper } from './keeper.ts';
import type { StoredRoom } from './store.ts';

const ROLL_MS = 2_000;
/** A player whom no server has seen for this long is away. */
const SILENCE_MS = 20_000;
/** One whose stream has closed has this long, which covers a reload. */
const RETURN_MS = 4_000;
/** A sighting is written again once it is this old. */
const RENEW_MS = 8_000;

const TAKE_ROLL = `
WITH room AS MATERIALIZED (SELECT id FROM rooms WHERE id = $1 AND ended_at IS NULL FOR NO KEY UPDATE),
changed AS (
  UPDATE seats SET
    seen_at = CASE WHEN is_here THEN $4 WHEN has_left THEN least(seen_at, $6) ELSE seen_at END,
    is_away = NOT is_here AND (is_away OR seen_at < $7)
  FROM (
    SELECT player_id, is_away AS was_away, player_id = ANY($2::uuid[]) AS is_here, player_id = ANY($3::uuid[]) AS has_left
    FROM seats WHERE room_id = (TABLE room)
  ) roll
  WHERE room_id = $1 AND seats.player_id = roll.player_id
    AND CASE WHEN is_here THEN is_away OR seen_at < $5 ELSE NOT is_away AND (has_left OR seen_at < $7) END
  RETURNING is_away <> was_away AS shows
)
UPDATE rooms SET version = version + 1 WHERE id = $1 AND EXISTS (SELECT FROM changed WHERE shows) RETURNING version`;

/** One room's, on one server. */
export class RollCall {
  readonly #streams = new Map<string, number>();
  readonly #seen = new Set<string>();
  readonly #left = new Set<string>();
  #takenAt = -Infinity;

  constructor(private readonly keeper: RoomKeeper) {}

  saw(playerId: string): void {
    this.#seen.add(playerId);
    this.#left.delete(playerId);
  }

  /** The player is there until the function that it gives is called. */
  hold(playerId: string): () => void {
    this.#streams.set(playerId, (this.#streams.get(playerId) ?? 0) + 1);
    this.#left.delete(playerId);
    return () => {
      const others = (this.#streams.get(playerId) ?? 1) - 1;
      if (others > 0) return void this.#streams.set(playerId, others);
      this.#streams.delete(playerId);
      this.#seen.delete(playerId);
      this.#left.add(playerId);
    };
  }

  /** Writes what it has seen, if that is due or someone has come back. */
  async take(room: StoredRoom): Promise<StoredRoom> {
    const { db, clock } = this.keeper.services;
    const now = clock.steady();
    const isHere = (playerId: string): boolean => this.#streams.has(playerId) || this.#seen.has(playerId);
    const isNews = room.seats.some(({ playerId, isAway }) => isAway && isHere(playerId));
    if (room.phase === 'ENDED' || (!isNews && now - this.#takenAt < ROLL_MS)) return room;
    this.#takenAt = now;
    const lists = [[...this.#streams.keys(), ...this.#seen], [...this.#left]].map((ids) => `{${ids.join()}}`);
    this.#seen.clear();
    this.#left.clear();
    // When the server was away nobody could be seen, and the first one back must not close the round on the rest.
    const wasStopped = clock.stoppages().some(({ until }) => until > now - SILENCE_MS / 2);
    const times = [now, now - RENEW_MS, now - SILENCE_MS + RETURN_MS, wasStopped ? 0 : now - SILENCE_MS];
    const dates = times.map((time) => new Date(time).toISOString());
    const changes = await runPrepared(db.manager, TAKE_ROLL, [room.id, ...lists, ...dates]);
    return changes.length > 0 ? this.keeper.wrote(await this.keeper.read(room.id)) : room;
  }
}
