import { describe, expect, jest, test } from '@jest/globals';
import { changeBattle } from '../../api/features/battle/change-battle.ts';
import { saveStep } from '../../api/features/battle/write-battle.ts';
import { atMost } from '../../api/platform/at-most.ts';
import { RUNS_BEFORE_COMPILING } from '../../api/platform/graphql/executor.ts';
import { resolve } from '../../rules/battle/resolve.ts';
import { dump } from '../support/database.ts';
import { OPERATIONS } from '../support/operations.ts';
import { playerInBattle } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();

async function statementsOf(work) {
  const logged = jest.spyOn(server.db.logger, 'logQuery');
  await work();
  const statements = logged.mock.calls.map(([text]) => text);
  logged.mockRestore();
  return statements;
}

describe('a turn', () => {
  test('is the login, a read and a write, and one more statement when a question ends', async () => {
    const player = await playerInBattle(server);
    const cast = await player.castOf(true);
    const saving = await statementsOf(() => player.think(1_000));
    expect(saving).toHaveLength(3);
    expect(saving[2]).not.toMatch(/spellbook|asked_ids|last_result|last_step|settings|INSERT/);
    expect(await statementsOf(() => player.play(cast))).toHaveLength(4);
    expect(await statementsOf(() => player.openSpell())).toHaveLength(3);
  });

  test('that is overtaken writes to no table, and is played again on what it finds', async () => {
    const { account, battle } = await playerInBattle(server);
    const manas = [];
    let before;
    await changeBattle(server.db, account.id, battle.id, async (manager, stored) => {
      manas.push(stored.state.mana);
      if (before) expect(await dump({ ...server.db, query: (text) => manager.query(text) })).toEqual(before);
      else {
        await server.db.query('UPDATE battles SET mana = 7 WHERE id = $1', [battle.id]);
        before = await dump(server.db);
      }
      const now = server.clock.now();
      await saveStep(
        manager,
        stored,
        resolve(stored.state, { type: 'PASS' }, now, () => 0.5),
        now,
      );
    });
    expect(manas).toEqual([50, 7]);
    expect(
      await server.db.query(
        'SELECT mana, verdict FROM battles JOIN answers ON battle_id = id WHERE id = $1',
        [battle.id],
      ),
    ).toEqual([{ mana: 7, verdict: 'PASSED' }]);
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

test('queued tasks start in order and never exceed their limit, though some fail', async () => {
  const inTurn = atMost(2);
  const started = [];
  let running = 0;
  const task = (number) => async () => {
    started.push([number, ++running]);
    await new Promise(setImmediate);
    running--;
    if (number < 3) throw new Error('Failed');
  };
  await Promise.allSettled([1, 2, 3, 4].map((number) => inTurn(task(number))));
  expect(started.join(' ')).toBe('1,1 2,2 3,2 4,2');
});
