#!/usr/bin/env node
import { Command, Option } from 'commander';
import type { ImportFlags } from './cli/import.ts';
import { type Config, readConfig } from './platform/config.ts';
import { isDiskFull } from './platform/database/outage.ts';
import { OperatorError } from './platform/operator-error.ts';

// Before graphql loads: otherwise it checks on every type test whether it has been loaded twice.
process.env.NODE_ENV ??= 'production';

const ENVIRONMENT = `
Environment:
  PORT            port to listen on (default 3000)
  HOST            address to listen on (default 127.0.0.1; 0.0.0.0 opens it to the network)
  PUBLIC_URL      the address in pupils' links and QR codes (default: this computer's on the network)
  DATABASE_URL    a Postgres server; without it, the embedded database is used
  DATA_DIR        folder of the embedded database (default ./data)
  CONTENT_DIR     folder of further content migrations
  TRUST_PROXY     true when behind a reverse proxy (default false)
  TLS_CERT        with TLS_KEY, the PEM files for staff's HTTPS (default: a certificate that the server makes)
  LOG_LEVEL       debug, info, warn, error or silent (default info; debug logs every request)
  ADMIN_NAME      with ADMIN_PASSWORD, the admin to create at a start that finds none
  ADMIN_PASSWORD  that admin's password; the admin commands read it too`;

const program = new Command('speed-mages')
  .description('A browser game that a school runs for itself.')
  .addHelpText('afterAll', ENVIRONMENT)
  .showHelpAfterError('Run speed-mages --help for the commands.');

const config = (): Config => readConfig(process.env);

// Commands load on demand, so that --help answers at once.
program
  .command('serve')
  .description('migrate, seed and serve the game (the default)')
  .action(async () => (await import('./cli/serve.ts')).serve(config()));

const admin = program.command('admin').description("create an admin, or reset an admin's password");
admin
  .command('create [name]')
  .description('create an admin; the password is ADMIN_PASSWORD, or else is typed or piped in')
  .action(async (name?: string) => (await import('./cli/admin.ts')).create(config(), name));
admin
  .command('reset-password [name]')
  .description('give an admin a new password in the same way, and end their logins')
  .action(async (name?: string) => (await import('./cli/admin.ts')).resetPassword(config(), name));

program
  .command('import <file>')
  .description('add the questions or phrases of a Word, Moodle, Kahoot, spreadsheet or text file')
  .option('--dry-run', 'only read the file, with no database')
  .option('--json', 'print what was read, as JSON')
  .addOption(
    new Option('--locale <locale>', 'language of the reasons, and of entries that name none')
      .choices(['ca', 'es', 'en'])
      .default('en'),
  )
  .option('--subject <name>', "subject of every question (default: the file's own, or else its name)")
  .addOption(
    new Option('--level <level>', "level of every entry (default: the file's own, or else medium)").choices([
      'easy',
      'medium',
      'hard',
    ]),
  )
  .addOption(
    new Option('--read-as <what>', 'what a text holds (default: what it looks like)').choices([
      'questions',
      'word-list',
      'phrases',
    ]),
  )
  .option('--hidden', 'keep the subjects that it makes for assignments')
  .option('--first-option-is-right', 'for a file that marks no right answers')
  .action(async (file: string, flags: ImportFlags) =>
    (await import('./cli/import.ts')).importCommand(config, file, flags),
  );

program
  .command('backup <file>')
  .description('save the whole database, images included, in one file')
  .action(async (file: string) => (await import('./cli/backup.ts')).backup(config(), file));
program
  .command('restore <file>')
  .description('put a backup in the database, with the server stopped')
  .option('--replace', "even if the database holds players or teachers' work")
  .option('--check', 'only check that the file is whole, with no database')
  .action(async (file: string, flags: { replace?: boolean; check?: boolean }) =>
    (await import('./cli/backup.ts')).restore(config(), file, flags),
  );

program
  .command('demo')
  .description('fill an empty database with a simulated class, to see the reports')
  .addOption(
    new Option('--locale <locale>', 'language of the class and its questions')
      .choices(['ca', 'es', 'en'])
      .default('en'),
  )
  .action(async ({ locale }: { locale: string }) =>
    (await import('./cli/demo/demo.ts')).demo(config(), locale),
  );

const content = program.command('content').description('write, apply, list and revert content migrations');
content
  .command('new <name>')
  .description('write an empty migration and its data file in CONTENT_DIR')
  .option('--default-dir <folder>', 'where to write when CONTENT_DIR is not set')
  .action(async (name: string, { defaultDir }: { defaultDir?: string }) =>
    (await import('./cli/content.ts')).newContent(config(), name, defaultDir),
  );
content
  .command('apply')
  .description('apply the pending migrations, as every start does')
  .action(async () => (await import('./cli/content.ts')).applyContent(config()));
content
  .command('list')
  .description('show which migrations are applied and which are pending')
  .action(async () => (await import('./cli/content.ts')).listContent(config()));
content
  .command('revert')
  .description('undo your last migration, keeping any row edited since')
  .action(async () => (await import('./cli/content.ts')).revertContent(config()));

try {
  // Commander's own default command would take a mistyped one for an argument of `serve`.
  const args = process.argv.slice(2);
  await program.parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' });
} catch (error) {
  if (error instanceof OperatorError) console.error(error.message);
  else
    console.error(
      isDiskFull(error) ? "The database's disk is full. Free some space on it, and try again." : error,
    );
  process.exit(1);
}
