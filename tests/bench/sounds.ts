import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { keepSound } from '../../api/features/content/index.ts';
import { sha256 } from '../../api/platform/ids.ts';
import { MAX_SOUND_BYTES } from '../../rules/questions/sound.ts';
import { adminOf } from '../support/admin.ts';
import { startTestServer } from '../support/server.ts';
import { uploadSound, wavTone } from '../support/sounds.ts';
import { longestTurn, playingClass } from './upkeep.ts';

const LISTENERS = 30;
const SOUNDS = 10;

const LISTEN = `await Promise.all(process.argv.slice(1).map(async (url) => {
  const reply = await fetch(url, { headers: { range: 'bytes=0-' } });
  if (reply.status !== 206) throw new Error(await reply.text());
  await reply.body.pipeTo(new WritableStream());
}))`;

/** In another process, since the server has this thread. */
const listenTo = (urls) =>
  promisify(execFile)(process.execPath, ['--input-type=module', '-e', LISTEN, ...urls]);

/** The longest turn while sounds of 10 MB are uploaded, downloaded whole by a class, backed up and cleaned up. */
export async function soundsBenchmark(sandbox) {
  const server = await startTestServer({ clock: { now: () => Date.now() } });
  sandbox.onClose(server.stop);
  const admin = await adminOf(server);
  const ids = [];
  while (ids.length < SOUNDS) {
    const bytes = randomBytes(MAX_SOUND_BYTES);
    ids.push(sha256(bytes));
    await keepSound(server.db.manager, { id: ids.at(-1), format: 'mp3', bytes });
  }
  const pupils = await playingClass(server, sandbox);
  const figures = {};
  async function measure(name, work) {
    const { longestMs, seconds } = await longestTurn(pupils, work);
    Object.assign(figures, { [`${name}TurnMs`]: longestMs, [`${name}Seconds`]: seconds });
  }
  const urlsOf = (count) =>
    Array.from({ length: LISTENERS }, (_, n) => `${server.url}/sounds/${ids[n % count]}`);

  const tone = wavTone(1_300);
  await measure('idle', () => sleep(5_000));
  await measure('upload', () => uploadSound(admin, tone));
  await measure('oneSound', () => listenTo(urlsOf(1)));
  await measure('tenSounds', () => listenTo(urlsOf(SOUNDS)));
  await measure('backup', async () => {
    const reply = await fetch(`${server.url}/backup`, { headers: { cookie: admin.cookie } });
    if (!reply.ok) throw new Error(await reply.text());
    await reply.body.pipeTo(new WritableStream());
  });
  await server.db.query(`UPDATE sounds SET unused_since = now() - interval '1 year'`);
  await measure('cleanUp', async () => (figures.soundsCleanedUp = (await cleanUp(server)).sounds));
  return figures;
}
