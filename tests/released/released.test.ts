import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { buildSchema as parseSchema, findBreakingChanges } from 'graphql';
import { QuestionRow } from '../../api/entities/question.ts';
import { restoreBackup } from '../../api/features/backup/restore.ts';
import { applyContentMigrations } from '../../api/features/content-migrations/apply.ts';
import { readHistory, stillHolds } from '../../api/features/content-migrations/ledger.ts';
import { QuestionsAndAnswers } from '../../api/migrations/schema/1798772400000-questions-and-answers.ts';
import { buildSchema } from '../../api/schema.ts';
import { judge } from '../../rules/questions/question.ts';
import { adminOf } from '../support/admin.ts';
import { createTestDatabase } from '../support/database.ts';
import { TestPlayer } from '../support/player.ts';
import { manualClock, startTestServer } from '../support/server.ts';
import { ask } from '../support/teacher-world.ts';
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
        await manager.query('DROP TRIGGER outdate_set_questions ON questions');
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

/** A copy of a backup in which the battles of one player name an assignment, which is how 0.1.0 stored progress. */
function withAssignedBattles(backup, copy, playerId, assignmentId) {
  const { columns, rows } = contentsOf(backup).tables.find(({ table }) => table === 'battles');
  const [player, assignment] = ['player_id', 'assignment_id'].map((name) =>
    columns.findIndex((column) => column.name === name),
  );
  const lines = gunzipSync(readFileSync(backup)).toString().trimEnd().split('\n');
  const trailer = JSON.parse(lines.pop());
  for (const row of rows.filter((one) => one[player] === playerId))
    lines[lines.indexOf(JSON.stringify(row))] = JSON.stringify(row.with(assignment, assignmentId));
  const text = `${lines.join('\n')}\n`;
  const sha256 = createHash('sha256').update(text).digest('hex');
  writeFileSync(copy, gzipSync(`${text}${JSON.stringify({ ...trailer, sha256 })}\n`));
}

test('the assignments of 0.1.0 keep their progress, as practice', async () => {
  const { backup } = releaseFiles('0.1.0');
  const { header, tables } = contentsOf(backup);
  const rowsOf = (name) => tables.find(({ table }) => table === name).rows;
  const [[playedId, classId], [untouchedId]] = rowsOf('assignments');
  const [, pupilId] = rowsOf('class_members').find(([id]) => id === classId);
  const folder = mkdtempSync(join(tmpdir(), 'speed-mages-test-'));
  const copy = join(folder, 'school.backup');
  withAssignedBattles(backup, copy, pupilId, playedId);
  const clock = manualClock(Date.parse(header.createdAt));
  const database = await createTestDatabase((config) =>
    restoreBackup(config, copy, { replace: false, now: clock.now() }),
  );
  rmSync(folder, { recursive: true });
  const server = await startTestServer({ clock, database, seed: 'restored' });
  try {
    const admin = await adminOf(server);
    const resultsOf = (id) =>
      ask(
        admin,
        `{ assignmentResults(id: "${id}") { assignment { mode completedCount } pupils { done goal mark } } }`,
      );
    expect([await resultsOf(playedId), await resultsOf(untouchedId)]).toEqual(
      [1, 0].map((done) => ({
        assignment: { mode: 'COUNT', completedCount: done },
        pupils: [{ done, goal: 1, mark: null }],
      })),
    );
  } finally {
    await server.stop();
  }
});
