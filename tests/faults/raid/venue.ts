import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { enrol } from '../../bench/load/enrol.ts';
import { numbered } from '../../support/marked-work.ts';
import { guestOf, TestPlayer } from '../../support/player.ts';
import { seededRandom } from '../../support/seeded.ts';
import { ask, fileOf } from '../../support/teacher-world.ts';
import { audit, inspect } from '../audit.ts';
import { Ledger } from '../ledger.ts';
import { Device } from './device.ts';
import { Line } from './line.ts';
import { Party } from './party.ts';

const LONGEST_WAIT_MS = 60_000;
const TEACHERS = 5;
const QUESTIONS = 50;

const STORED = {
  seats: 'SELECT room_id, player_id, number FROM seats',
  answers: 'SELECT source_id, number, player_id, verdict, given FROM answers',
  casts: `SELECT room_id, key::int, player_id, value -> 'isRight' FROM seats, jsonb_each(plays)`,
  volleys: `SELECT id, place::int, volley.*
            FROM rooms, jsonb_array_elements(game -> 'rounds') WITH ORDINALITY AS rounds (round, place),
              jsonb_to_record(rounds.round -> 'volley') volley (answered int, "right" int, counted int, damage int)
            WHERE rounds.round ? 'volley'`,
};

const SABOTAGE = [
  [/^lost from answers/, 'DELETE FROM answers WHERE ctid = (SELECT ctid FROM answers LIMIT 1)'],
  [/^extra in answers/, `UPDATE answers SET verdict = 'RIGHT', number = number + 100`],
  [/^lost from seats/, 'UPDATE seats SET number = number + 1'],
  [/^extra in casts/, `UPDATE seats SET plays = plays || '{"99": {"isRight": true}}'`],
  [/^extra in volleys/, `UPDATE rooms SET game = jsonb_set(game, '{rounds,0,volley,damage}', '301')`],
];

/** A server's date, put forward: a long outage without the wait. */
const laterBy = (ms) =>
  `--import=data:text/javascript,${encodeURIComponent(`const { now } = Date; Date.now = () => now() + ${ms};`)}`;

/** Servers on one database, the teachers who host on them, and the ledger of all their raids. */
export class Venue {
  ledger = new Ledger(STORED);
  /** Each keeps its `port` across restarts, and has a `process` while it is up. */
  servers = [];
  #logs = [];
  #skippedMs = 0;

  static async open(sandbox, seed, { database, serverCount = 1, settings = {} } = {}) {
    const venue = Object.assign(new Venue(), { sandbox, settings, random: seededRandom(`raid ${seed}`) });
    venue.database = database ?? (await sandbox.seededDatabase());
    const start = async () => {
      const server = { port: 0 };
      venue.servers.push(server);
      await venue.start(server);
    };
    // A database of the caller's own is empty until a server has started on it.
    if (database) await start();
    venue.teachers = await inspect(venue.database, async (db) => {
      const accounts = await enrol(db, TEACHERS);
      await db.query(`DELETE FROM class_members`);
      await db.query(`UPDATE players SET role = 'TEACHER'`);
      return accounts;
    });
    while (venue.servers.length < serverCount) await start();
    return venue;
  }

  async start(server, skippedMs = 0) {
    this.#skippedMs += skippedMs;
    const settings = { ...this.database, ...this.settings, PORT: String(server.port) };
    const started = await this.sandbox.serve({ ...settings, NODE_OPTIONS: laterBy(this.#skippedMs) });
    Object.assign(server, { process: started, url: started.url, port: Number(new URL(started.url).port) });
  }

  async stop(server, signal) {
    const stopped = server.process.stop(signal);
    server.process = null;
    const { code, stdout, stderr } = await stopped;
    this.#logs.push(stdout);
    if (signal === 'SIGTERM') assert.equal(code, 0, stderr);
  }

  /** A Line's target: the preferred server, or as a balancer would, any other that is up. */
  toward(preferred = 0) {
    return () => {
      const server = [this.servers[preferred], ...this.servers].find(({ process }) => process);
      return server && { port: server.port };
    };
  }

  async guest(target = this.toward()) {
    const { account, cookie, device } = await guestOf(this.servers.find(({ process }) => process));
    return this.#device(target, { id: account.id, cookie: `${cookie}; ${device}` });
  }

  teacher(index, target) {
    return this.#device(target, this.teachers[index]);
  }

  /** A lobby with a pupil for each of `targets`. Raids that are open together each need a teacher of their own. */
  async party({ teacher = 0, host = this.toward(), targets, questionSeconds = null }) {
    const account = this.teachers[teacher];
    account.subjectId ??= await this.#importFor(account);
    const party = new Party(this, await this.#device(host, account));
    await party.open({ subjectIds: [account.subjectId], questionCount: QUESTIONS, questionSeconds });
    for (const target of targets) await party.seat(await this.guest(target));
    await party.untilShown('every pupil', ({ playerCount }) => playerCount === targets.length, [party.host]);
    return party;
  }

  async until(what, isSo) {
    const deadline = Date.now() + LONGEST_WAIT_MS;
    while (!(await isSo())) {
      assert.ok(Date.now() < deadline, `Gave up waiting for ${what}.`);
      await sleep(25);
    }
  }

  /** Stops the servers, and fails if any logged an error. */
  async close() {
    const running = this.servers.filter(({ process }) => process);
    await Promise.all(running.map((server) => this.stop(server, 'SIGTERM')));
    assert.doesNotMatch(this.#logs.join(''), /"level":"error"/);
  }

  /** Closes it, and fails unless the database matches the ledger. */
  async finish() {
    await this.close();
    await inspect(this.database, (db) => audit(db, this.ledger, SABOTAGE));
    const { seats, answers, volleys } = this.ledger.totals;
    return { acknowledged: { seats, answers, rounds: volleys } };
  }

  async #device(target, account) {
    const device = new Device(await Line.open(target), account);
    this.sandbox.onClose(() => device.switchOff());
    return device;
  }

  async #importFor({ cookie, name }) {
    const { everySubject } = await ask(
      new TestPlayer(this.servers[0], { cookie }),
      'mutation ($input: ImportInput!) { importFile(input: $input) { everySubject { id } } }',
      {
        input: fileOf(`${name}.json`, JSON.stringify({ questions: numbered(QUESTIONS) }), { language: 'en' }),
      },
    );
    return everySubject[0].id;
  }
}
