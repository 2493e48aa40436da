import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { embeddedOf } from '../platform/database/open.ts';
import { isDiskFull } from '../platform/database/outage.ts';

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
