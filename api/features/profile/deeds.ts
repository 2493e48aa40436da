import type { EntityManager } from 'typeorm';
import { FEW_GUESSES, GOOD_ACCURACY } from '../../../rules/profile/experience.ts';
import type { BattleDeeds, Deeds } from '../../../rules/profile/standing.ts';

// A boss is looked up in the battle's own lineup, so that editing a monster takes no badge away.
const BATTLES = `
SELECT b.kind, b.level, b.locale, b.outcome, coalesce(a.verdicts, '') AS verdicts,
  m.monsters AS "monstersBeaten", m.bosses AS "bossesBeaten"
FROM battles b,
  LATERAL (SELECT string_agg(left(verdict, 1), '' ORDER BY number) AS verdicts FROM answers WHERE source_id = b.id) a,
  LATERAL (
    SELECT count(*)::int AS monsters,
      count(b.lineup -> (position % jsonb_array_length(b.lineup)) ->> 'trick')::int AS bosses
    FROM player_monsters WHERE battle_id = b.id AND beaten
  ) m
WHERE b.player_id = $1`;

const SHORT_GAMES = `
SELECT * FROM (
  SELECT count(DISTINCT phrase_id)::int AS "goodPhrases",
    count(DISTINCT phrase_id) FILTER (WHERE accuracy = 1)::int AS "perfectPhrases",
    coalesce(max(words_per_minute) FILTER (WHERE recordable), 0) AS "topSpeed"
  FROM typing_runs WHERE player_id = $1 AND (recordable OR is_late) AND accuracy >= $2
) typing, (
  SELECT count(*)::int AS "quickCodes", count(*) FILTER (WHERE level = 'HARD')::int AS "quickHardCodes"
  FROM mastermind_games WHERE player_id = $1 AND outcome = 'WON' AND jsonb_array_length(guesses) <= $3
) mastermind`;

export async function readDeeds(manager: EntityManager, playerId: string): Promise<Deeds> {
  const battles = await manager.query<BattleDeeds[]>(BATTLES, [playerId]);
  const [shortGames] = await manager.query<[Omit<Deeds, 'battles'>]>(SHORT_GAMES, [
    playerId,
    GOOD_ACCURACY,
    FEW_GUESSES,
  ]);
  return { battles, ...shortGames };
}
