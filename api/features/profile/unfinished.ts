import { In } from 'typeorm';
import { BATTLE_KINDS, isRanked } from '../../../rules/battle/kinds.ts';
import { ROWS } from '../../../rules/mastermind/game.ts';
import { LEAST_ACCURACY } from '../../../rules/typing/run.ts';
import { TypingRunRow } from '../../entities/play.ts';
import type { Player, Unfinished } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { whyUnranked } from '../typing/index.ts';

/** Nothing ends a board that is left, so they would pile up. */
const BOARDS_LISTED = 5;

/** The three games in one shape. A chest's or a shrine's belongs to its battle. $1 is the player, $2 runs to leave out. */
const PLAYS = `
SELECT 'BATTLE' AS game, id, level, score AS points, saved_at AS played_at, started_at, assignment_id, kind,
  NULL AS day, outcome = 'PLAYING' AS is_open, kind = ANY('{${BATTLE_KINDS.filter(isRanked).join()}}') AS is_ranked
FROM battles WHERE player_id = $1
UNION ALL
SELECT 'TYPING', id, level, score, finished_at, started_at, assignment_id, NULL, NULL, false,
  recordable AND accuracy >= ${LEAST_ACCURACY}
FROM typing_runs WHERE player_id = $1 AND finished_at IS NOT NULL AND NOT is_detour AND id <> ALL($2::uuid[])
UNION ALL
SELECT 'MASTERMIND', id, level, score, coalesce(finished_at, guessed_at, started_at), started_at, assignment_id, NULL,
  day, outcome = 'PLAYING', day IS NULL
FROM mastermind_games WHERE player_id = $1 AND NOT is_detour`;

const UNFINISHED = `
WITH set_work AS (
  SELECT assignments.id, title FROM assignments JOIN class_members USING (class_id) JOIN classes ON classes.id = class_id
  WHERE player_id = $1 AND archived_at IS NULL
), plays AS (
  SELECT play.*, title, recorded_at, declined_at, removed_scores.play_id IS NOT NULL AS is_removed
  FROM (${PLAYS}) play
  LEFT JOIN set_work ON set_work.id = assignment_id
  LEFT JOIN scores ON scores.player_id = $1 AND scores.play_id = play.id
  LEFT JOIN declined_scores ON declined_scores.player_id = $1 AND declined_scores.play_id = play.id
  LEFT JOIN removed_scores ON removed_scores.player_id = $1 AND removed_scores.play_id = play.id
), under_way AS (
  SELECT * FROM plays WHERE is_open AND (assignment_id IS NULL OR title IS NOT NULL)
), earned AS (
  -- An answer about a score also settles the lower ones of its ranking that were earned before the answer.
  SELECT *, max(greatest(recorded_at, declined_at)) OVER (PARTITION BY game, kind, level ORDER BY points DESC) AS settled_at
  FROM plays WHERE is_ranked AND NOT is_open AND points > 0
), listed AS (
  SELECT 'PLAY' AS step, id FROM under_way WHERE game = 'BATTLE'
  UNION ALL
  (SELECT 'PLAY', id FROM under_way WHERE game = 'MASTERMIND' ORDER BY played_at DESC LIMIT ${BOARDS_LISTED})
  UNION ALL
  (SELECT DISTINCT ON (game, kind, level) 'RECORD', id FROM earned
   WHERE recorded_at IS NULL AND declined_at IS NULL AND NOT is_removed AND (settled_at > played_at) IS NOT TRUE
   ORDER BY game, kind, level, points DESC, played_at DESC)
  UNION ALL
  (SELECT 'REVIEW', id FROM plays
   WHERE game = 'BATTLE' AND kind <> 'MARKED' AND NOT is_open AND (
     EXISTS (SELECT FROM misses WHERE battle_id = plays.id)
     OR (points > 0 AND declined_at IS NOT NULL AND recorded_at IS NULL AND NOT is_removed))
   ORDER BY played_at DESC, started_at DESC LIMIT 1)
)
SELECT step, game, id, played_at AS "playedAt", level, points, kind, title AS assignment, day,
  CASE WHEN is_open THEN coalesce(
    (SELECT jsonb_array_length(guesses) + 1 FROM mastermind_games WHERE id = plays.id),
    (SELECT count(*)::int FROM player_monsters WHERE battle_id = plays.id)
  ) END AS place,
  CASE WHEN is_open THEN coalesce(
    (SELECT jsonb_array_length(lineup) FROM battles WHERE id = plays.id), ${ROWS}
  ) END AS length,
  CASE WHEN step = 'REVIEW' THEN
    (SELECT count(DISTINCT result #>> '{spell,card,questionId}')::int FROM misses WHERE battle_id = plays.id)
  END AS misses
FROM listed JOIN plays USING (id)
ORDER BY played_at DESC, step, started_at DESC, id`;

/** An older run may be stored as recordable though its keystrokes bar it. The next best then takes its place. */
export async function readUnfinished({ db }: Services, player: Player): Promise<Unfinished[]> {
  const barredIds: string[] = [];
  for (;;) {
    const listed = await db.query<Unfinished[]>(UNFINISHED, [player.id, `{${barredIds.join()}}`]);
    const runIds = listed.flatMap(({ game, id }) => (game === 'TYPING' ? id : []));
    const runs = runIds.length > 0 ? await db.manager.findBy(TypingRunRow, { id: In(runIds) }) : [];
    const barred = runs.filter((run) => whyUnranked(run) !== null);
    if (barred.length === 0) return listed;
    barredIds.push(...barred.map(({ id }) => id));
  }
}
