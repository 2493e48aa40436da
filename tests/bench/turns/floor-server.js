// node:http and pg alone. Each request runs the statements of the next turn of a recorded battle, for its own player.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import pg from 'pg';
import { PLANNER_COSTS } from '../../../dist/api/platform/database/planner.js';
import { inGroups } from '../../../dist/api/platform/in-groups.js';

const { opening, turns, accounts } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const pool = new pg.Pool({
  connectionString: process.env.DATABASE_URL,
  onConnect: (client) => client.query(PLANNER_COSTS),
});
const players = accounts.map(({ id, tokenHash }) => ({ playerId: id, tokenHash, next: turns.length }));

const START = `
WITH battle AS (
  INSERT INTO battles SELECT * FROM json_populate_record(NULL::battles, $1) RETURNING xmin::text AS version
), monster AS (
  INSERT INTO player_monsters SELECT * FROM json_populate_record(NULL::player_monsters, $2)
)
SELECT version FROM battle`;

async function start(player) {
  Object.assign(player, { battleId: randomUUID(), next: 0 });
  const { rows } = await pool.query(START, [
    { ...opening.battle, id: player.battleId, player_id: player.playerId },
    { ...opening.monster, battle_id: player.battleId, player_id: player.playerId },
  ]);
  player.version = rows[0].version;
}

/** Run as the product runs it: prepared, and shared by the requests that come together if it is of that kind. */
function runnerOf(text, index) {
  const run = async (values) => (await pool.query({ name: `statement ${index}`, text, values })).rows;
  const inGroup = inGroups(async (items) => {
    const rows = await run([JSON.stringify(items)]);
    return items.map((_, index) => rows.filter(({ place }) => place === index + 1));
  });
  return { run, inGroup };
}

const texts = [...new Set(turns.flat().map(({ text }) => text))];
const runners = new Map(texts.map((text, index) => [text, runnerOf(text, index)]));
for (const statement of turns.flat()) Object.assign(statement, runners.get(statement.text));

function ownItem(item, { battleId, version, playerId, tokenHash }) {
  if (item.version) {
    const answer = item.parts.answer && { ...item.parts.answer, source_id: battleId, player_id: playerId };
    return { ...item, id: battleId, version, parts: { ...item.parts, answer } };
  }
  return item.tokenHash ? { ...item, tokenHash } : { ...item, playerId };
}

async function play(player) {
  if (player.next === turns.length) await start(player);
  for (const { text, item, values, run, inGroup } of turns[player.next++]) {
    const [row] = await (item
      ? inGroup(ownItem(item, player))
      : run(values.map((value) => (value?.own ? player[value.own] : value))));
    if (!row) throw new Error(`No row came of ${text}`);
    if (item?.version) player.version = row.result;
  }
  return { turn: player.next };
}

const server = createServer((request, response) => {
  play(players[Number(request.url.slice(1))]).then(
    (reply) => response.end(JSON.stringify(reply)),
    (error) => response.writeHead(500).end(error.message),
  );
}).listen(0, '127.0.0.1', () => console.log(`ready at http://127.0.0.1:${server.address().port}`));
