import type { TaughtClassFragment } from '../../../net/generated/admin.ts';

export interface ClassTabProps {
  schoolClass: TaughtClassFragment;
}
