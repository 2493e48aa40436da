/**
 * Puts a battle in its first fight at the monster of this number, with this much health left. The battle's own row is
 * updated too, which is how a server knows that it has changed.
 */
export const skipAhead = (db, battleId, { number = 1, health }) =>
  db.query(
    `WITH battle AS (UPDATE battles SET turn = turn WHERE id = $1)
     UPDATE player_monsters SET position = $2, health = $3 WHERE battle_id = $1`,
    [battleId, number - 1, health],
  );
