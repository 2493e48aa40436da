// node:http and pg alone. Each request runs the statements of the next turn of a recorded battle, for its own player.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import pg from 'pg';

const { opening, turns, accounts } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const players = accounts.map(({ id, tokenHash }) => ({ playerId: id, tokenHash, next: turns.length }));

const START = `
WITH battle AS (
  INSERT INTO battles SELECT * FROM json_populate_record(NULL::battles, $1) RETURNING id
)
INSERT INTO player_monsters SELECT * FROM json_populate_record(NULL::player_monsters, $2)`;

async function start(player) {
  Object.assign(player, { battleId: randomUUID(), next: 0 });
  await pool.query(START, [
    { ...opening.battle, id: player.battleId, player_id: player.playerId },
    { ...opening.monster, battle_id: player.battleId, player_id: player.playerId },
  ]);
}

async function play(player) {
  if (player.next === turns.length) await start(player);
  let battle;
  for (const { name, text, values } of turns[player.next++]) {
    const own = values.map((value) => (value?.own ? player[value.own] : value));
    const { rows } = await pool.query({ name, text, values: own });
    if (rows.length === 0) throw new Error(`No row came of ${text}`);
    if (rows[0].version) [battle, player.version] = [rows[0], rows[0].version];
  }
  return { turn: battle.state.turn };
}

const server = createServer((request, response) => {
  play(players[Number(request.url.slice(1))]).then(
    (reply) => response.end(JSON.stringify(reply)),
    (error) => response.writeHead(500).end(error.message),
  );
}).listen(0, '127.0.0.1', () => console.log(`ready at http://127.0.0.1:${server.address().port}`));
