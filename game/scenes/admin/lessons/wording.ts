import type { SetWorkFragment } from '../../../net/generated/admin.ts';
import type { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';

/** What a pupil's progress counts. */
export const countedBy = (
  { game, mode }: Pick<SetWorkFragment, 'game' | 'mode'>,
  text: (typeof ASSIGNMENTS_TEXT)['en'],
): string => (mode === 'ONCE_EACH' ? text.answered : text.goals[game]);
