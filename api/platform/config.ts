import { resolve } from 'node:path';
import { isLoopback } from './http/site.ts';
import { OperatorError } from './operator-error.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface Config {
  port: number;
  host: string;
  /** Where pupils open the game, with no trailing slash. */
  publicUrl: string | null;
  databaseUrl: string | null;
  dataDir: string;
  contentDir: string | null;
  /** Whether a reverse proxy stands in front, so that its X-Forwarded headers can be believed. */
  trustProxy: boolean;
  /** The files of a certificate and its key. */
  tls: { cert: string; key: string } | null;
  /** How long a request's body may take to arrive, or an upload may pause. */
  stallSeconds: number;
  logLevel: LogLevel;
  adminName: string | null;
  adminPassword: string | null;
}

function checkedPublicUrl(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new OperatorError(
      'PUBLIC_URL must look like https://mages.school.example or http://192.168.1.20:3000, with no path.',
    );
  if (isLoopback(url.hostname))
    throw new OperatorError(
      `PUBLIC_URL must be an address that pupils can open, and ${url.hostname} is each device's own.`,
    );
  return url.origin;
}

export function readConfig(environment: Record<string, string | undefined>): Config {
  const read = (name: string): string | null => environment[name]?.trim() || null;
  const port = read('PORT') ?? '3000';
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new OperatorError(`PORT must be a number from 0 to 65535, not "${port}".`);
  const databaseUrl = read('DATABASE_URL');
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new OperatorError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  const trustProxy = read('TRUST_PROXY') ?? 'false';
  if (!['true', 'false'].includes(trustProxy))
    throw new OperatorError(`TRUST_PROXY must be true or false, not "${trustProxy}".`);
  const givenLevel = read('LOG_LEVEL') ?? 'info';
  const logLevel = LOG_LEVELS.find((level) => level === givenLevel.toLowerCase());
  if (!logLevel)
    throw new OperatorError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not "${givenLevel}".`);
  const stallSeconds = read('UPLOAD_STALL_SECONDS') ?? '30';
  if (!/^[1-9]\d{0,5}$/.test(stallSeconds))
    throw new OperatorError(
      `UPLOAD_STALL_SECONDS must be a whole number from 1 to 999999, not "${stallSeconds}".`,
    );
  const [cert, key] = [read('TLS_CERT'), read('TLS_KEY')];
  if (!cert !== !key) throw new OperatorError('TLS_CERT and TLS_KEY go together: set both, or neither.');
  const publicUrl = read('PUBLIC_URL');
  const contentDir = read('CONTENT_DIR');
  return {
    port: Number(port),
    host: read('HOST') ?? '127.0.0.1',
    publicUrl: publicUrl && checkedPublicUrl(publicUrl),
    databaseUrl,
    dataDir: resolve(read('DATA_DIR') ?? 'data'),
    contentDir: contentDir && resolve(contentDir),
    trustProxy: trustProxy === 'true',
    tls: cert && key ? { cert: resolve(cert), key: resolve(key) } : null,
    stallSeconds: Number(stallSeconds),
    logLevel,
    adminName: read('ADMIN_NAME'),
    // Not trimmed: spaces are part of a password.
    adminPassword: environment.ADMIN_PASSWORD || null,
  };
}
