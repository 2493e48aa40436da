import sharp from 'sharp';
import { readTables } from '../../api/features/backup/catalogue.ts';
import { Timekeeper } from '../../api/platform/timekeeper.ts';
import { adminOf } from '../support/admin.ts';
import { fellMonster } from '../support/detours.ts';
import { pause, resume } from '../support/lessons.ts';
import { failureOf, guestOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { playRound, raidOf } from '../support/rooms.ts';
import { uploadSound, wavTone } from '../support/sounds.ts';
import { ask, fileOf, teacherWorld } from '../support/teacher-world.ts';

/** Has a scroll open, and the test players' password. Every kept backup has this account, so the name stays. */
export const MID_BATTLE = 'Núria';

/** Keeps a few rows of the starter content, and the ledger's entries for just those. */
async function thinStarterContent(db) {
  await db.query(`
    DELETE FROM questions WHERE subject_id <> (SELECT id FROM subjects WHERE language = 'en' ORDER BY key LIMIT 1);
    DELETE FROM questions WHERE id NOT IN (
      SELECT id FROM questions WHERE level = 'EASY' AND kind = 'SINGLE_CHOICE' AND image_id IS NULL ORDER BY key LIMIT 8
    );
    DELETE FROM subjects WHERE id NOT IN (SELECT subject_id FROM questions);
    DELETE FROM phrases WHERE id NOT IN (
      SELECT id FROM phrases WHERE language = 'ca' AND level = 'EASY' ORDER BY key LIMIT 2
    );
    UPDATE phrases SET image_id = NULL, image_alt = NULL;
    DELETE FROM images;
    DELETE FROM blocked_words;
    UPDATE content_migrations SET changes = (
      SELECT coalesce(jsonb_agg(change), '[]') FROM jsonb_array_elements(changes) change WHERE change ->> 'key' IN (
        SELECT key FROM questions UNION SELECT key FROM subjects UNION SELECT key FROM phrases
        UNION SELECT key FROM monsters UNION SELECT key FROM items
      )
    )`);
}

async function typePhrase(player) {
  const run = await player.send('startTyping', { level: 'EASY', locale: 'CA' });
  const keystrokes = [...run.phrase.text].map((character, index) => ({ character, atMs: (index + 1) * 310 }));
  player.server.clock.advance(3_000 + keystrokes.at(-1).atMs);
  await player.send('finishTyping', { runId: run.id, keystrokes });
  return run.id;
}

const typeAndRank = async (player) =>
  player.send('recordScore', { game: 'TYPING', id: await typePhrase(player) });

/** Puts a few rows in every table, by playing. It fails when a new table is left empty. Returns an admin. */
export async function fillSmallSchool(server) {
  await thinStarterContent(server.db);
  const admin = await adminOf(server, 'Head');
  await ask(admin, 'mutation { createApiToken(name: "Nightly") { secret } }');
  await ask(admin, 'mutation { blockWord(word: "troll") { id } }');
  await ask(admin, 'mutation { updateBattleSettings(input: { maxMana: 120 }) { maxMana } }');

  const { teacher, ids } = await teacherWorld(server, 'Àlgebra');
  await pause({ id: ids.class, teacher });
  server.clock.advance(1_000);
  await resume({ id: ids.class, teacher });
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: '#7a1c24' } });
  const image = await ask(teacher, 'mutation ($base64: String!) { uploadImage(base64: $base64) { id } }', {
    base64: (await picture.png().toBuffer()).toString('base64'),
  });
  await ask(teacher, 'mutation ($input: PhraseInput!) { createPhrase(input: $input) { id } }', {
    input: {
      text: 'Un "col·legi" \\ roig',
      level: 'HARD',
      language: 'ca',
      imageId: image.id,
      imageAlt: 'Roig',
    },
  });
  await ask(teacher, 'mutation ($input: QuestionInput!) { createQuestion(input: $input) { id } }', {
    input: {
      ...{
        subjectId: ids.subject,
        level: 'HARD',
        kind: 'TEXT',
        text: 'Quina nota és?',
        rightAnswers: ['la'],
      },
      ...{ soundId: (await uploadSound(teacher, wavTone(0.05))).id, transcript: 'Un la' },
    },
  });

  const corrected = { id: ids.question, kind: 'TEXT', text: 'Dos i dos?', rightAnswers: ['quatre'] };
  const [{ name: subject, language }] = await server.db.query('SELECT * FROM subjects WHERE id = $1', [
    ids.subject,
  ]);
  await ask(teacher, 'mutation ($input: ImportInput!) { importFile(input: $input) { id } }', {
    input: fileOf('corregit.json', JSON.stringify({ questions: [corrected] }), { subject, language }),
  });

  const latin = await teacherWorld(server, 'Llatí', { isMarked: true });
  const { assignment, question } = latin.ids;
  await ask(
    latin.teacher,
    `mutation { correctKey(assignmentId: "${assignment}", questionId: "${question}", key: { rightAnswers: ["Llatí wrong"] }) { after } }`,
  );
  await ask(latin.teacher, `mutation { deleteSubject(id: "${latin.ids.subject}") }`);

  for (const classId of [ids.class, latin.ids.class])
    await ask(
      admin,
      `mutation { addClassTeacher(classId: "${classId}", teacherId: "${ids.teacher}") { id } }`,
    );
  await ask(
    admin,
    `mutation { handOverClass(id: "${ids.class}", teacherId: "${latin.ids.teacher}") { id } }`,
  );

  await ask(
    teacher,
    `mutation { shareSubject(id: "${ids.subject}", shares: { teacherId: "${latin.ids.teacher}" }) { id } }`,
  );
  await ask(admin, 'mutation { inviteTeacher(invitee: "Mercè") { id } }');

  const raid = await raidOf(server, { host: teacher });
  await playRound(raid, [true, false]);

  const removed = await typeAndRank(await guestOf(server));
  await ask(admin, `mutation { removeRankingEntry(id: "${removed.id}") }`);
  await failureOf(new TestPlayer(server).login('Head', { password: 'not the spell word' }));

  const player = new TestPlayer(server);
  await player.register(MID_BATTLE);
  await typeAndRank(player);
  await player.send('startDailyMastermind');
  await ask(player, `mutation { declineScore(id: "${await typePhrase(player)}") }`);
  await ask(player, 'mutation { markHintsSeen(hints: [CAST]) }');
  await player.startBattle({ level: 'EASY' });
  await player.answerWrong();
  await fellMonster(player);
  const { id, monster } = player.battle;
  const chest = await ask(
    player,
    `mutation { openChest(battleId: "${id}", monsterNumber: ${monster.number}) { id } }`,
  );
  const [{ secret }] = await server.db.query('SELECT secret FROM mastermind_games WHERE id = $1', [chest.id]);
  await player.send('guessMastermind', { gameId: chest.id, row: 0, guess: secret });
  await player.openSpell();

  await ask(player, `mutation { requestDeletion(password: "${PASSWORD}") { askedAt } }`);
  await ask(
    admin,
    `mutation { startNewYear(year: "2029–30", moves: [{ id: "${latin.ids.class}", fate: LEAVE }], leaverIds: ["${latin.ids.pupil}"]) { name } }`,
  );

  await (await Timekeeper.start(server.db, { now: server.clock.now, elapsed: () => 0 })).beat();

  for (const { name } of await readTables(server.db.manager))
    if ((await server.db.query(`SELECT 1 FROM ${name} LIMIT 1`)).length === 0)
      throw new Error(`The table ${name} is empty. Give it a row in tests/released/small-school.ts.`);
  return admin;
}
