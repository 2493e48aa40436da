import type { BattleFragment, StepFragment } from '../../net/generated/operations.ts';

/** What happened, and the whole battle after it. */
export interface Step {
  battle: BattleFragment;
  events: StepFragment['events'];
}
