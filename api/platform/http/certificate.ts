import { X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import type { Config } from '../config.ts';
import { makeFolder, syncFolder } from '../database/disk.ts';
import { causeOf, OperatorError } from '../operator-error.ts';
import { lanAddresses } from './site.ts';

const DAY_MS = 86_400_000;
/** Apple's systems refuse a certificate that lasts over 825 days. */
const LASTS_MS = 820 * DAY_MS;
const RENEWED_BEFORE_MS = 30 * DAY_MS;

export interface Certificate {
  cert: string;
  key: string;
  /** For one that the server made, so that staff can check what their browser warns of. */
  fingerprint: string | null;
}

async function make(publicUrl: string | null, now: number): Promise<string> {
  const { generate } = await import('selfsigned');
  const hosts = ['localhost', '127.0.0.1', hostname(), ...lanAddresses()];
  if (publicUrl) hosts.push(new URL(publicUrl).hostname);
  const altNames = hosts.map((host) =>
    isIP(host) ? { type: 7 as const, ip: host } : { type: 2 as const, value: host },
  );
  const made = await generate([{ name: 'commonName', value: 'Speed Mages' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(now - DAY_MS),
    notAfterDate: new Date(now + LASTS_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return `${made.cert}\n${made.private}\n`;
}

/** It is kept when the computer's addresses change, so that browsers which have accepted it do not warn again. */
async function ownCertificate({ dataDir, publicUrl }: Config, now: number): Promise<Certificate> {
  const path = join(dataDir, 'tls.pem');
  let pem = existsSync(path) ? await readFile(path, 'utf8') : null;
  if (pem === null || Date.parse(new X509Certificate(pem).validTo) < now + RENEWED_BEFORE_MS) {
    pem = await make(publicUrl, now);
    await makeFolder(dataDir);
    await writeFile(`${path}.new`, pem, { mode: 0o600, flush: true });
    await rename(`${path}.new`, path);
    await syncFolder(dataDir);
  }
  return { cert: pem, key: pem, fingerprint: new X509Certificate(pem).fingerprint256 };
}

export async function loadCertificate(config: Config, now: number): Promise<Certificate> {
  const { tls, dataDir } = config;
  try {
    const certificate = tls
      ? { cert: await readFile(tls.cert, 'utf8'), key: await readFile(tls.key, 'utf8'), fingerprint: null }
      : await ownCertificate(config, now);
    createSecureContext(certificate);
    return certificate;
  } catch (error) {
    throw new OperatorError(
      tls
        ? `Cannot use TLS_CERT and TLS_KEY (${causeOf(error)}). They name a PEM certificate and its key.`
        : `Cannot keep a certificate in ${join(dataDir, 'tls.pem')} (${causeOf(error)}). Delete that file, or set DATA_DIR.`,
    );
  }
}
