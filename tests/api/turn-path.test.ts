import { describe, expect, jest, test } from '@jest/globals';
import { parse } from 'graphql';
import { changeBattle } from '../../api/features/battle/change-battle.ts';
import { readOwnBattle } from '../../api/features/battle/read-battle.ts';
import { Overtaken, saveStep } from '../../api/features/battle/write-battle.ts';
import { runPrepared } from '../../api/platform/database/prepared.ts';
import { hasOwnWords, RUNS_BEFORE_COMPILING } from '../../api/platform/graphql/compiler.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import {
  PlayBattleDocument,
  SaveBattleDocument,
  StartBattleDocument,
} from '../../game/net/generated/operations.ts';
import { resolve } from '../../rules/battle/resolve.ts';
import { quietly } from '../../rules/battle/step.ts';
import { dump } from '../support/database.ts';
import { OPERATIONS } from '../support/operations.ts';
import { failureOf, playerInBattle } from '../support/player.ts';
import { postgresTest, useTestServer } from '../support/suite.ts';

const server = useTestServer();

async function statementsOf(work) {
  const logged = jest.spyOn(server.db.logger, 'logQuery');
  await work();
  const statements = logged.mock.calls.map(([text, values]) => ({ text, values }));
  logged.mockRestore();
  return statements;
}

const reasonOf = async (call) => (await failureOf(call)).reason;

const byHand = (player, change) =>
  server.db.query(`UPDATE battles SET ${change} WHERE id = $1`, [player.battle.id]);

const services = () => ({ db: server.db, clock: server.clock, entropy: systemEntropy });

const verdictsOf = async ({ battle }) =>
  (await server.db.query('SELECT verdict FROM answers WHERE source_id = $1', [battle.id])).map(
    ({ verdict }) => verdict,
  );

describe('a turn', () => {
  test('is the login and a write, and the next cards when a question ends', async () => {
    const player = await playerInBattle(server);
    await player.answerRight();
    expect(await statementsOf(() => player.openSpell())).toHaveLength(2);
    const cast = await player.castOf(true);
    const saving = await statementsOf(() => player.think(1_000));
    expect(saving).toHaveLength(2);
    expect(saving[1].values[0]).not.toMatch(/spellbook|asked_ids|last_result|last_step|settings/);
    expect(await statementsOf(() => player.play(cast))).toHaveLength(3);
  });

  test('is played on the stored battle, and not on the one remembered', async () => {
    const player = await playerInBattle(server);
    await player.save();
    await byHand(player, 'mana = 0');
    expect(await reasonOf(player.play({ command: 'ADD_TIME' }))).toBe('NOT_ENOUGH_MANA');
    await player.save();
    await byHand(player, 'mana = 50');
    await player.play({ command: 'ADD_TIME' });
    await player.answerRight();
    // A save between questions writes nothing, so it cannot learn from its write that the battle has changed.
    await byHand(player, 'health = 3');
    await player.save();
    expect(player.battle.health).toBe(3);
  });

  test('is refused once the login has ended, though the battle is remembered', async () => {
    const player = await playerInBattle(server);
    await player.save();
    await server.db.query('DELETE FROM logins WHERE player_id = $1', [player.account.id]);
    expect(await reasonOf(player.save())).toBe('SIGN_IN_NEEDED');
  });

  test('that is overtaken writes to no table, and is played again on what it finds', async () => {
    const player = await playerInBattle(server);
    const manas = [];
    let before;
    await changeBattle(services(), player.account.id, player.battle.id, async ({ state }, now, manager) => {
      manas.push(state.mana);
      if (before) expect(await dump({ ...server.db, query: (text) => manager.query(text) })).toEqual(before);
      else {
        await byHand(player, 'mana = 7');
        before = await dump(server.db);
      }
      return { step: resolve(state, { type: 'PASS' }, now, () => 0.5) };
    });
    expect(manas).toEqual([50, 7]);
    expect(await player.send('battle')).toMatchObject({ mana: 7 });
    expect(await verdictsOf(player)).toEqual(['PASSED']);
  });

  test('shares its write with those that come with it, and none suffers for the fault of another', async () => {
    const players = [
      await playerInBattle(server),
      await playerInBattle(server),
      await playerInBattle(server),
    ];
    const save = ({ account, battle }, mana) =>
      changeBattle(services(), account.id, battle.id, ({ state }) => ({ step: quietly({ ...state, mana }) }));
    const stored = async () =>
      (await Promise.all(players.map((player) => player.send('battle')))).map(({ mana }) => mana);
    for (const player of players) await save(player, 0);
    const statements = await statementsOf(() =>
      Promise.all(players.map((player, place) => save(player, place + 1))),
    );
    expect(statements).toHaveLength(1);
    expect(await stored()).toEqual([1, 2, 3]);

    const outcomes = await Promise.allSettled(
      [7, 2 ** 40, 9].map((mana, place) => save(players[place], mana)),
    );
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await stored()).toEqual([7, 2, 9]);
  });

  postgresTest.each([
    ['battle', 'battles WHERE id = $1'],
    ['player', 'players WHERE id = (SELECT player_id FROM battles WHERE id = $1)'],
    ['question', 'questions WHERE id = (SELECT open_question_id FROM battles WHERE id = $1)'],
  ])('whose %s is locked waits alone', async (_, rows) => {
    const [held, free] = [await playerInBattle(server), await playerInBattle(server)];
    let waiting;
    await server.db.transaction(async (manager) => {
      await manager.query(`SELECT FROM ${rows} FOR UPDATE`, [held.battle.id]);
      const writeOf = async ({ account, battle }, action) => {
        const stored = await readOwnBattle(server.db.manager, account.id, battle.id);
        const now = server.clock.now();
        return () =>
          saveStep(
            server.db.manager,
            stored,
            resolve(stored.state, action, now, () => 0.5),
            now,
          );
      };
      const writes = [await writeOf(held, { type: 'PASS' }), await writeOf(free, { type: 'PAUSE' })];
      expect(await Promise.allSettled(writes.map((write) => write()))).toMatchObject([
        { reason: expect.any(Overtaken) },
        { status: 'fulfilled' },
      ]);
      waiting = held.play({ command: 'PASS' });
      expect(await verdictsOf(held)).toEqual([]);
    });
    await waiting;
    expect(await verdictsOf(held)).toEqual(['PASSED']);
  });

  test('probes the answers and schedules by index, though they were analysed while few', async () => {
    const players = await Promise.all(Array.from({ length: 26 }, () => playerInBattle(server)));
    await server.db.query('DELETE FROM answers; DELETE FROM memories');
    for (const player of players) for (let count = 0; count < 2; count++) await player.answerRight();
    for (const table of ['answers', 'memories']) await server.db.query(`VACUUM FULL ANALYZE ${table}`);
    await byHand(players[0], 'turn = turn');
    const statements = await statementsOf(() => players[0].answerRight());
    const plans = [];
    for (const { text, values = [] } of statements) {
      const rows = await runPrepared(server.db.manager, `EXPLAIN ${text}`, values);
      plans.push(...rows.map((row) => row['QUERY PLAN']));
    }
    expect(plans.join('\n')).toMatch(/Index.* on memories/);
    expect(plans.filter((line) => /Seq Scan on (answers|memories)/.test(line))).toEqual([]);
  });

  test("keeps its variables' defaults once its operation is compiled", async () => {
    const player = await playerInBattle(server);
    const query =
      'mutation ($kind: BattleKind! = PRACTICE) { startBattle(locale: EN, kind: $kind) { kind } }';
    for (let run = 0; run <= RUNS_BEFORE_COMPILING; run++)
      expect(await player.graphql(query)).toEqual({ startBattle: { kind: 'PRACTICE' } });
  });

  test('is sent by the game with no alias or string, which would keep it from being compiled', () => {
    for (const document of [StartBattleDocument, PlayBattleDocument, SaveBattleDocument])
      expect(hasOwnWords(parse(String(document)))).toBe(false);
  });

  test('gets the same replies and errors once its operation is compiled', async () => {
    const player = await playerInBattle(server);
    const { id: battleId, turn } = player.battle;
    const action = await player.castOf(true);
    const query = `${OPERATIONS.playBattle} # a text that the server has not seen`;
    async function send([cookie, variables]) {
      const response = await fetch(`${server.url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', cookie },
        body: JSON.stringify({ query, variables: { battleId, turn, action, ...variables } }),
      });
      return [response.status, await response.text()];
    }
    const requests = [
      [player.cookie, {}],
      [player.cookie, { turn: 99 }],
      [player.cookie, { turn: 'one' }],
      [player.cookie, { action: { command: 'PASS', openSpell: 'a' } }],
      [player.cookie, { battleId: 'nonsense' }],
      ['', {}],
    ];
    const repliesTo = async (list) =>
      list.length > 0 ? [await send(list[0]), ...(await repliesTo(list.slice(1)))] : [];
    const interpreted = await repliesTo(requests);
    expect(interpreted.map(([, text]) => text.includes('"errors"'))).toEqual([false, ...Array(5).fill(true)]);
    await repliesTo(Array(RUNS_BEFORE_COMPILING).fill(requests[0]));
    expect(await repliesTo(requests)).toEqual(interpreted);
  });
});
