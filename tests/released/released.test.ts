import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { buildSchema as parseSchema, findBreakingChanges } from 'graphql';
import { QuestionRow } from '../../api/entities/question.ts';
import { restoreBackup } from '../../api/features/backup/restore.ts';
import { applyContentMigrations } from '../../api/features/content-migrations/apply.ts';
import { readHistory, stillHolds } from '../../api/features/content-migrations/ledger.ts';
import { QuestionsAndAnswers } from '../../api/migrations/schema/1798772400000-questions-and-answers.ts';
import { buildSchema } from '../../api/schema.ts';
import { judge } from '../../rules/questions/question.ts';
import { createTestDatabase } from '../support/database.ts';
import { TestPlayer } from '../support/player.ts';
import { manualClock, startTestServer } from '../support/server.ts';
import { breaksSince, keptVersions, releaseFiles } from './releases.ts';
import { MID_BATTLE } from './small-school.ts';

/** Read as docs/backups.md describes it, with none of the server's code. */
function contentsOf(path) {
  const [header, ...lines] = gunzipSync(readFileSync(path))
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const tables = [];
  for (const line of lines)
    if (Array.isArray(line)) tables.at(-1).rows.push(line);
    else if (line.table) tables.push({ ...line, rows: [] });
  return { header, tables, sequences: lines.filter((line) => line.sequence) };
}

const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

test('a release is kept', () => expect(keptVersions()).toContain('0.1.0'));

describe.each(keptVersions())('release %s', (version) => {
  const files = releaseFiles(version);

  test('the GraphQL schema has just the breaks against it that the changelog names', () => {
    const breaks = findBreakingChanges(parseSchema(readFileSync(files.schema, 'utf8')), buildSchema());
    expect(breaks.map(({ description }) => description).sort()).toEqual(breaksSince(version).sort());
  });

  test('its backup restores whole, and its open battle plays on', async () => {
    const { header, tables, sequences } = contentsOf(files.backup);
    const clock = manualClock(Date.parse(header.createdAt));
    const database = await createTestDatabase((config) =>
      restoreBackup(config, files.backup, { replace: false, now: clock.now() }),
    );
    const server = await startTestServer({ clock, database, seed: 'restored' });
    try {
      // Questions and answers have another shape. Nothing of the old one is lost if it can be had back exactly.
      await server.db.transaction(async (manager) => {
        const reshaping = new QuestionsAndAnswers();
        await manager.query('SAVEPOINT upgraded');
        if (!header.migrations.includes(reshaping.name)) await reshaping.down(manager.queryRunner);
        await manager.query(`SET LOCAL TimeZone = 'UTC'`);
        for (const { table, columns, rows } of tables) {
          const values = columns.map(({ name }) => `"${name}"::text`);
          const found = await manager.query(`SELECT to_json(ARRAY[${values}]) AS row FROM ${table}`);
          expect(rows).not.toEqual([]);
          expect({ [table]: sorted(found.map(({ row }) => row)) }).toEqual({ [table]: sorted(rows) });
        }
        for (const { sequence, value, isUsed } of sequences)
          expect(await manager.query(`SELECT last_value::text, is_called FROM ${sequence}`)).toEqual([
            { last_value: value, is_called: isUsed },
          ]);
        await manager.query('ROLLBACK TO upgraded');
      });

      // A seeded question that differed from its entry in the ledger would pass for one that someone had edited.
      const seeded = (await readHistory(server.db.manager))
        .flatMap(({ changes }) => changes)
        .filter(({ section }) => section === 'questions');
      expect(seeded).not.toEqual([]);
      for (const { key, after } of seeded)
        expect(stillHolds(await server.db.manager.findOneBy(QuestionRow, { key }), after)).toBe(true);

      // Only a right answer to a deleted question may have left nothing of how it was asked.
      const answers = await server.db.query(
        `SELECT verdict, response, question FROM answers LEFT JOIN question_versions ON id = version_id
         WHERE verdict <> 'RIGHT' OR question_id IN (SELECT id FROM questions)`,
      );
      expect(new Set(answers.map(({ verdict }) => verdict))).toEqual(new Set(['RIGHT', 'WRONG']));
      for (const { verdict, response, question } of answers)
        expect(judge(question, response).verdict).toBe(verdict);

      await applyContentMigrations(server, null);
      const player = new TestPlayer(server);
      await player.login(MID_BATTLE);
      const before = await player.startBattle();
      expect(before).toMatchObject({ monstersBeaten: 1, scroll: { text: expect.any(String) } });
      if (before.scroll.paused) await player.play('RESUME');
      const { battle } = await player.answerRight();
      expect(battle).toMatchObject({ id: before.id, lastResult: { verdict: 'RIGHT' } });
      expect(battle.score).toBeGreaterThan(before.score);

      const [{ id, webp }] = await server.db.query('SELECT id, webp FROM images LIMIT 1');
      const image = await fetch(`${server.url}/images/${id}.webp`);
      expect(Buffer.from(await image.arrayBuffer()).equals(webp)).toBe(true);
    } finally {
      await server.stop();
    }
  });
});
