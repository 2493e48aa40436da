import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyContentMigrations } from '../../api/features/content-migrations/apply.ts';
import { playerInBattle } from './player.ts';

/** Seeds a subject from questions as a data file has them, and gives its id. Pictures are named from the game's own. */
export async function seedSubject(server, ...questions) {
  const key = randomUUID();
  const folder = mkdtempSync(join(tmpdir(), 'speed-mages-subject-'));
  const data = {
    subjects: [{ key, name: 'Kinds', language: 'en' }],
    questions: questions.map((question) => ({ key: randomUUID(), subject: key, level: 'EASY', ...question })),
  };
  try {
    for (const { image, optionImages = {} } of questions)
      for (const name of [image?.file ?? [], Object.values(optionImages)].flat())
        copyFileSync(new URL(`../../assets/baked/ui/${name}`, import.meta.url), join(folder, name));
    writeFileSync(join(folder, 'data.json'), JSON.stringify(data));
    writeFileSync(join(folder, `${key}.mjs`), `export const up = (content) => content.seed('./data.json');`);
    await applyContentMigrations(server, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
  return (await server.db.query('SELECT id FROM subjects WHERE key = $1', [key]))[0].id;
}

/** A new account, in a battle whose every scroll is this question. */
export const playerAsked = async (server, question) =>
  playerInBattle(server, { subjectIds: [await seedSubject(server, question)] });
