import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import {
  applyContentMigrations,
  findScripts,
  readHistory,
  revertContentMigration,
} from '../features/content-migrations/index.ts';
import type { Config } from '../platform/config.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { systemClock } from '../platform/services.ts';
import { report } from './report.ts';

const EMPTY_DATA = { subjects: [], questions: [], phrases: [], items: [], monsters: [] };

export async function newContent({ contentDir }: Config, title: string, fallbackDir?: string): Promise<void> {
  const folder = contentDir ?? fallbackDir;
  if (!folder) throw new OperatorError('Set CONTENT_DIR to the folder for your content migrations.');
  const slug = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-');
  if (!slug) throw new OperatorError(`The name "${title}" needs at least one Latin letter or digit.`);
  const name = `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}-${slug}`;
  const script = `export async function up(content) {\n  await content.seed('./${name}.json');\n}\n`;
  await mkdir(folder, { recursive: true });
  const files = { [`${name}.mjs`]: script, [`${name}.json`]: `${JSON.stringify(EMPTY_DATA, null, 2)}\n` };
  for (const [file, text] of Object.entries(files)) {
    await writeFile(join(folder, file), text, { flag: 'wx' });
    console.log(`Wrote ${resolve(folder, file)}`);
  }
}

export const applyContent = (config: Config): Promise<void> =>
  report(config, async (db) => {
    const names = await applyContentMigrations({ db, clock: systemClock }, config.contentDir);
    return names.map((name) => `Applied ${name}`).join('\n') || 'Nothing to apply.';
  });

export const listContent = (config: Config): Promise<void> =>
  report(config, async (db) => {
    const applied = (await readHistory(db.manager)).map(({ name }) => name);
    const pending = (await findScripts(config.contentDir)).filter(({ name }) => !applied.includes(name));
    return [
      ...applied.map((name) => `applied  ${name}`),
      ...pending.map(({ name }) => `pending  ${name}`),
    ].join('\n');
  });

export const revertContent = (config: Config): Promise<void> =>
  report(config, async (db) => {
    const reverted = await revertContentMigration(db);
    if (!reverted) return 'No content migration is applied.';
    const kept =
      reverted.kept > 0 ? ` Rows kept because they were edited or are in use: ${reverted.kept}.` : '';
    return `Reverted ${reverted.name}.${kept} The next start applies it again unless you remove its script.`;
  });
