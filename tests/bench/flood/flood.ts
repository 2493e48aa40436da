import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { drawJoinCode } from '../../../rules/classes/join-code.ts';
import { PASSWORD } from '../../support/player.ts';
import { ROOT } from '../../support/process.ts';
import { seededRandom } from '../../support/seeded.ts';
import { percentile } from '../figures.ts';
import { Connection } from '../load/connection.ts';
import { answerKey, enrol } from '../load/enrol.ts';
import { preparedDatabase, sized } from '../load/prepare.ts';
import { Pupil } from '../load/pupil.ts';
import { floodsOf } from './floods.ts';

const CLASS_SIZE = 30;
const SCHOOL_SIZE = 600;
const TURN_EVERY_MS = 1_000;
const HEAD_START_MS = 2_000;
const FLOODER = fileURLToPath(new URL('flooder.js', import.meta.url));

async function fillSchool(db, codes) {
  const accounts = await enrol(db, SCHOOL_SIZE);
  await db.query(
    `INSERT INTO scores (player_id, game, level, points, details, play_id, recorded_at)
     SELECT id, 'TYPING', 'EASY', abs(hashtext(name || n)) % 2000, '{}', gen_random_uuid(), now()
     FROM players, generate_series(1, 10) n`,
  );
  await db.query(
    `INSERT INTO classes (name, code, created_at) SELECT code, code, now() FROM unnest($1::text[]) code`,
    [codes],
  );
  const [image] = await db.query('SELECT id FROM images ORDER BY length(webp) DESC LIMIT 1');
  return { accounts, imageId: image.id, key: await answerKey(db) };
}

/** As a browser does it: the page, the code, and then the form, each sent again after a 429. */
async function joinClass(url, code, name) {
  const page = await fetch(`${url}/join`, { headers: { accept: 'text/html' } });
  await page.text();
  const cookie = page.headers.getSetCookie()[0].split(';')[0];
  async function send(query, key = randomUUID()) {
    const headers = { 'content-type': 'application/json', 'idempotency-key': key, cookie };
    const reply = await fetch(`${url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query }) });
    const { errors } = await reply.json();
    if (reply.status !== 429) return !errors;
    return sleep(1000 * Number(reply.headers.get('retry-after'))).then(() => send(query, key));
  }
  return (
    (await send(`{ classInvitation(code: "${code}") { name } }`)) &&
    send(`mutation { registerInClass(code: "${code}", name: "${name}", password: "${PASSWORD}") { id } }`)
  );
}

/** Gives how long each request took, until `isOver`. Any error ends the benchmark. */
async function play(pupils, isOver) {
  const waits = [];
  await Promise.all(
    pupils.map(async (pupil, place) => {
      await sleep((place / pupils.length) * TURN_EVERY_MS);
      while (!isOver()) {
        const [from, rest] = [performance.now(), sleep(TURN_EVERY_MS)];
        await (pupil.isPlaying ? pupil.play() : pupil.start());
        waits.push(performance.now() - from);
        await rest;
      }
    }),
  );
  return waits;
}

function largestScript() {
  const folder = join(ROOT, 'dist/public/assets');
  const sizeOf = (file) => statSync(join(folder, file)).size;
  const scripts = readdirSync(folder).filter((file) => file.endsWith('.js'));
  return `/assets/${scripts.sort((one, other) => sizeOf(other) - sizeOf(one))[0]}`;
}

/** A class plays and another joins, while one pupil at their address floods each costly operation in turn. */
export async function floodBenchmark(sandbox) {
  const leastMs = sized('BENCH_SECONDS', 12) * 1000;
  const random = seededRandom('flood');
  const codes = Object.keys(floodsOf({})).map(() => drawJoinCode(random));
  const { settings, accounts, key, imageId } = await preparedDatabase(sandbox, (db) => fillSchool(db, codes));
  const { url } = await sandbox.serve(settings);
  const [vandal, ...pupils] = accounts.slice(0, 1 + CLASS_SIZE).map((account) => {
    const connection = new Connection(url);
    sandbox.onClose(() => connection.close());
    return new Pupil(account, key, (...request) => connection.graphql(...request));
  });
  for (const pupil of [vandal, ...pupils]) await pupil.start();

  const floods = floodsOf({
    ...vandal.account,
    battleId: vandal.battle.id,
    imageId,
    script: largestScript(),
  });
  const figures = {};
  for (const [name, floodOf] of Object.entries(floods)) {
    if (process.env.BENCH_FLOODS && !process.env.BENCH_FLOODS.split(',').includes(name)) continue;
    const code = codes.pop();
    const flooder = sandbox.node([
      FLOODER,
      JSON.stringify({ url, loops: 200, mostSeconds: 120, ...floodOf(code) }),
    ]);
    await flooder.printed(/flooding/);
    const from = performance.now();
    let joinedAt;
    const joining = sleep(HEAD_START_MS)
      .then(() => Promise.all(pupils.map((_, place) => joinClass(url, code, `${code} ${place}`))))
      .finally(() => (joinedAt = performance.now()));
    const [joined, waits] = await Promise.all([
      joining,
      play(pupils, () => joinedAt && performance.now() - from > leastMs),
    ]);
    const [, answered] = /answered (\d+)/.exec((await flooder.stop('SIGTERM')).stdout);
    figures[name] = [
      `p99 ${Math.round(percentile(waits, 0.99))} ms`,
      `${joined.filter(Boolean).length} of ${CLASS_SIZE} joined in ${Math.round((joinedAt - from - HEAD_START_MS) / 1000)} s`,
      `${answered} of the flood answered`,
    ].join(', ');
  }
  return figures;
}
