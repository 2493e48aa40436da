import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { createApp } from '../../api/app.ts';
import { createLog } from '../../api/platform/monitoring/log.ts';
import { createTestDatabase, keepOnlyChoices } from './database.ts';
import { seededRandom } from './seeded.ts';

const NO_GAME = fileURLToPath(new URL('no-game', import.meta.url));

// Only ever written into links.
const SITE = {
  publicUrl: null,
  listening: { address: '0.0.0.0', port: 3000 },
  lanAddresses: () => ['192.168.1.20'],
};

/** Starts at noon on a Wednesday, local time, and moves only when told to. */
export function manualClock(start = new Date(2030, 0, 16, 12).getTime()) {
  let now = start;
  return { now: () => now, advance: (ms) => void (now += ms) };
}

function seededEntropy(seed) {
  const forBytes = seededRandom(`bytes ${seed}`);
  const bytes = (count) => Buffer.from(Array.from({ length: count }, () => Math.floor(forBytes() * 256)));
  return { random: seededRandom(seed), bytes };
}

/** The real server over HTTP, on a database of its own. `url` has no trailing slash. */
export async function startTestServer({
  gameDir = NO_GAME,
  clock = manualClock(),
  seed = 1,
  trustProxy = false,
  hashesInFull = false,
  database = undefined,
  onlyChoices = false,
  stallSeconds = 30,
  log = createLog('error', process.stderr),
} = {}) {
  const { db, drop } = database ?? (await createTestDatabase());
  if (onlyChoices) await keepOnlyChoices(db);
  // A clock that only tells the date is one that is never set, on a server that never stops.
  clock.steady ??= () => clock.now();
  clock.stoppages ??= () => [];
  const entropy = seededEntropy(seed);
  const app = await createApp({
    db,
    clock,
    entropy,
    passwordCost: hashesInFull ? undefined : { N: 16, r: 8, p: 1 },
    config: { gameDir, trustProxy, stallSeconds, ...SITE },
    log,
  });
  const server = createServer(app.listener);
  // The embedded database can hold the event loop for longer than an idle connection is kept by default.
  server.keepAliveTimeout = 120_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  async function stop() {
    app.endStreams();
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
    await app.close();
    await drop();
  }
  return { url: `http://127.0.0.1:${server.address().port}`, db, clock, entropy, stop };
}
