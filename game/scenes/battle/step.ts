import type { BattleFragment, StepFragment } from '../../net/generated/operations.ts';

/** What happened, and the whole battle after it. */
export interface Step {
  battle: BattleFragment;
  events: StepFragment['events'];
}

/** Whether the monster went with health left, as one of marked work does when its questions are over. */
export const hasMonsterLeft = (events: Step['events']): boolean =>
  events.some((event) => event.__typename === 'MonsterDefeated') &&
  !events.some((event) => event.__typename === 'MonsterDamaged' && event.healthAfter === 0);
