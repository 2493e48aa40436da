import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { playerInBattle, TestPlayer } from '../support/player.ts';
import { skipAhead } from '../support/skip-ahead.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

// These tests remove options and read a key of one line. kinds.test.ts plays the other kinds.
const server = useTestServer({ onlyChoices: true });
const answersOf = ({ battle }) =>
  server.db.query('SELECT * FROM answers WHERE source_id = $1 ORDER BY number', [battle.id]);
const rowsOf = (table, { battle }, order = '1') =>
  server.db.query(`SELECT * FROM ${table} WHERE battle_id = $1 ORDER BY ${order}`, [battle.id]);
const battleRow = async ({ battle }) =>
  (await server.db.query('SELECT * FROM battles WHERE id = $1', [battle.id]))[0];
const openQuestion = async (player) =>
  (
    await server.db.query('SELECT * FROM questions WHERE id = $1', [
      (await battleRow(player)).open_question_id,
    ])
  )[0];

async function winAPotion(player) {
  while (!player.battle.inventory.some(({ kind }) => kind === 'HEALTH_POTION')) await player.answerRight();
  return player.battle.inventory[0];
}

describe('starting', () => {
  test("opens a scroll at once, on the subjects of the locale's language", async () => {
    const player = await playerInBattle(server, { locale: 'CA' });
    expect(player.battle).toMatchObject({
      ...{ outcome: 'PLAYING', level: 'MEDIUM', health: 100, mana: 50, score: 0, bankedMs: 0, spellbook: [] },
      monster: { name: 'Llibre Voraç', number: 1 },
      scroll: { remainingMs: 180_000, paused: false, spell: { language: 'ca' } },
    });
    expect((await battleRow(player)).subjects.map(({ language }) => language)).toEqual(Array(6).fill('ca'));
  });

  test('a chosen subject plays in any locale, and is used up before a question repeats', async () => {
    const [subject] = await server.db.query(
      `SELECT s.id, count(*)::int AS size FROM subjects s JOIN questions ON subject_id = s.id WHERE s.key = 'es/maths' GROUP BY s.id`,
    );
    const player = await playerInBattle(server, { subjectIds: [subject.id] });
    await skipAhead(server.db, player.battle.id, { health: 9_999 });
    for (let count = 0; count <= subject.size; count++) await player.answerRight();
    const asked = (await answersOf(player)).map((row) => row.question_id);
    const own = await server.db.query('SELECT id FROM questions WHERE subject_id = $1', [subject.id]);
    expect(asked.slice(0, -1).sort()).toEqual(own.map(({ id }) => id).sort());
    expect(asked.at(-1)).not.toBe(asked.at(-2));
  });

  test('bad input starts nothing, and a double click starts one battle', async () => {
    const player = new TestPlayer(server);
    await player.register();
    for (const [input, field] of [
      [{ subjectIds: [] }, 'subjectIds'],
      [{ subjectIds: ['nonsense'] }, 'subjectIds'],
      [{ clientId: '\0' }, 'clientId'],
    ])
      expect(await refusalOf(server, () => player.startBattle(input))).toMatchObject({
        code: 'BAD_USER_INPUT',
        field,
      });
    const [one, other] = await Promise.all([player.startBattle(), player.startBattle()]);
    expect(one).toEqual(other);
  });
});

describe('a whole run', () => {
  test('is won through nine monsters, and the tables tell its story', async () => {
    const player = await playerInBattle(server);
    const events = [];
    while (player.battle.outcome === 'PLAYING') events.push(...(await player.answerRight()).events);
    expect(player.battle).toMatchObject({
      outcome: 'WON',
      health: 100,
      monstersBeaten: 9,
      scroll: null,
      spellbook: [],
    });
    expect(await player.send('battle')).toBeNull();
    expect(await player.send('battle', { id: player.battle.id })).toEqual(player.battle);

    const answers = await answersOf(player);
    expect(answers.length).toBeGreaterThanOrEqual(30);
    expect(answers.length).toBeLessThanOrEqual(40);
    expect(new Set(answers.map((row) => row.question_id)).size).toBe(answers.length);
    expect(answers.reduce((sum, { points }) => sum + points, 0)).toBe(player.battle.score);

    const named = (name) => events.filter(({ __typename }) => __typename === name);
    expect(await rowsOf('player_monsters', player, 'position')).toMatchObject(
      named('MonsterDefeated').map(({ monster }) => ({ monster_id: monster.id, health: 0, beaten: true })),
    );
    const held = (await rowsOf('inventory', player)).flatMap(({ kind, count }) => Array(count).fill(kind));
    expect(held.sort()).toEqual(
      named('ItemDropped')
        .map(({ kind }) => kind)
        .sort(),
    );
  });

  test('is lost at zero health, and the next one starts afresh', async () => {
    const player = await playerInBattle(server, { level: 'HARD' });
    while (player.battle.outcome === 'PLAYING') await player.answerWrong();
    const { id } = player.battle;
    expect(player.battle).toMatchObject({
      outcome: 'LOST',
      health: 0,
      score: 0,
      lastResult: { verdict: 'WRONG' },
    });
    expect(await refusalOf(server, () => player.play('PASS'))).toEqual({
      code: 'NOT_ALLOWED_NOW',
      reason: 'BATTLE_OVER',
    });
    expect(await player.startBattle()).toMatchObject({ health: 100, turn: 0 });
    expect(player.battle.id).not.toBe(id);
  });

  test('stores each kind of answer, and the state of the battle', async () => {
    const player = await playerInBattle(server);
    const first = await openQuestion(player);
    const { monster, scroll } = player.battle;
    await player.think(170_000);
    await player.answerRight();
    await player.openSpell();
    await player.play('PAUSE');
    await player.play('RESUME');
    await player.play('PASS');
    await player.openSpell();
    expect((await player.think(180_000)).events).toEqual([]);
    expect((await player.think(10_000)).events).toMatchObject([
      { verdict: 'TIMED_OUT' },
      { __typename: 'MageDamaged' },
    ]);
    await player.openSpell();
    await player.think(3_000);
    const { givenAnswers } = (await player.answerWrong()).events[0];
    await player.openSpell();
    await player.think(10_000);

    const answers = await answersOf(player);
    expect(answers).toMatchObject([
      {
        verdict: 'RIGHT',
        player_id: player.account.id,
        question_id: first.id,
        given: first.body.rightAnswers,
        took_ms: 170_000,
        after_pause: false,
      },
      { verdict: 'PASSED', given: [], after_pause: true },
      { verdict: 'TIMED_OUT', given: [], took_ms: 190_000 },
      { verdict: 'WRONG', given: givenAnswers, took_ms: 3_000 },
    ]);
    expect(await battleRow(player)).toMatchObject({
      ...{ player_id: player.account.id, score: answers[0].points, health: 76, mana: 50 },
      ...{
        time_left_ms: 170_000,
        time_banked_ms: 177_000,
        last_question_id: answers[3].question_id,
        last_answer_ms: 3_000,
      },
    });
    expect((await openQuestion(player)).text).toBe(player.battle.scroll.text);
    const health = monster.maxHealth - scroll.spell.damage - scroll.spell.bonusDamage;
    expect(await rowsOf('player_monsters', player)).toMatchObject([{ health, beaten: false }]);
  });
});

describe('trust', () => {
  test('until the turn ends, replies are the same whichever option is right', async () => {
    const player = await playerInBattle(server);
    const question = await openQuestion(player);
    const replies = async () => [
      await player.send('battle'),
      await player.startBattle(),
      await player.save(),
    ];
    const before = await replies();
    expect(JSON.stringify(before)).not.toContain(question.id);
    await server.db.query(
      `UPDATE battles SET scroll = jsonb_set(scroll, '{spell,card}', (scroll #> '{spell,card}') || $2::text::jsonb) WHERE id = $1`,
      [
        player.battle.id,
        JSON.stringify({
          body: { ...question.body, rightAnswers: [question.body.options[1]] },
          explanation: 'Secret.',
        }),
      ],
    );
    expect(await replies()).toEqual(before);
    const { events, battle } = await player.play('PASS');
    expect(events[0]).toMatchObject({ rightAnswers: [question.body.options[1]], explanation: 'Secret.' });
    expect(events[0]).toMatchObject(battle.lastResult);
  });

  test("another's battle looks like one that does not exist", async () => {
    const [owner, stranger] = [await playerInBattle(server), await playerInBattle(server)];
    for (const id of [owner.battle.id, randomUUID(), 'nonsense']) {
      stranger.battle = { id, turn: 0 };
      for (const call of [
        () => stranger.send('battle', { id }),
        () => stranger.play('GIVE_UP'),
        () => stranger.save(),
        () => stranger.recordScore(),
      ])
        expect(await refusalOf(server, call)).toEqual({ code: 'NOT_FOUND', reason: 'NOT_FOUND' });
    }
  });

  test('refused actions say why and change nothing', async () => {
    const player = await playerInBattle(server);
    await player.play('REMOVE_OPTION');
    await player.play('REMOVE_OPTION');
    server.clock.advance(2_000);
    for (const [action, failure] of [
      ['REMOVE_OPTION', { code: 'NOT_ALLOWED_NOW', reason: 'TOO_FEW_OPTIONS' }],
      [{ drink: 'nonsense' }, { code: 'NOT_ALLOWED_NOW', reason: 'NO_SUCH_POTION' }],
      [{ cast: { text: '42' } }, { code: 'BAD_USER_INPUT', field: 'optionIds' }],
      [
        { command: 'PASS', drink: 'x' },
        { code: 'BAD_USER_INPUT', field: 'action' },
      ],
      [{}, { code: 'BAD_USER_INPUT', field: 'action' }],
    ])
      expect(await refusalOf(server, () => player.play(action))).toMatchObject(failure);
  });

  test('a double click or a late retry applies once and gets the same reply', async () => {
    const player = await playerInBattle(server);
    const cast = await player.castOf(true);
    const [first, ...others] = await Promise.all([0, 0, 0, 0].map((turn) => player.play(cast, turn)));
    server.clock.advance(60_000);
    for (const reply of [...others, await player.play(cast, 0)]) expect(reply).toEqual(first);
    expect(await answersOf(player)).toHaveLength(1);
    expect(player.battle).toMatchObject({ turn: 1, streak: 1 });
  });

  test('of two different answers sent together, one counts; other turns are stale', async () => {
    const player = await playerInBattle(server);
    const casts = [await player.castOf(true), await player.castOf(false)];
    const results = await Promise.allSettled(casts.map((cast) => player.play(cast, 0)));
    expect(results.map(({ reason }) => reason?.extensions.code ?? 'ok').sort()).toEqual(['STALE_TURN', 'ok']);
    expect(await answersOf(player)).toHaveLength(1);
    await player.openSpell();
    for (const turn of [0, -1, 3])
      for (const cast of casts)
        expect(await refusalOf(server, () => player.play(cast, turn))).toMatchObject({
          reason: 'STALE_TURN',
        });
  });

  test('a potion clicked twice is drunk once', async () => {
    const player = await playerInBattle(server);
    const { itemId, count } = await winAPotion(player);
    for (let blows = 0; blows < 3; blows++) await player.answerWrong();
    const { turn, health } = player.battle;
    await Promise.all([turn, turn].map((same) => player.play({ drink: itemId }, same)));
    const battle = await player.send('battle');
    expect(battle.health).toBe(health + 20);
    expect(battle.inventory.find((stack) => stack.itemId === itemId)?.count ?? 0).toBe(count - 1);
  });

  test('a second tab takes over, and the first is told so until it takes back', async () => {
    const first = await playerInBattle(server);
    const second = first.anotherTab();
    server.clock.advance(4_000);
    expect((await second.startBattle()).scroll).toMatchObject({ paused: true, remainingMs: 176_000 });
    for (const call of [() => first.save(), () => first.play('PASS')])
      expect(await refusalOf(server, call)).toEqual({ code: 'STALE_TURN', reason: 'TAKEN_OVER' });
    await second.play('RESUME');
    await first.startBattle();
    expect(await refusalOf(server, () => second.save())).toMatchObject({ reason: 'TAKEN_OVER' });
    expect((await first.play('RESUME')).battle.scroll.paused).toBe(false);
  });
});

describe('coming back', () => {
  test('signing in the next day restores everything, less ten seconds', async () => {
    const player = await playerInBattle(server);
    await winAPotion(player);
    await player.answerWrong();
    await player.openSpell();
    await player.play('REMOVE_OPTION');
    await player.play('ADD_TIME');
    const { battle } = await player.think(25_000);
    server.clock.advance(86_400_000);

    const tomorrow = new TestPlayer(server);
    await tomorrow.login(player.account.name);
    const expected = {
      ...battle,
      scroll: { ...battle.scroll, remainingMs: 205_000, paused: true, interrupted: true },
    };
    expect(await tomorrow.send('battle')).toEqual(expected);
    expect(await tomorrow.startBattle({ locale: 'ES', level: 'EASY' })).toEqual({
      ...expected,
      turn: battle.turn + 1,
    });
    await tomorrow.play('RESUME');
    expect((await tomorrow.answerRight()).events[0]).toMatchObject({
      points: (battle.scroll.spell.damage + battle.scroll.spell.bonusDamage) * 5,
      interrupted: true,
    });
  });

  test('a cast that arrives late is a timeout', async () => {
    const player = await playerInBattle(server);
    await player.think(175_000);
    server.clock.advance(5_000);
    expect((await player.answerRight()).battle).toMatchObject({
      score: 0,
      health: 92,
      lastResult: { verdict: 'TIMED_OUT' },
    });
  });

  test('editing or deleting questions changes no open scroll and erases no history', async () => {
    const [{ id }] = await server.db.query(`SELECT id FROM subjects WHERE key = 'es/history'`);
    const player = await playerInBattle(server, { subjectIds: [id] });
    const { scroll } = player.battle;
    await server.db.query(`UPDATE questions SET text = 'Edited', body = '{}' WHERE subject_id = $1`, [id]);
    expect((await player.send('battle')).scroll).toEqual(scroll);
    await server.db.query('DELETE FROM questions WHERE subject_id = $1', [id]);
    await player.answerRight();
    await player.answerRight();
    expect(await answersOf(player)).toMatchObject([
      { question_text: scroll.text, verdict: 'RIGHT' },
      { verdict: 'RIGHT' },
    ]);
  });
});

test('a finished battle waits to be recorded, and no longer once it is', async () => {
  const player = await playerInBattle(server);
  expect(await player.send('unrecordedBattle')).toBeNull();
  await player.play('GIVE_UP');
  expect(await player.send('unrecordedBattle')).toEqual({ id: player.battle.id });
  await player.recordScore();
  expect(await player.send('unrecordedBattle')).toBeNull();
});
