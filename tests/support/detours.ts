import { playerInBattle } from './player.ts';

export async function fellMonster(player) {
  const { number } = player.battle.monster;
  while (player.battle.monster.number === number) await player.answerRight();
}

/** A new account whose first monster has just fallen. */
export async function playerInGap(server, { mana = 10, ...options } = {}) {
  const player = await playerInBattle(server, options);
  await fellMonster(player);
  await server.db.query('UPDATE battles SET mana = $2 WHERE id = $1', [player.battle.id, mana]);
  return player;
}

export async function chestSecret({ server, battle }) {
  const query = 'SELECT secret FROM mastermind_games JOIN detours ON play_id = id WHERE battle_id = $1';
  return (await server.db.query(query, [battle.id]))[0].secret;
}
