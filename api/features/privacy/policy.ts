import type { EntityManager } from 'typeorm';
import { SettingRow } from '../../entities/setting.ts';
import type { ErrorReason, SchoolPolicy, SchoolPolicyInput } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';

const ROW = { name: 'policy' };
const OPEN_SCHOOL: SchoolPolicy = { registrationOpen: true, guestsAllowed: true, rankingsPublic: true };

const REFUSALS = {
  registrationOpen: 'REGISTRATION_CLOSED',
  guestsAllowed: 'GUESTS_CLOSED',
  rankingsPublic: 'RANKINGS_HIDDEN',
} satisfies Record<string, ErrorReason>;

export async function loadPolicy(manager: EntityManager): Promise<SchoolPolicy> {
  return { ...OPEN_SCHOOL, ...(await manager.findOneBy(SettingRow, ROW))?.value };
}

export async function requirePolicy(manager: EntityManager, rule: keyof typeof REFUSALS): Promise<void> {
  if (!(await loadPolicy(manager))[rule]) throw new Failure(REFUSALS[rule]);
}

export const updatePolicy = ({ db }: Services, input: SchoolPolicyInput): Promise<SchoolPolicy> =>
  db.transaction(async (manager) => {
    await manager.query(
      `INSERT INTO settings (name, value) VALUES ($1, jsonb_strip_nulls($2))
       ON CONFLICT (name) DO UPDATE SET value = settings.value || excluded.value`,
      [ROW.name, JSON.stringify(input)],
    );
    if (input.guestsAllowed === false)
      await manager.query('DELETE FROM logins USING players WHERE players.id = player_id AND is_guest');
    return loadPolicy(manager);
  });
