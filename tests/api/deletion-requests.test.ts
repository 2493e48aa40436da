import { expect, test } from '@jest/globals';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { thinHistory } from '../../api/features/players/thin-history.ts';
import { adminOf } from '../support/admin.ts';
import { DAY_MS } from '../support/lessons.ts';
import { knowing, markedWork, marksOf, numbered, playWork } from '../support/marked-work.ts';
import { failureOf, PASSWORD } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();

async function markedPupil() {
  const work = await markedWork(server, { mode: 'ONCE_EACH', questions: numbered(2) });
  await playWork(work.pupils[0], work.id, knowing(1));
  return { work, pupil: work.pupils[0], id: work.pupils[0].account.id };
}

test('a pupil with marks asks, and an admin declines or deletes', async () => {
  const [{ work, pupil, id }, admin] = [await markedPupil(), await adminOf(server)];
  const request = (password = PASSWORD) =>
    ask(pupil, `mutation { requestDeletion(password: "${password}") { askedAt } }`);
  const waiting = () => ask(admin, '{ deletionRequests { playerId markedWorkCount classNames } }');
  const grant = () => ask(admin, `mutation { grantDeletion(playerId: "${id}") }`);
  expect(await failureOf(pupil.graphql(`mutation { deleteMyData(password: "${PASSWORD}") }`))).toMatchObject({
    reason: 'HAS_MARKS',
  });
  expect(await failureOf(request('not the one'))).toMatchObject({ reason: 'WRONG_CREDENTIALS' });

  const asked = await request();
  server.clock.advance(1_000);
  expect(await request()).toEqual(asked);
  expect(await waiting()).toEqual([{ playerId: id, markedWorkCount: 1, classNames: [work.group.name] }]);
  await admin.graphql(`mutation { declineDeletion(playerId: "${id}", reason: "After June.") }`);
  expect(await ask(pupil, '{ myDeletion { needsAdmin declinedBecause } }')).toEqual({
    needsAdmin: true,
    declinedBecause: 'After June.',
  });
  expect([await waiting(), await failureOf(grant())]).toMatchObject([[], { reason: 'NOT_FOUND' }]);

  await request();
  await pupil.graphql('mutation { withdrawDeletion { askedAt } }');
  expect(await failureOf(grant())).toMatchObject({ reason: 'NOT_FOUND' });
  expect(await marksOf(work)).toEqual([5]);

  await request();
  await grant();
  expect([await pupil.send('me'), await marksOf(work), await waiting()]).toEqual([null, [], []]);
});

test('a mark outlasts removal from the class, a deletion that is cut short, and years of cleaning up', async () => {
  const { work, id } = await markedPupil();
  await work.teacher.graphql(
    `mutation { removePupil(classId: "${work.group.id}", playerId: "${id}") { id } }`,
  );
  await server.db.query(
    `INSERT INTO answers SELECT copy.* FROM answers, generate_series(1, 1100) n, jsonb_populate_record(answers,
       jsonb_build_object('source_id', md5(n::text)::uuid, 'assignment_id', NULL)) copy WHERE answers.player_id = $1`,
    [id],
  );
  await thinHistory(server.db.manager, id);
  expect(await server.db.query('SELECT FROM answers WHERE player_id = $1', [id])).toHaveLength(202);
  server.clock.advance(800 * DAY_MS);
  await cleanUp(server);
  await work.teacher.login(work.teacher.account.name);
  expect(await marksOf(work)).toEqual([5]);
});

test('a picture that only marked work still has is kept', async () => {
  const work = await markedWork(server, { questions: numbered(1) });
  const base64 = btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="4"><circle r="3"/></svg>');
  const { id } = await ask(work.teacher, `mutation { uploadImage(base64: "${base64}") { id } }`);
  await server.db.query(`UPDATE questions SET image_id = $2, image_alt = 'A' WHERE subject_id = $1`, [
    work.subjectId,
    id,
  ]);
  await marksOf(work);
  await server.db.query('DELETE FROM questions WHERE subject_id = $1', [work.subjectId]);
  async function isKeptAMonthLater() {
    await cleanUp(server);
    server.clock.advance(31 * DAY_MS);
    await cleanUp(server);
    return (await server.db.query('SELECT FROM images WHERE id = $1', [id])).length === 1;
  }
  expect(await isKeptAMonthLater()).toBe(true);
  await server.db.query('DELETE FROM assignments WHERE id = $1', [work.id]);
  expect(await isKeptAMonthLater()).toBe(false);
});
