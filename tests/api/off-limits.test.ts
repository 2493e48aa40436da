import { describe, expect, test } from '@jest/globals';
import { classOf, teacherOf } from '../support/classroom.ts';
import { assign, startAssigned } from '../support/lessons.ts';
import { seedSubject } from '../support/one-question.ts';
import { failureOf, playerInBattle, TestPlayer } from '../support/player.ts';
import { postgresTest, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const reasonOf = async (call) => (await failureOf(call)).reason;
const question = (name) => ({
  kind: 'SINGLE_CHOICE',
  text: `Question ${name}`,
  rightAnswers: [`Key ${name}`],
  wrongAnswers: ['No', 'Never', 'Not'],
});
const subjectOf = (...names) => seedSubject(server, ...names.map(question));
const reviewOf = async (player, id) =>
  (
    await player.graphql(
      'query ($id: ID!) { battleReview(battleId: $id) { misses { questionText } withheld canRematch } }',
      { id },
    )
  ).battleReview;
const rematchOf = async (player, id) =>
  player.send(
    'battle',
    (await player.graphql('mutation ($id: ID!) { startRematch(battleId: $id) { id } }', { id })).startRematch,
  );

async function newPlayer() {
  const player = new TestPlayer(server);
  await player.register();
  return player;
}

/** Passes the open question and some more, and gives their texts. */
async function passMany(player, count) {
  const texts = [];
  while (texts.length < count) {
    if (!player.battle.scroll) await player.openSpell();
    texts.push(player.battle.scroll.text);
    await player.play('PASS');
  }
  return texts;
}

describe('a question that is open in one battle', () => {
  test('is asked by no other, nor is its copy in another subject, until it closes', async () => {
    const subjectIds = [await subjectOf('a', 'b'), await subjectOf('a', 'b')];
    const tower = await playerInBattle(server, { subjectIds });
    const open = tower.battle.scroll.text;
    const practice = tower.anotherTab();
    const seen = [];
    for (let restart = 0; restart < 3; restart++) {
      await practice.startBattle({ kind: 'PRACTICE', subjectIds });
      seen.push(...(await passMany(practice, 4)));
      await practice.play('GIVE_UP');
    }
    expect(seen).not.toContain(open);
    await tower.answerRight();
    await practice.startBattle({ kind: 'PRACTICE', subjectIds });
    expect(await passMany(practice, 4)).toContain(open);
  });

  test('is not asked by another once it has been reworded', async () => {
    const subjectIds = [await subjectOf('a')];
    const tower = await playerInBattle(server, { subjectIds });
    await server.db.query(`UPDATE questions SET text = 'Reworded' WHERE subject_id = $1`, subjectIds);
    expect(await reasonOf(tower.startBattle({ kind: 'PRACTICE', subjectIds }))).toBe('OPEN_ELSEWHERE');
  });

  test('does not hold back others that only share its wording', async () => {
    const subjectIds = [await seedSubject(server, question('a'), { ...question('b'), text: 'Question a' })];
    const tower = await playerInBattle(server, { subjectIds });
    expect((await tower.startBattle({ kind: 'PRACTICE', subjectIds })).scroll.text).toBe('Question a');
  });

  test('leaves the spellbook that another was already holding', async () => {
    const [a, b] = [await subjectOf('a'), await subjectOf('b')];
    const practice = await newPlayer();
    await practice.startBattle({ kind: 'PRACTICE', subjectIds: [a, b] });
    const [passed] = await passMany(practice, 1);
    await practice.anotherTab().startBattle({ subjectIds: [passed === 'Question a' ? b : a] });
    expect(await reasonOf(practice.openSpell())).toBe('STALE_TURN');
    practice.battle = await practice.send('battle', { kind: 'PRACTICE' });
    expect(await passMany(practice, 2)).toEqual([passed, passed]);
  });

  test('that is the only one of its subject waits, and no earlier result shows its key', async () => {
    const subjectIds = [await subjectOf('a')];
    const practice = await newPlayer();
    const { id: finishedId } = await practice.startBattle({ kind: 'PRACTICE', subjectIds });
    await practice.answerRight();
    await practice.openSpell();
    const lastTurn = practice.battle.turn;
    await server.db.query('UPDATE battles SET health = 1 WHERE id = $1', [finishedId]);
    await practice.play('PASS');
    const { turn } = await practice.startBattle({ kind: 'PRACTICE', subjectIds });
    await practice.play('PASS');
    const repeat = (battleId, at) =>
      practice.send('playBattle', { battleId, turn: at, action: { command: 'PASS' } });
    const routes = [
      () => practice.send('battle', { id: finishedId }),
      () => practice.send('saveBattle', { battleId: finishedId }),
      () => repeat(finishedId, lastTurn),
      () => practice.send('battle', { kind: 'PRACTICE' }),
      () => practice.graphql('{ myData }'),
      () => practice.graphql(`{ battleReview(battleId: "${finishedId}") { misses { rightAnswers } } }`),
      () => repeat(practice.battle.id, turn).catch(({ extensions }) => extensions),
      () => practice.save(),
      () => practice.startBattle({ kind: 'PRACTICE' }),
    ];
    async function keysShown() {
      const shown = [];
      for (const route of routes) shown.push(JSON.stringify(await route()).includes('Key a'));
      return shown;
    }
    expect(await keysShown()).toEqual(routes.map(() => true));

    const tower = practice.anotherTab();
    await tower.startBattle({ subjectIds });
    expect(await keysShown()).toEqual(routes.map(() => false));
    expect(await reasonOf(practice.openSpell())).toBe('OPEN_ELSEWHERE');
    expect(await reasonOf(rematchOf(practice, finishedId))).toBe('NO_QUESTIONS');

    await tower.answerRight();
    expect((await practice.openSpell()).battle.scroll.text).toBe('Question a');
  });

  test.each(['PASS', 'REMOVE_OPTION'])(
    'and in another, as older data may have it, tells nothing to %s',
    async (command) => {
      const tower = await playerInBattle(server, { subjectIds: [await subjectOf('a')] });
      const practice = tower.anotherTab();
      await practice.startBattle({ kind: 'PRACTICE', subjectIds: [await subjectOf('b')] });
      await server.db.query(
        'UPDATE battles SET off_limits = NULL, scroll = (SELECT scroll FROM battles WHERE id = $1) WHERE id IN ($1, $2)',
        [tower.battle.id, practice.battle.id],
      );
      expect(await reasonOf(practice.play(command))).toBe('STALE_TURN');
      expect(await practice.startBattle({ kind: 'PRACTICE' })).toMatchObject({
        scroll: null,
        health: 100,
        mana: 50,
      });
      expect((await tower.answerRight()).battle.lastResult.verdict).toBe('RIGHT');
    },
  );

  test('is opened by only one of two tabs that race for it', async () => {
    const subjectIds = [await subjectOf('a')];
    const tower = await playerInBattle(server, { subjectIds });
    await tower.answerRight();
    const practice = tower.anotherTab();
    await practice.startBattle({ kind: 'PRACTICE', subjectIds });
    await practice.answerRight();
    for (let race = 0; race < 6; race++) {
      const tabs = race % 2 ? [tower, practice] : [practice, tower];
      for (const tab of tabs) tab.battle = await tab.send('battle', { id: tab.battle.id });
      const outcomes = await Promise.allSettled(tabs.map((tab) => tab.openSpell()));
      expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
      await tabs[outcomes.findIndex(({ status }) => status === 'fulfilled')].answerRight();
    }
  });
});

describe("a teacher's own subject", () => {
  async function lesson() {
    const group = await classOf(server, { pupils: 1 });
    const subjectId = await subjectOf('w', 'x', 'y', 'z');
    await server.db.query('UPDATE subjects SET owner_id = $2, in_free_play = true WHERE id = $1', [
      subjectId,
      group.teacher.account.id,
    ]);
    return { group, subjectId, pupil: group.pupils[0] };
  }
  const byTeacher = ({ teacher }, field) => teacher.graphql(`mutation { ${field} }`);
  const remove = ({ group, pupil }) =>
    byTeacher(group, `removePupil(classId: "${group.id}", playerId: "${pupil.account.id}") { id }`);
  const deleteClass = ({ group }) => byTeacher(group, `deleteClass(id: "${group.id}")`);
  const hide = ({ subjectId }) =>
    server.db.query('UPDATE subjects SET in_free_play = false WHERE id = $1', [subjectId]);

  test.each([
    ['the pupil is removed', remove],
    ['the class is deleted', deleteClass],
    ['the assignment is deleted', ({ group }, id) => byTeacher(group, `deleteAssignment(id: "${id}")`)],
  ])('is out of reach in an assignment once %s, and the answers stay', async (_what, happen) => {
    const world = await lesson();
    const { group, pupil, subjectId } = world;
    await hide(world);
    const { id } = await assign(server, group, { subjectIds: [subjectId] });
    const { id: battleId } = await startAssigned(pupil, id);
    await pupil.answerRight();
    await pupil.answerWrong();
    await happen(world, id);

    expect(await reasonOf(startAssigned(pupil, id))).toBe('NOT_FOUND');
    expect(await reasonOf(pupil.openSpell())).toBe('STALE_TURN');
    pupil.battle = await pupil.send('battle', { id: battleId });
    expect(pupil.battle).toMatchObject({ outcome: 'LOST', scroll: null, spellbook: [] });
    expect(await reviewOf(pupil, battleId)).toMatchObject({ misses: [expect.anything()], canRematch: false });
    expect(await reasonOf(rematchOf(pupil, battleId))).toBe('NO_QUESTIONS');
    expect(await server.db.query('SELECT FROM answers WHERE source_id = $1', [battleId])).toHaveLength(2);
    expect((await pupil.recordScore()).points).toBeGreaterThan(0);
  });

  test('is in reach of a rematch while it is assigned, and no longer', async () => {
    const world = await lesson();
    const { group, pupil, subjectId } = world;
    await hide(world);
    await startAssigned(pupil, (await assign(server, group, { subjectIds: [subjectId] })).id);
    await pupil.answerWrong();
    await pupil.play('GIVE_UP');
    const { id, scroll } = await rematchOf(pupil, pupil.battle.id);
    expect(scroll.text).toMatch(/^Question/);
    await remove(world);
    expect(await pupil.send('battle', { id })).toMatchObject({ outcome: 'LOST', scroll: null });
  });

  test.each([
    ['the pupil is removed', remove],
    ['it is hidden', hide],
    [
      'the class changes hands',
      async ({ group }) =>
        server.db.query('UPDATE classes SET teacher_id = $2 WHERE id = $1', [
          group.id,
          (await teacherOf(server)).account.id,
        ]),
    ],
  ])('leaves a free battle once %s, which goes on with its other subjects', async (_what, happen) => {
    const world = await lesson();
    const { pupil, subjectId } = world;
    await pupil.startBattle({ subjectIds: [subjectId, await subjectOf('shared')] });
    while (pupil.battle.scroll.text === 'Question shared') {
      await pupil.answerRight();
      await pupil.openSpell();
    }
    const { health } = pupil.battle;
    await happen(world);
    expect(await reasonOf(pupil.play('PASS'))).toBe('STALE_TURN');
    expect(await pupil.startBattle()).toMatchObject({ outcome: 'PLAYING', scroll: null, health });
    expect(await passMany(pupil, 3)).toEqual(Array(3).fill('Question shared'));
  });

  test('gives way to a new battle when it was the only one', async () => {
    const world = await lesson();
    const { id } = await world.pupil.startBattle({ subjectIds: [world.subjectId] });
    await remove(world);
    const next = await world.pupil.startBattle();
    expect(next.id).not.toBe(id);
    expect(next.scroll.text).not.toMatch(/^Question [w-z]$/);
  });

  test('is asked in full when its assignment is deleted and set again', async () => {
    const group = await classOf(server, { pupils: 1 });
    const [pupil] = group.pupils;
    const subjectIds = [await subjectOf('only')];
    const first = await assign(server, group, { subjectIds });
    const { id } = await startAssigned(pupil, first.id);
    await byTeacher(group, `deleteAssignment(id: "${first.id}")`);
    await pupil.save();
    const again = await assign(server, group, { subjectIds });
    expect((await startAssigned(pupil, again.id)).scroll.text).toBe('Question only');
    expect(await pupil.send('battle', { id })).toMatchObject({ outcome: 'LOST', scroll: null });
  });

  test('does not keep a pupil of two classes from being deleted', async () => {
    const [{ pupil }, other] = [await lesson(), await classOf(server)];
    await pupil.graphql(`mutation { joinClass(code: "${other.code}") { id } }`);
    await pupil.startBattle();
    await server.db.query('DELETE FROM players WHERE id = $1', [pupil.account.id]);
    expect(await server.db.query('SELECT FROM battles WHERE id = $1', [pupil.battle.id])).toEqual([]);
  });

  postgresTest('is out of reach of a battle that starts just as the pupil is removed', async () => {
    for (let race = 0; race < 5; race++) {
      const world = await lesson();
      const { group, pupil, subjectId } = world;
      const { id } = await assign(server, group, { subjectIds: [subjectId] });
      await Promise.allSettled([startAssigned(pupil, id), remove(world)]);
      expect(
        await server.db.query(
          `SELECT FROM battles WHERE player_id = $1 AND outcome = 'PLAYING' AND off_limits IS NOT NULL`,
          [pupil.account.id],
        ),
      ).toEqual([]);
    }
  });
});

test('a hidden subject of the shared bank can be tried by a teacher who names it, and by no pupil', async () => {
  const subjectIds = [await subjectOf('exam')];
  await server.db.query('UPDATE subjects SET in_free_play = false WHERE id = $1', subjectIds);
  const { teacher, pupils } = await classOf(server, { pupils: 1 });
  expect(await reasonOf(pupils[0].startBattle({ subjectIds }))).toBe('UNKNOWN_SUBJECT');
  await teacher.startBattle({ subjectIds });
  expect(teacher.battle.scroll.text).toBe('Question exam');
});
