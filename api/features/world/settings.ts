import type { EntityManager } from 'typeorm';
import { SETTING_RANGES } from '../../../rules/battle/ranges.ts';
import { type BattleSettings, DEFAULT_SETTINGS } from '../../../rules/battle/settings.ts';
import { SettingRow } from '../../entities/setting.ts';
import type { BattleSettingsInput } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { checkedNumber } from './checks.ts';

const ROW = { name: 'battle' };

export async function loadSettings(manager: EntityManager): Promise<BattleSettings> {
  return { ...DEFAULT_SETTINGS, ...(await manager.findOneBy(SettingRow, ROW))?.value };
}

export async function updateSettings({ db }: Services, input: BattleSettingsInput): Promise<BattleSettings> {
  const changes = Object.entries(input) as [keyof BattleSettings, number | null][];
  for (const [name, value] of changes)
    if (name !== 'maxBankedMs' || value !== null) checkedNumber(name, value, SETTING_RANGES[name]);
  const atDefault = changes.filter(([name, value]) => value === DEFAULT_SETTINGS[name]).map(([name]) => name);
  // Merged in one statement, so that two admins who change different numbers both get their way.
  await db.query(
    `INSERT INTO settings (name, value) VALUES ($1, $2::jsonb - $3::text[])
     ON CONFLICT (name) DO UPDATE SET value = (settings.value || $2::jsonb) - $3::text[]`,
    [ROW.name, JSON.stringify(input), atDefault],
  );
  return loadSettings(db.manager);
}

export async function resetSettings({ db }: Services): Promise<BattleSettings> {
  await db.manager.delete(SettingRow, ROW);
  return DEFAULT_SETTINGS;
}
