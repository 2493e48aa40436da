/**
 * SQL: the ids of the questions that a player has answered in a live round that is still open. Nothing may tell them how
 * they did, or a few guests of their own could find the key for them.
 */
export const unrevealedTo = (playerId: string): string => `ARRAY(
  SELECT question_id FROM rooms, LATERAL (
    SELECT question_id FROM answers WHERE source_id = rooms.id AND number = rooms.round AND player_id = ${playerId} OFFSET 0
  ) answer WHERE ended_at IS NULL AND phase = 'ASKING')`;
