import { gapInAddress, gapQuery } from './gap-address.ts';
import type { Query, Router } from './router.ts';

/** What the address says to type, which Countdown and Typing hand to each other. */
export function typingQuery(router: Router, level = router.param('level')): Query {
  const gap = gapInAddress(router);
  if (gap) return gapQuery(gap);
  return { level, practice: router.param('practice'), assignment: router.param('assignment') };
}
