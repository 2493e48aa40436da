import type { EntityManager } from 'typeorm';
import { SETTING_RANGES } from '../../../rules/battle/ranges.ts';
import { type BattleSettings, DEFAULT_SETTINGS } from '../../../rules/battle/settings.ts';
import { SettingRow } from '../../entities/setting.ts';
import type { BattleSettingsInput } from '../../generated/schema.ts';
import { checkedNumber } from '../../platform/checks.ts';
import type { Services } from '../../platform/services.ts';
import { changeStored, loadStored } from './stored-setting.ts';

const BATTLE = { name: 'battle', defaults: DEFAULT_SETTINGS };

export const loadSettings = (manager: EntityManager): Promise<BattleSettings> => loadStored(manager, BATTLE);

export async function updateSettings({ db }: Services, input: BattleSettingsInput): Promise<BattleSettings> {
  const changes = Object.entries(input) as [keyof BattleSettings, number | null][];
  for (const [name, value] of changes)
    if (name !== 'maxBankedMs' || value !== null) checkedNumber(name, value, SETTING_RANGES[name]);
  return changeStored(db.manager, BATTLE, changes);
}

export async function resetSettings({ db }: Services): Promise<BattleSettings> {
  await db.manager.delete(SettingRow, { name: BATTLE.name });
  return DEFAULT_SETTINGS;
}
