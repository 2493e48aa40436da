import { expect, test } from '@jest/globals';
import { applyContentMigrations } from '../../api/features/content-migrations/apply.ts';
import { readHistory } from '../../api/features/content-migrations/ledger.ts';
import { revertContentMigration } from '../../api/features/content-migrations/revert.ts';
import { keyValue } from '../../rules/questions/numbers.ts';
import { QUESTION_KINDS } from '../../rules/questions/question.ts';
import { adminOf } from '../support/admin.ts';
import { playerInBattle } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const MORE_KINDS = '20270101000100-starter-kinds';

const server = useTestServer();
const idOf = async (key) => (await server.db.query('SELECT id FROM subjects WHERE key = $1', [key]))[0].id;
const apply = () => applyContentMigrations(server, null);

async function backToChoices() {
  while ((await readHistory(server.db.manager)).some(({ name }) => name === MORE_KINDS))
    await revertContentMigration(server.db);
}

test('every kind in the starter bank is dealt in a battle, and is marked both ways', async () => {
  const player = await playerInBattle(server);
  const left = new Set(
    QUESTION_KINDS.filter((kind) => kind !== 'MULTIPLE_CHOICE').flatMap((kind) => [
      `${kind} RIGHT`,
      `${kind} WRONG`,
    ]),
  );
  for (let asked = 0; asked < 400 && left.size > 0; asked++) {
    if (player.battle.outcome !== 'PLAYING') await player.startBattle();
    if (!player.battle.scroll) await player.openSpell();
    const { kind } = player.battle.scroll;
    const isRight = left.has(`${kind} RIGHT`) || !left.has(`${kind} WRONG`);
    const { verdict } = (await player.play(await player.castOf(isRight))).battle.lastResult;
    expect(verdict).toBe(isRight ? 'RIGHT' : 'WRONG');
    left.delete(`${kind} ${verdict}`);
  }
  expect([...left]).toEqual([]);
});

test('the other kinds go to the starter subjects that a school has kept, as it has them', async () => {
  await backToChoices();
  const admin = await adminOf(server);
  const change = async (key, fields) =>
    ask(admin, `mutation { updateSubject(id: "${await idOf(key)}", ${fields}) { id } }`);
  await change('ca/history', 'name: "Socials"');
  await change('ca/maths', 'language: "en-GB"');
  await ask(admin, `mutation { deleteSubject(id: "${await idOf('ca/science')}") }`);
  await server.db.query(`
    DELETE FROM questions WHERE key LIKE 'ca/geography/%' AND key <> 'ca/geography/easy-01';
    UPDATE questions SET key = NULL WHERE key = 'ca/geography/easy-01';
    DELETE FROM questions WHERE key = 'ca/language/easy-01'`);

  expect(await apply()).toContain(MORE_KINDS);
  expect(
    await server.db.query(`
      SELECT name, questions.language, count(*) FILTER (WHERE kind <> 'SINGLE_CHOICE')::int AS added
      FROM subjects LEFT JOIN questions ON subject_id = subjects.id
      WHERE subjects.key LIKE 'ca/%' GROUP BY 1, 2 ORDER BY 1`),
  ).toEqual([
    { name: 'Geografia', language: 'ca', added: 0 },
    { name: 'Llengua', language: 'ca', added: 12 },
    { name: 'Matemàtiques', language: 'en-GB', added: 12 },
    { name: 'Socials', language: 'ca', added: 12 },
    { name: 'Tecnologia', language: 'ca', added: 12 },
  ]);
});

test('a number keeps its value in a subject that has changed language', async () => {
  await backToChoices();
  await server.db.query(`UPDATE subjects SET language = 'en' WHERE key = 'es/technology'`);
  await apply();
  const [{ body }] = await server.db.query(`SELECT body FROM questions WHERE key = 'es/technology/easy-14'`);
  expect(body.rightAnswers.map(keyValue)).toEqual([4.5]);
});

test('a school with no starter subject, even in its ledger, gets nothing and has nothing left pending', async () => {
  await backToChoices();
  await server.db.query(
    `DELETE FROM questions; DELETE FROM subjects; UPDATE content_migrations SET changes = '[]'`,
  );
  expect(await apply()).toContain(MORE_KINDS);
  expect(await server.db.query('SELECT id FROM questions')).toEqual([]);
  expect(await apply()).toEqual([]);
});
