import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { type App, createApp } from '../app.ts';
import { issueSetUpToken } from '../features/admins/index.ts';
import { backUpBeforeMigrating, backUpDaily, markAsServing } from '../features/backup/index.ts';
import { cleanUpHourly } from '../features/clean-up/index.ts';
import { applyContentMigrations } from '../features/content-migrations/index.ts';
import { finishNewYear } from '../features/years/index.ts';
import type { Config } from '../platform/config.ts';
import { migrateSchema } from '../platform/database/migrate.ts';
import { embeddedOf, openDatabase } from '../platform/database/open.ts';
import { isDiskFull } from '../platform/database/outage.ts';
import { sendJson } from '../platform/http/reply.ts';
import { SharedPortServer } from '../platform/http/shared-port.ts';
import { pupilsLanAddresses } from '../platform/http/site.ts';
import { createLog } from '../platform/monitoring/log.ts';
import { processRegistry } from '../platform/monitoring/metrics.ts';
import { systemClock, systemEntropy } from '../platform/services.ts';
import { Timekeeper } from '../platform/timekeeper.ts';
import { adminFromSettings } from './admin.ts';
import { drainable } from './drain.ts';
import { listen, setUpInvitation, welcome } from './listen.ts';

/** Set here and not on the command line, which an installed command has no say in. */
export function tuneHeap(): void {
  // Left to itself on a machine with memory to spare, V8 lets the heap reach four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  // V8 takes requests that wait together for long-lived objects, and then keeps them all until a full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/** Logs what happens to the embedded database. It never resolves, and rejects if that cannot be opened again. */
export const watchEmbedded = (db: DataSource, log: Logger): Promise<never> =>
  new Promise((_resolve, reject) =>
    embeddedOf(db)
      ?.on('halted', (err) =>
        isDiskFull(err)
          ? log.error('The disk that holds DATA_DIR is full. Play waits until some space is freed')
          : log.error({ err }, 'The embedded database stopped, and will be opened again'),
      )
      .on('resumed', () => log.info('The embedded database is open again'))
      .on('lost', reject),
  );

const GAME_DIR = fileURLToPath(new URL('../../public', import.meta.url));
// Longer than the pause between a battle's saves, and than the minute that proxies keep a connection.
const KEEP_ALIVE_MS = 65_000;

/** Serves until the process is told to stop. */
export async function serve(config: Config): Promise<void> {
  tuneHeap();
  // The port is taken first, so that a busy one is reported before the slow work.
  let answer: RequestListener = (_request, response) => sendJson(response, 503, { status: 'starting' });
  const server = new SharedPortServer((request, response) => answer(request, response));
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  const drain = drainable(server);
  const log = createLog(config.logLevel);
  const certificate = await listen(server, config);

  log.debug('Opening the database');
  const db = await openDatabase(config);
  const stopMarking = config.databaseUrl ? await markAsServing(config.databaseUrl) : undefined;
  let app: App | undefined;
  try {
    const services = { db, clock: systemClock, entropy: systemEntropy };
    await backUpBeforeMigrating(services, config);
    log.debug('Migrating the schema');
    await migrateSchema(db);
    log.debug('Migrating the content');
    await applyContentMigrations(services, config.contentDir);
    log.debug('Starting the API');
    await adminFromSettings(services, config);
    const setUpToken = await issueSetUpToken(services);
    const address = server.address() as AddressInfo;
    const { publicUrl, trustProxy } = config;
    const site = {
      publicUrl,
      trustProxy,
      servesHttps: certificate !== null,
      listening: address,
      lanAddresses: pupilsLanAddresses,
    };
    const clock = await Timekeeper.start(db);
    app = await createApp({
      ...services,
      clock,
      config: { ...site, gameDir: GAME_DIR, stallSeconds: config.stallSeconds },
      log,
      registry: processRegistry(),
    });
    answer = app.listener;
    // Ctrl+C arrives twice under npm, so the handlers stay until the end.
    const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
    console.log(welcome(address, config, certificate));
    if (setUpToken) console.log(setUpInvitation(address, setUpToken));

    const stopBackingUp = backUpDaily(services, config.dataDir, log);
    const stopBeating = clock.keepBeating(log);
    const stopCleaningUp = cleanUpHourly(services, log);
    const finishing = finishNewYear({ ...services, clock }).catch((err: unknown) =>
      log.warn({ err }, 'A new year is unfinished. Open Admin → New year to finish it'),
    );
    await Promise.race([stopped, watchEmbedded(db, log)]);
    log.info('Stopping, once the requests in flight are answered');
    app.endStreams();
    await Promise.all([drain(), stopBackingUp(), stopCleaningUp(), stopBeating(), finishing]);
  } finally {
    await app?.close();
    await db.destroy();
    await stopMarking?.();
  }
}
