import { createInterface } from 'node:readline';
import {
  createAdmin,
  type Credentials,
  ensureFirstAdmin,
  resetAdminPassword,
} from '../features/admins/index.ts';
import type { Config } from '../platform/config.ts';
import { Failure } from '../platform/errors.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { type Services, systemClock, systemEntropy } from '../platform/services.ts';
import { report } from './report.ts';

/** The first line of the input. At a terminal it is asked for twice, and not shown. */
export async function readPassword(): Promise<string> {
  const { isTTY } = process.stdin;
  // With no output to echo to, a terminal shows nothing of what is typed.
  const input = createInterface({ input: process.stdin, terminal: isTTY, historySize: 0 });
  const lines = input[Symbol.asyncIterator]();
  async function ask(prompt: string): Promise<string> {
    if (isTTY) process.stderr.write(prompt);
    const line = await lines.next();
    if (isTTY) process.stderr.write('\n');
    if (line.done)
      throw new OperatorError('No password was given. Type it, pipe it in, or set ADMIN_PASSWORD.');
    return line.value;
  }
  try {
    const password = await ask('New password: ');
    if (isTTY && (await ask('The same again: ')) !== password)
      throw new OperatorError('The two passwords differ.');
    return password;
  } finally {
    input.close();
  }
}

const explain =
  (what: string) =>
  (error: unknown): never => {
    throw error instanceof Failure ? new OperatorError(`${what} ${error.message}`) : error;
  };

async function credentialsFor(config: Config, name = config.adminName): Promise<Credentials> {
  if (!name) throw new OperatorError("Give the admin's name after the command, or set ADMIN_NAME.");
  return { name, password: config.adminPassword ?? (await readPassword()) };
}

export async function create(config: Config, name?: string): Promise<void> {
  const admin = await credentialsFor(config, name);
  await report(config, async (db) => {
    await createAdmin({ db, clock: systemClock, entropy: systemEntropy }, admin).catch(
      explain('Cannot create the admin.'),
    );
    return `${admin.name} is an admin, and can sign in at /admin.`;
  });
}

export async function resetPassword(config: Config, name?: string): Promise<void> {
  const admin = await credentialsFor(config, name);
  await report(config, async (db) => {
    await resetAdminPassword({ db, clock: systemClock, entropy: systemEntropy }, admin).catch(
      explain('Cannot reset the password.'),
    );
    return `${admin.name} has a new password, and is signed out everywhere.`;
  });
}

export async function adminFromSettings(
  services: Services,
  { adminName, adminPassword }: Config,
): Promise<void> {
  if (!adminName && !adminPassword) return;
  if (!adminName || !adminPassword)
    throw new OperatorError('Set both ADMIN_NAME and ADMIN_PASSWORD, or neither.');
  await ensureFirstAdmin(services, { name: adminName, password: adminPassword }).catch(
    explain('Cannot create the admin from ADMIN_NAME and ADMIN_PASSWORD.'),
  );
}
