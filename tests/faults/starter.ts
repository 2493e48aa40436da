import { inspect } from './audit.ts';

/** How much a first start has seeded, leaving out what was imported since. */
export async function starterContent(db) {
  const [counts] = await db.query(`SELECT
    (SELECT count(*) FROM schema_migrations) AS schema_migrations,
    (SELECT count(*) FROM content_migrations) AS content_migrations,
    (SELECT count(*) FROM questions WHERE import_id IS NULL) AS questions,
    (SELECT count(*) FROM phrases) AS phrases,
    (SELECT count(*) FROM monsters) AS monsters,
    (SELECT count(*) FROM items) AS items,
    (SELECT count(*) FROM images) AS images`);
  return counts;
}

/** The same, after a first start that nothing disturbed. */
export const untouchedContent = async (sandbox) => inspect(await sandbox.seededDatabase(), starterContent);
