// Each starts its server, and gives its `pid` and its `rooms`: a `press(step)`, a `host`'s listener, and `players`, who each
// have a `listener` and an `answer(round)`.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { RUNS_BEFORE_COMPILING } from '../../../api/platform/graphql/compiler.ts';
import * as Live from '../../../game/net/generated/live.ts';
import { QUESTION_RANGE } from '../../../rules/live/raid/state.ts';
import { TestPlayer } from '../../support/player.ts';
import { hostRaid, joinRoom } from '../../support/rooms.ts';
import { Connection } from '../load/connection.ts';
import { enrol } from '../load/enrol.ts';
import { preparedDatabase } from '../load/prepare.ts';
import { eventListener, SocketListener } from './listener.ts';

const [WATCH, ADVANCE, ANSWER] = ['WatchRoom', 'AdvanceRoom', 'AnswerRaid'].map((name) =>
  String(Live[`${name}Document`]),
);

async function listening(sandbox, listener) {
  sandbox.onClose(() => listener.close());
  await listener.reaches(0);
  return listener;
}

const together = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

async function inTurn(count, make) {
  const made = [];
  while (made.length < count) made.push(await make(made.length));
  return made;
}

export const hostsAndGuests = (sandbox, { roomCount, size }) =>
  preparedDatabase(sandbox, async (db) => {
    const accounts = await enrol(db, roomCount * (1 + size));
    const teachers = accounts.splice(0, roomCount);
    await db.query('DELETE FROM class_members');
    await db.query(`UPDATE players SET role = 'TEACHER' WHERE id = ANY($1)`, [teachers.map(({ id }) => id)]);
    await db.query(`UPDATE players SET is_guest = true, password_hash = NULL WHERE role = 'PLAYER'`);
    const [durability] = await db.query(
      `SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off' AS syncs`,
    );
    return { teachers, guests: accounts, subjects: await db.query('SELECT id FROM subjects'), ...durability };
  });

/** Its players are guests. `samples` keeps the last room of each kind that a player was sent. */
export async function product(sandbox, { roomCount, size }) {
  const { settings, teachers, guests, subjects, syncs } = await hostsAndGuests(sandbox, { roomCount, size });
  const server = await sandbox.serve(settings);
  const input = { subjectIds: subjects.map(({ id }) => id), questionCount: QUESTION_RANGE.max };
  const samples = {};

  async function connected({ cookie }, id) {
    const connection = new Connection(server.url);
    sandbox.onClose(() => connection.close());
    const operation = { query: WATCH, variables: { id } };
    return {
      listener: await listening(sandbox, eventListener(server.url, operation, cookie)),
      send: (query, variables) => connection.graphql(query, { roomId: id, ...variables }, cookie),
    };
  }

  const rooms = await inTurn(roomCount, async (index) => {
    const teacher = new TestPlayer(server, teachers[index]);
    const { id, code } = await hostRaid(teacher, input);
    const host = await connected(teacher, id);
    const players = await together(size, async (place) => {
      const guest = new TestPlayer(server, guests[index * size + place]);
      await joinRoom(guest, code);
      const { listener, send } = await connected(guest, id);
      async function answer(round) {
        const { answerRaid } = await send(ANSWER, {
          round,
          answer: { optionIds: [`${round}-${place % 2}`] },
        });
        if (answerRaid.phase === 'ASKING') samples.answered = answerRaid;
      }
      return { listener, answer };
    });
    return { host: host.listener, players, press: (step) => host.send(ADVANCE, { step }) };
  });
  // As on a server that has hosted before. A press for a step that has passed changes nothing.
  await inTurn(RUNS_BEFORE_COMPILING, () => rooms[0].press(-1));
  // The embedded database's syncs are the server's own.
  return { pid: server.pid, rooms, samples, syncs: syncs || Boolean(settings.DATA_DIR) };
}

export async function baseline(sandbox, { roomCount, size }, samples) {
  const file = join(sandbox.folder(), 'samples.json');
  writeFileSync(file, JSON.stringify(samples));
  const server = sandbox.node([fileURLToPath(new URL('socket-server.js', import.meta.url)), file]);
  const [, url] = await server.printed(/ready at (\S+)\n/);
  const rooms = await inTurn(roomCount, async (id) => {
    const query = { id, size };
    const host = io(url, { query, transports: ['websocket'], forceNew: true });
    sandbox.onClose(() => host.close());
    await once(host, 'room');
    const players = await together(size, async (place) => {
      const listener = await listening(sandbox, new SocketListener(url, query));
      return {
        listener,
        answer: (round) => listener.ask('answer', { optionIds: [`${round}-${place % 2}`] }),
      };
    });
    return { players, press: () => host.emit('press') };
  });
  return { pid: server.pid, rooms };
}
