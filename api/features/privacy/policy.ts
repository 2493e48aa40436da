import type { EntityManager } from 'typeorm';
import type { ErrorReason, SchoolPolicy, SchoolPolicyInput } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { changeStored, loadStored, type StoredSetting } from '../world/stored-setting.ts';

const POLICY: StoredSetting<SchoolPolicy> = {
  name: 'policy',
  defaults: { registrationOpen: true, guestsAllowed: true, rankingsPublic: true },
};

const REFUSALS = {
  registrationOpen: 'REGISTRATION_CLOSED',
  guestsAllowed: 'GUESTS_CLOSED',
  rankingsPublic: 'RANKINGS_HIDDEN',
} satisfies Record<string, ErrorReason>;

export const loadPolicy = (manager: EntityManager): Promise<SchoolPolicy> => loadStored(manager, POLICY);

export async function requirePolicy(manager: EntityManager, rule: keyof typeof REFUSALS): Promise<void> {
  if (!(await loadPolicy(manager))[rule]) throw new Failure(REFUSALS[rule]);
}

export const updatePolicy = ({ db }: Services, input: SchoolPolicyInput): Promise<SchoolPolicy> =>
  db.transaction(async (manager) => {
    if (input.guestsAllowed === false)
      await manager.query('DELETE FROM logins USING players WHERE players.id = player_id AND is_guest');
    const changes = Object.entries(input) as [keyof SchoolPolicy, boolean | null][];
    return changeStored(
      manager,
      POLICY,
      changes.filter(([, value]) => value !== null),
    );
  });
