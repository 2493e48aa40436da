import { levelStart } from '../../../rules/profile/experience.ts';
import { standingOf } from '../../../rules/profile/standing.ts';
import type { BestiaryEntry, PersonalBest, Player, Profile } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { readDeeds } from './deeds.ts';
import { seenNotices } from './notices.ts';

const BESTS = `
SELECT game, endless, level, max(score) AS points FROM (
  SELECT 'BATTLE' AS game, kind = 'ENDLESS' AS endless, level, score FROM battles
  WHERE player_id = $1 AND kind IN ('MAIN', 'ENDLESS') AND outcome <> 'PLAYING'
  UNION ALL
  SELECT 'TYPING', false, level, score FROM typing_runs WHERE player_id = $1 AND recordable AND score > 0
  UNION ALL
  SELECT 'MASTERMIND', false, level, score FROM mastermind_games WHERE player_id = $1 AND day IS NULL
) plays
WHERE score > 0 GROUP BY game, endless, level ORDER BY game, endless, level`;

const BESTIARY = `
SELECT m.names, m.look, m.trick IS NOT NULL AS "isBoss", coalesce(beaten.times, 0) AS "timesBeaten"
FROM monsters m LEFT JOIN (
  SELECT monster_id, count(*)::int AS times FROM player_monsters WHERE player_id = $1 AND beaten GROUP BY monster_id
) beaten ON beaten.monster_id = m.id
ORDER BY m.position, m.id`;

/** Five queries, however much the player has played. */
export async function readProfile({ db: { manager } }: Services, { id }: Player): Promise<Profile> {
  const { level, experience, badges } = standingOf(await readDeeds(manager, id));
  const seen = await seenNotices(manager, id);
  return {
    level,
    isNewLevel: level > 1 && !seen.has(`level:${level}`),
    experience,
    levelStart: levelStart(level),
    nextLevelStart: levelStart(level + 1),
    badges: badges.map((badge) => ({ ...badge, isNew: badge.earned && !seen.has(`badge:${badge.id}`) })),
    bests: await manager.query<PersonalBest[]>(BESTS, [id]),
    bestiary: await manager.query<BestiaryEntry[]>(BESTIARY, [id]),
  };
}
