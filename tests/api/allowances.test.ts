import { expect, test } from '@jest/globals';
import { COLORS } from '../../rules/mastermind/code.ts';
import { pick } from '../../rules/random.ts';
import { classOf } from '../support/classroom.ts';
import { seedSubject } from '../support/one-question.ts';
import { seededRandom } from '../support/seeded.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();

const ALLOWANCES = [
  'timeAllowance: STANDARD, speedBonus: true',
  'timeAllowance: DOUBLE, speedBonus: true',
  'timeAllowance: UNLIMITED, speedBonus: true',
  'timeAllowance: STANDARD, speedBonus: false',
];
const [NONE, DOUBLE, UNLIMITED, UNHURRIED] = ALLOWANCES;

const allow = ({ id, teacher }, { account }, allowance) =>
  ask(teacher, `mutation { updatePupil(classId: "${id}", playerId: "${account.id}", ${allowance}) { id } }`);

const sums = () => seedSubject(server, { kind: 'NUMBER', text: '2 + 2', rightAnswers: ['4'] });

/** Records a battle of one right answer. `speed` is the share of the whole bonus that it got. */
async function battle(pupil, subjectId, ms, meanwhile) {
  const { spell } = (await pupil.startBattle({ subjectIds: [subjectId] })).scroll;
  await meanwhile?.();
  await pupil.think(ms);
  await pupil.play({ cast: { text: '4' } });
  await pupil.play('GIVE_UP');
  const { id, points } = await pupil.recordScore();
  expect(points).toBe(pupil.battle.score);
  return { game: 'BATTLE', id, points, speed: 4 * (points / (10 * (spell.damage + spell.bonusDamage)) - 1) };
}

async function mastermind(pupil, ms) {
  const { id: gameId } = await pupil.send('startMastermind', { colors: COLORS.slice(0, 4) });
  const [{ secret }] = await server.db.query('SELECT secret FROM mastermind_games WHERE id = $1', [gameId]);
  server.clock.advance(ms);
  await pupil.send('guessMastermind', { gameId, row: 0, guess: secret });
  const { id, points } = await pupil.send('recordScore', { game: 'MASTERMIND', id: gameId });
  return { game: 'MASTERMIND', id, points, speed: (points % 100) / 100 };
}

test('an allowance makes up for slowness as the points are earned, in a battle under way too', async () => {
  const [group, subjectId] = [await classOf(server, { pupils: 1 }), await sums()];
  const [pupil] = group.pupils;
  for (const [allowance, inBattle, inMastermind] of [
    [NONE, [0.49, 0.51], [0, 0]],
    [UNHURRIED, [0.82, 0.98], [0.19, 0.87]],
    [DOUBLE, [0.74, 0.76], [0.33, 0.33]],
    [UNLIMITED, [0.82, 0.98], [0.19, 0.87]],
  ]) {
    const { speed: first } = await battle(pupil, subjectId, 90_000, () => allow(group, pupil, allowance));
    const { speed: second } = await battle(pupil, subjectId, 90_000);
    const { speed: third } = await mastermind(pupil, 400_000);
    for (const [speed, [least, most]] of [
      [first, inBattle],
      [second, inBattle],
      [third, inMastermind],
    ]) {
      expect(speed).toBeGreaterThanOrEqual(least);
      expect(speed).toBeLessThanOrEqual(most);
    }
  }
});

test('no board differs from another over a score, or changes when allowances do', async () => {
  const random = seededRandom('pairs');
  const [one, other] = [await classOf(server, { pupils: 3 }), await classOf(server, { pupils: 2 })];
  const [onlooker, inBoth] = one.pupils;
  for (const pupil of [onlooker, inBoth])
    await ask(pupil, `mutation { joinClass(code: "${other.code}") { id } }`);
  const pupils = [...one.pupils, ...other.pupils];
  other.pupils.push(onlooker, inBoth);
  async function dealAllowances() {
    for (const group of [one, other])
      for (const pupil of group.pupils) await allow(group, pupil, pick(ALLOWANCES, random));
  }

  const [subjectId, earned] = [await sums(), []];
  await server.db.query('DELETE FROM scores');
  for (let round = 0; round < 2; round++) {
    await dealAllowances();
    for (const pupil of pupils)
      earned.push(
        await battle(pupil, subjectId, Math.floor(random() * 20_000)),
        await mastermind(pupil, Math.floor(random() * 290_000)),
      );
  }
  async function everyPage() {
    const pages = [];
    for (const { game, id } of earned) {
      const page = `game: ${game}, around: ${id}, period: ${Number(id) % 3 ? 'ALL_TIME' : 'TODAY'}) { scores { id place points } }`;
      const boards = `school: ranking(${page} one: classRanking(classId: "${one.id}", ${page} other: classRanking(classId: "${other.id}", ${page}`;
      pages.push(...Object.values(await onlooker.graphql(`{ ${boards} }`)));
    }
    return pages;
  }

  const before = await everyPage();
  const shown = new Set(before.flatMap(({ scores }) => scores.map(({ id, points }) => `${id}: ${points}`)));
  expect(shown).toEqual(new Set(earned.map(({ id, points }) => `${id}: ${points}`)));
  await dealAllowances();
  expect(await everyPage()).toEqual(before);
  for (const group of [one, other]) for (const pupil of group.pupils) await allow(group, pupil, NONE);
  expect(await everyPage()).toEqual(before);
});
