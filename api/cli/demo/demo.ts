import type { EntityManager } from 'typeorm';
import type { Locale } from '../../../rules/locale.ts';
import { PlayerRow } from '../../entities/player.ts';
import { type Credentials, prepareAdmin } from '../../features/admins/index.ts';
import { applyContentMigrations } from '../../features/content-migrations/index.ts';
import type { Config } from '../../platform/config.ts';
import { isUniqueViolation } from '../../platform/database/rows.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { type Services, systemClock, systemEntropy } from '../../platform/services.ts';
import { report } from '../report.ts';
import { addDemoClass, DEMO_PUPILS, DEMO_WEEKS } from './demo-class.ts';
import { addDemoGroup } from './demo-group.ts';
import { DEMO_WORDS } from './words.ts';

const PASSWORD_BYTES = 6;
const ADVICE =
  'Nothing was changed. For a demo, set DATA_DIR to a new folder, or DATABASE_URL to a new database.';

/** An admin who has only set the game up does not count. */
async function refuseIfInUse(manager: EntityManager): Promise<void> {
  const [{ isInUse }] = await manager.query<[{ isInUse: boolean }]>(
    `SELECT EXISTS (SELECT FROM players WHERE role <> 'ADMIN') OR EXISTS (SELECT FROM classes)
       OR EXISTS (SELECT FROM battles) OR EXISTS (SELECT FROM typing_runs) OR EXISTS (SELECT FROM mastermind_games)
       AS "isInUse"`,
  );
  if (isInUse) throw new OperatorError(`This database already has players, classes or games. ${ADVICE}`);
}

/** Returns the new teacher's name and password. */
export async function fillWithDemo(
  services: Services,
  locale: Locale,
  contentDir: Config['contentDir'],
): Promise<Credentials> {
  const { db, entropy } = services;
  await refuseIfInUse(db.manager);
  await applyContentMigrations(services, contentDir);
  const teacher = {
    name: DEMO_WORDS[locale].teacher,
    password: entropy.bytes(PASSWORD_BYTES).toString('hex'),
  };
  const account = { ...(await prepareAdmin(services, teacher)), role: 'TEACHER' as const };
  try {
    await db.transaction(async (manager) => {
      // Against a second demo, or a first player, arriving in the meantime.
      await manager.query('LOCK TABLE players IN SHARE ROW EXCLUSIVE MODE');
      await refuseIfInUse(manager);
      const { id } = await manager.save(PlayerRow, account);
      await addDemoClass(manager, services, { teacherId: id, locale });
    });
  } catch (error) {
    throw isUniqueViolation(error)
      ? new OperatorError(`An admin has a name that the demo needs. ${ADVICE}`)
      : error;
  }
  return teacher;
}

export const demo = (config: Config, language: string): Promise<void> =>
  report(config, async (db) => {
    const locale = language.toUpperCase() as Locale;
    const services = { db, clock: systemClock, entropy: systemEntropy };
    const { name, password } = await fillWithDemo(services, locale, config.contentDir);
    const pupil = await addDemoGroup(services, name, locale);
    return [
      `Added the class "${DEMO_WORDS[locale].className}": ${DEMO_PUPILS} simulated pupils and ${DEMO_WEEKS} weeks of play.`,
      'Added a simulated group with marked work, a raid, a second teacher, and last year in the archive.',
      'Start the game on the same database, and sign in at /admin as their teacher:',
      `  Name:      ${name}`,
      `  Password:  ${password}`,
      `Or play as a pupil of the group: ${pupil.name}, with the password ${pupil.password}`,
    ].join('\n');
  });
