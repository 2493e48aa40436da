import type { EntityManager } from 'typeorm';
import type { ErrorReason, SchoolPolicy, SchoolPolicyInput } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { changeStored, loadStored, type StoredSetting } from './stored-setting.ts';
import { changeTimeZone, loadTimeZone } from './time-zone.ts';

type Switch = keyof typeof REFUSALS;

const POLICY: StoredSetting<Record<Switch, boolean>> = {
  name: 'policy',
  defaults: { registrationOpen: true, guestsAllowed: true, rankingsPublic: true },
};

const REFUSALS = {
  registrationOpen: 'REGISTRATION_CLOSED',
  guestsAllowed: 'GUESTS_CLOSED',
  rankingsPublic: 'RANKINGS_HIDDEN',
} satisfies Record<string, ErrorReason>;

export const loadPolicy = async (manager: EntityManager): Promise<SchoolPolicy> => ({
  ...(await loadStored(manager, POLICY)),
  ...(await loadTimeZone(manager)),
});

export async function requirePolicy(manager: EntityManager, rule: Switch): Promise<void> {
  if (!(await loadStored(manager, POLICY))[rule]) throw new Failure(REFUSALS[rule]);
}

export const updatePolicy = (
  { db }: Services,
  { timeZone, ...input }: SchoolPolicyInput,
): Promise<SchoolPolicy> =>
  db.transaction(async (manager) => {
    if (timeZone != null) await changeTimeZone(manager, timeZone);
    if (input.guestsAllowed === false)
      await manager.query('DELETE FROM logins USING players WHERE players.id = player_id AND is_guest');
    const changes = Object.entries(input) as [Switch, boolean | null][];
    await changeStored(
      manager,
      POLICY,
      changes.filter(([, value]) => value !== null),
    );
    return loadPolicy(manager);
  });
