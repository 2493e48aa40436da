import type { EntityManager } from 'typeorm';
import { runPrepared } from '../../platform/database/prepared.ts';

/** A row of `settings`, which holds only the values that differ from these defaults. */
export interface StoredSetting<Values> {
  name: string;
  defaults: Values;
}

export async function loadStored<Values>(
  manager: EntityManager,
  { name, defaults }: StoredSetting<Values>,
): Promise<Values> {
  const [row] = await runPrepared<{ value: object }>(manager, 'SELECT value FROM settings WHERE name = $1', [
    name,
  ]);
  return { ...defaults, ...row?.value };
}

/** Merged in one statement, so that two admins who change different values both get their way. */
export async function changeStored<Values>(
  manager: EntityManager,
  setting: StoredSetting<Values>,
  changes: [key: keyof Values, value: unknown][],
): Promise<Values> {
  const atDefault = changes.filter(([key, value]) => value === setting.defaults[key]).map(([key]) => key);
  await manager.query(
    `INSERT INTO settings (name, value) VALUES ($1, $2::jsonb - $3::text[])
     ON CONFLICT (name) DO UPDATE SET value = (settings.value || $2::jsonb) - $3::text[]`,
    [setting.name, JSON.stringify(Object.fromEntries(changes)), atDefault],
  );
  return loadStored(manager, setting);
}
