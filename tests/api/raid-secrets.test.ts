// Every field of everything that a raid sends, by stream, poll or reply.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { buildSchema } from '../../api/schema.ts';
import { teacherOf } from '../support/classroom.ts';
import { importQuestions } from '../support/marked-work.ts';
import { guestOf, TestPlayer } from '../support/player.ts';
import { advance, cast, castFor, hostRaid, raidOf } from '../support/rooms.ts';
import { FROG, ORGANS, WATER_CYCLE } from '../support/sample-questions.ts';
import { isRequired, operationOf, rootOperations } from '../support/schema-walk.ts';
import { seededRandom } from '../support/seeded.ts';
import { streamOf } from '../support/streams.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();
const schema = buildSchema();

const EXPLANATION = 'The owl knows why';
const TYPED = { kind: 'TEXT', text: 'Capital of Burkina Faso?', rightAnswers: ['Ouagadougou'] };
const CHOICE = { text: 'Which fly?', options: ['Heron', 'Otter', 'Falcon', 'Badger'] };
const TYPED_GAPS = {
  kind: 'GAPS',
  text: 'A [[1]] has [[2]] legs, and [[3]].',
  gaps: [
    { kind: 'TEXT', rightAnswers: ['millipede'] },
    { kind: 'NUMBER', rightAnswers: ['1306.5'] },
    { kind: 'LIST', rightAnswers: ['crawls'], options: ['crawls', 'gallops'] },
  ],
};
const QUESTIONS = [
  { ...CHOICE, kind: 'SINGLE_CHOICE', text: 'Which wades?', rightAnswers: ['Heron'] },
  { ...CHOICE, kind: 'MULTIPLE_CHOICE', rightAnswers: ['Heron', 'Falcon'] },
  { kind: 'NUMBER', text: 'How high is Everest?', rightAnswers: ['8848.86'] },
  ...[TYPED, FROG, ORGANS, WATER_CYCLE, TYPED_GAPS],
].map((question) => ({ ...question, subject: 'Secrets', explanation: EXPLANATION }));

const keyOf = ({ rightAnswers = [], pairs = [], gaps = [] }) => [
  ...[rightAnswers, pairs.map(({ right }) => right), gaps.map((gap) => gap.rightAnswers)].flat(2),
  EXPLANATION,
];

function everyFieldOf(kind, name) {
  const field = schema.getRootType(kind).getFields()[name];
  return operationOf(schema, kind, field, field.args.filter(isRequired));
}

/** As text, with the walk's aliases undone and those fields left out. */
const textOf = (value, leftOut = []) =>
  JSON.stringify(value, (alias, inner) =>
    leftOut.includes(alias.split('_')[1]) ? undefined : inner,
  ).replace(/"[A-Z]\w+_(\w+)":/g, '"$1":');

const isBeforeReveal = (room) => ['LOBBY', 'ASKING'].includes(room.Room_phase);

const people = {};
let questionIds;

beforeAll(async () => {
  people.projector = await teacherOf(server);
  // Ana and Bea share a team.
  for (const name of ['Ana', 'Cai', 'Bea']) people[name] = await guestOf(server, name);
  ({ questionIds } = await importQuestions(people.projector, QUESTIONS));
});

/** Plays one question, always with the same dice, while Cai looks on. Gives all that each person received. */
async function overhear(questionId, verdicts) {
  server.entropy.random = seededRandom(questionId);
  const { id, code } = await hostRaid(people.projector, {
    subjectIds: [],
    questionIds: [questionId],
    teamCount: 2,
  });
  const names = Object.keys(people);
  const received = Object.fromEntries(names.map((name) => [name, []]));
  async function send(name, kind, field, variables) {
    const data = await people[name].graphql(everyFieldOf(kind, field), { roomId: id, ...variables });
    received[name].push(data[field]);
  }
  const poll = () => Promise.all(names.map((name) => send(name, 'query', 'room', { id })));
  const act = (name, field, variables) => send(name, 'mutation', field, variables).then(poll);

  for (const name of names.slice(1)) await send(name, 'mutation', 'joinRoom', { code });
  await poll();
  const watch = (name) => streamOf(people[name], everyFieldOf('subscription', 'room'), { id });
  const streams = await Promise.all(names.map(watch));
  await act('projector', 'advanceRoom', { step: 0 });
  for (const [name, isRight] of Object.entries(verdicts))
    await act(name, 'answerRaid', await castFor({ server, id }, isRight));
  await act('projector', 'advanceRoom', { step: 1 });
  await act('projector', 'endRoom');
  for (const [place, stream] of streams.entries()) {
    await stream.until(({ room }) => room.Room_phase === 'ENDED');
    stream.close();
    const rooms = stream.events.flatMap(({ data }) => data?.data?.room ?? []);
    expect(rooms.map((room) => room.Room_phase)).toEqual(expect.arrayContaining(['ASKING', 'REVEALED']));
    received[names[place]].push(...rooms);
  }
  return received;
}

/** What can be learnt from some snapshots. A room's id also draws the lots for its awards, which are all for doing well. */
const gist = (rooms, leftOut = []) =>
  [
    ...new Set(
      rooms.map((room) =>
        textOf(room, ['code', 'awards', ...leftOut]).replaceAll(room.Room_id, 'the room’s id'),
      ),
    ),
  ].sort();

test('the samples are of every kind', () => {
  expect(new Set(QUESTIONS.map(({ kind }) => kind))).toEqual(
    new Set(
      schema
        .getType('QuestionKind')
        .getValues()
        .map(({ name }) => name),
    ),
  );
});

describe.each(QUESTIONS.map((question, place) => [question.kind, question, place]))(
  'a question of kind %s',
  (_kind, question, place) => {
    let anaRight, beaRight, bothWrong;
    beforeAll(async () => {
      anaRight = await overhear(questionIds[place], { Ana: true, Bea: false });
      beaRight = await overhear(questionIds[place], { Ana: false, Bea: true });
      bothWrong = await overhear(questionIds[place], { Ana: false, Bea: false });
    });

    test('gives nobody its key or explanation before the reveal', () => {
      const toldIn = (rooms) => {
        const text = textOf(rooms, ['options', 'myFormattedAnswer']);
        return keyOf(question).filter((secret) => text.includes(secret));
      };
      for (const rooms of [anaRight, bothWrong].flatMap(Object.values)) {
        expect(toldIn(rooms.filter(isBeforeReveal))).toEqual([]);
        expect(toldIn(rooms)).toEqual(keyOf(question));
      }
      // An option shows its text and its place, and nothing that could mark it out.
      const asked = JSON.parse(textOf(anaRight.projector.find((room) => room.Room_phase === 'ASKING')));
      const { options, slots } = asked.raid.question;
      expect(slots.map(({ filled }) => filled)).toEqual(slots.map(() => null));
      for (const list of [options, ...slots.map((slot) => slot.options)])
        expect(list).toEqual(
          list.map(({ text }, index) => ({
            ...{ text, formattedText: text, imageUrl: null, removed: false },
            id: expect.stringMatching(new RegExp(`-${index}$`)),
          })),
        );
    });

    test('sends the same whether answers are right or wrong, until the reveal', () => {
      for (const name of Object.keys(people)) {
        const own = ['Ana', 'Bea'].includes(name) ? ['myFormattedAnswer'] : [];
        const [first, ...others] = [anaRight, beaRight, bothWrong].map((world) =>
          gist(world[name].filter(isBeforeReveal), own),
        );
        expect(others).toEqual([first, first]);
        expect(gist(anaRight[name], own)).not.toEqual(gist(bothWrong[name], own));
      }
    });

    test('never tells the projector or another pupil who was right', () => {
      for (const name of ['projector', 'Cai']) expect(gist(anaRight[name])).toEqual(gist(beaRight[name]));
      const verdicts = (rooms) => new Set(rooms.map((room) => room.Room_raid.Raid_myVerdict));
      expect([anaRight.Ana, beaRight.Ana].map(verdicts)).toEqual([
        new Set([null, 'RIGHT']),
        new Set([null, 'WRONG']),
      ]);
    });
  },
);

test('no other query tells a pupil who has missed a question its key before the reveal', async () => {
  const pupil = new TestPlayer(server);
  await pupil.register();
  const question = { ...TYPED, explanation: EXPLANATION };
  const raid = await raidOf(server, { players: [pupil, await guestOf(server)], questions: [question] });
  await advance(raid);
  await cast(raid, pupil, false);
  const replies = [];
  for (const { query, variables } of rootOperations(schema).filter((one) => one.query.startsWith('query'))) {
    const ofRoom = Object.keys(variables).filter((name) => /^(id|roomId)$/.test(name));
    const given = { ...variables, ...Object.fromEntries(ofRoom.map((name) => [name, raid.id])) };
    replies.push(await pupil.graphql(query, given).catch(({ message }) => message));
  }
  const text = JSON.stringify(replies);
  expect(text).toContain(question.text);
  for (const secret of keyOf(question)) expect(text).not.toContain(secret);
});

async function recordsOf(player) {
  const { mastery, myData } = await player.graphql('{ mastery { seen due } myData }');
  const { answers, memories } = JSON.parse(myData);
  return { mastery, verdicts: answers.map(({ verdict }) => verdict), memories: memories.length };
}

test('a pupil’s own records do not tell their verdict until the reveal', async () => {
  const raid = await raidOf(server);
  await advance(raid);
  await cast(raid, raid.players[0], false);
  expect(await recordsOf(raid.players[0])).toEqual({ mastery: [], verdicts: [], memories: 0 });
  await advance(raid);
  expect(await recordsOf(raid.players[0])).toEqual({
    mastery: [{ seen: 1, due: 1 }],
    verdicts: ['WRONG'],
    memories: 1,
  });
});
