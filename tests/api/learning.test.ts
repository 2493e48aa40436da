import { expect, test } from '@jest/globals';
import { drawShortlist, nextCards } from '../../api/features/answers/shortlist.ts';
import { seedSubject } from '../support/one-question.ts';
import { failureOf, guestOf, playerInBattle } from '../support/player.ts';
import { seededRandom } from '../support/seeded.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();
const DAY = 86_400_000;

const reasonOf = async (call) => (await failureOf(call)).reason;

const subjectOf = (size) =>
  seedSubject(
    server,
    ...Array.from({ length: size }, (_, index) => ({
      text: `Question ${index}`,
      rightAnswers: ['right'],
      wrongAnswers: ['wrong'],
      explanation: `Because ${index}`,
    })),
  );

/** Answers each in turn, right or wrong, and gives the questions' texts. */
async function answer(player, ...rights) {
  const texts = [];
  for (const isRight of rights)
    texts.push((await player.play(await player.castOf(isRight))).battle.lastResult.questionText);
  return texts;
}

async function finishedRun(size, ...rights) {
  const subjectIds = [await subjectOf(size)];
  const player = await playerInBattle(server, { subjectIds });
  const texts = await answer(player, ...rights);
  await player.play('GIVE_UP');
  const missed = texts.filter((_, index) => !rights[index]);
  return { player, subjectIds, texts, missed, battleId: player.battle.id };
}

const review = async (player, id) =>
  (
    await player.graphql(
      'query ($id: ID!) { battleReview(battleId: $id) { withheld canRematch misses { questionText rightAnswers explanation } } }',
      { id },
    )
  ).battleReview;

async function rematch(player, id) {
  const { startRematch } = await player.graphql(
    'mutation ($id: ID!) { startRematch(battleId: $id) { id } }',
    { id },
  );
  await player.startBattle({ kind: 'REMATCH' });
  return startRematch.id;
}

const mastery = async (player) =>
  (await player.graphql('{ mastery { questions seen mastered due } }')).mastery;

test('missed questions open the next run, and none repeats in it until all are used', async () => {
  const { player, subjectIds, missed } = await finishedRun(12, ...Array(8).fill(true), false, false);
  await player.startBattle({ subjectIds });
  const texts = await answer(player, ...Array(12).fill(true));
  expect(texts.slice(0, 2).sort()).toEqual(missed.sort());
  expect(new Set(texts).size).toBe(12);
});

test('a mastered question rests until it is due, and its schedule follows it through edits', async () => {
  const { player, subjectIds, texts } = await finishedRun(1, true);
  const reopen = async (days) => {
    server.clock.advance(days * DAY);
    await player.login(player.account.name);
    await player.startBattle({ subjectIds });
  };
  await reopen(3);
  await answer(player, true);
  await player.play('GIVE_UP');
  expect(await mastery(player)).toEqual([{ questions: 1, seen: 1, mastered: 1, due: 0 }]);

  const other = await subjectOf(5);
  await server.db.query(`UPDATE questions SET subject_id = $2, text = 'Moved' WHERE subject_id = $1`, [
    ...subjectIds.splice(0, 1, other),
    other,
  ]);
  await reopen(1);
  expect([...texts, ...(await answer(player, true, true, true))]).not.toContain('Moved');
  await player.play('GIVE_UP');
  await reopen(0);
  await player.play('GIVE_UP');
  server.clock.advance(60 * DAY);
  await player.login(player.account.name);
  expect(await mastery(player)).toEqual([{ questions: 6, seen: 4, mastered: 1, due: 4 }]);
});

test('an answer sent twice moves the schedule once', async () => {
  const player = await playerInBattle(server);
  const { turn } = player.battle;
  const cast = await player.castOf(false);
  const memories = () => server.db.query('SELECT * FROM memories WHERE player_id = $1', [player.account.id]);
  await player.play(cast, turn);
  const once = await memories();
  server.clock.advance(1_000);
  await player.play(cast, turn);
  expect(once).toHaveLength(1);
  expect(await memories()).toEqual(once);
});

test('a question that is edited or deleted while on the shortlist is offered as it then stands', async () => {
  const subjectIds = [await subjectOf(8)];
  const player = await playerInBattle(server, { subjectIds });
  await answer(player, false);
  await server.db.query(`UPDATE questions SET text = text || ', edited' WHERE subject_id = $1`, subjectIds);
  await answer(player, false);
  expect(await answer(player, false)).toEqual([expect.stringMatching(/edited$/)]);
  await server.db.query(
    `DELETE FROM questions WHERE subject_id = $1 AND id <> (
       SELECT id FROM questions WHERE subject_id = $1 AND id NOT IN (SELECT question_id FROM answers) LIMIT 1)`,
    subjectIds,
  );
  await answer(player, false);
  expect(player.battle.spellbook).toHaveLength(1);
});

test('an answer keeps its subject though the question was deleted while open', async () => {
  const subjectIds = [await subjectOf(2)];
  const player = await playerInBattle(server, { subjectIds });
  await server.db.query('DELETE FROM questions WHERE subject_id = $1', subjectIds);
  await answer(player, true);
  expect(
    await server.db.query('SELECT subject_id FROM answers WHERE source_id = $1', [player.battle.id]),
  ).toEqual([{ subject_id: subjectIds[0] }]);
});

test('new questions are drawn fairly, and a seed repeats', async () => {
  const subjectIds = [await subjectOf(20), await subjectOf(4)];
  const playerId = (await guestOf(server)).account.id;
  const first = async (seed) => {
    const drawing = { playerId, now: 0, random: seededRandom(seed) };
    const shortlist = await drawShortlist(server.db.manager, drawing, subjectIds, []);
    return (await nextCards(server.db.manager, drawing, shortlist, { level: 'MEDIUM', askedIds: [] }))[0]
      .questionId;
  };
  const drawn = [];
  for (let seed = 0; seed < 150; seed++) drawn.push(await first(seed));
  expect(new Set(drawn).size).toBeGreaterThan(17);
  expect(await first(7)).toBe(drawn[7]);
});

test('a review shows the misses as they were asked, to their player, once the battle is over', async () => {
  const { player, subjectIds, missed, battleId } = await finishedRun(4, false, true, false);
  await server.db.query('DELETE FROM questions WHERE subject_id = $1', subjectIds);
  expect(await review(player, battleId)).toEqual({
    withheld: 0,
    canRematch: false,
    misses: missed.map((questionText) => ({
      questionText,
      rightAnswers: ['right'],
      explanation: questionText.replace('Question', 'Because'),
    })),
  });
  expect(await reasonOf(rematch(player, battleId))).toBe('NO_QUESTIONS');
  const other = await playerInBattle(server);
  for (const ask of [review, rematch]) {
    expect(await reasonOf(ask(other, battleId))).toBe('NOT_FOUND');
    expect(await reasonOf(ask(other, 'nonsense'))).toBe('NOT_FOUND');
    expect(await reasonOf(ask(other, other.battle.id))).toBe('NOT_FINISHED');
  }
});

test('neither a review nor a rematch gives away a question that is open in another battle', async () => {
  const { player, subjectIds, battleId } = await finishedRun(1, false);
  await player.startBattle({ subjectIds });
  expect(await review(player, battleId)).toEqual({ withheld: 1, canRematch: false, misses: [] });
  expect(await reasonOf(rematch(player, battleId))).toBe('NO_QUESTIONS');
  await answer(player, true);
  expect((await review(player, battleId)).misses).toHaveLength(1);
});

test('a rematch is won by getting each miss right once, and is not ranked', async () => {
  const { player, missed, battleId } = await finishedRun(9, false, true, false, false, true, false);
  expect(await reasonOf(player.startBattle({ kind: 'REMATCH' }))).toBe('INVALID_VALUE');
  expect(await rematch(player, battleId)).toBe(await rematch(player, battleId));
  const [again, ...right] = await answer(player, false, true, true, true, true);
  expect(right.at(-1)).toBe(again);
  expect(right.sort()).toEqual(missed.sort());
  expect(player.battle.outcome).toBe('WON');
  expect(await reasonOf(player.recordScore())).toBe('NOT_RECORDABLE');
});

test('a rematch of another battle replaces the unfinished one', async () => {
  const { player, battleId } = await finishedRun(2, false);
  const old = await rematch(player, battleId);
  await player.startBattle();
  await answer(player, false);
  await player.play('GIVE_UP');
  expect(await rematch(player, player.battle.id)).not.toBe(old);
  expect((await player.send('battle', { id: old })).outcome).toBe('LOST');
});

test('key practice draws phrases rich in the keys missed, and is not ranked', async () => {
  const guest = await guestOf(server);
  async function type(run, missed) {
    const keystrokes = [...run.phrase.text].map((letter, index) => ({
      character: letter === missed ? '#' : letter,
      atMs: (index + 1) * 200,
    }));
    server.clock.advance(run.startsInMs + keystrokes.at(-1).atMs);
    return guest.send('finishTyping', { runId: run.id, keystrokes });
  }
  const practise = async () =>
    (
      await guest.graphql(
        'mutation { startKeyPractice(level: HARD, locale: EN) { id startsInMs phrase { text } } }',
      )
    ).startKeyPractice;
  await type(await practise(), 'e');
  expect(await guest.graphql('{ weakKeys }')).toEqual({ weakKeys: ['e'] });

  const density = ({ text }) => (text.split('e').length - 1) / text.length;
  const phrases = await server.db.query(`SELECT text FROM phrases WHERE level = 'HARD' AND language = 'en'`);
  const run = await practise();
  expect(phrases.filter((phrase) => density(phrase) > density(run.phrase)).length).toBeLessThan(5);
  expect((await type(run)).recordable).toBe(false);
  expect(await reasonOf(guest.send('recordScore', { game: 'TYPING', id: run.id }))).toBe('NOT_RECORDABLE');
});
