import type { TaughtClassFragment } from '../../../net/generated/admin.ts';

export interface ClassTabProps {
  schoolClass: TaughtClassFragment;
  /** Loads the class again, after a change to it or to its pupils. */
  reload: () => void;
}
