import type { RoomGame } from '../net/generated/operations.ts';
import { memorise, recall } from '../storage.ts';
import type { Query, Router } from './router.ts';

/** A gap between fights, by the monster that waits after it. */
export interface GapAddress {
  battleId: string;
  monsterNumber: number;
}

export const gapQuery = ({ battleId, monsterNumber }: GapAddress): Query => ({
  battle: battleId,
  before: String(monsterNumber),
});

export function gapInAddress(router: Router): GapAddress | null {
  const [battleId, before] = [router.param('battle'), router.param('before')];
  return battleId && /^\d{1,6}$/.test(before ?? '') ? { battleId, monsterNumber: Number(before) } : null;
}

/** True only the first time that this tab comes to a gap, be it in the battle or on its detour. */
export function arriveAt({ battleId, monsterNumber }: GapAddress): boolean {
  const name = `${battleId} ${monsterNumber}`;
  return recall('gap') !== name && memorise('gap', name);
}

/** What the address says to type, which Countdown and Typing hand to each other. */
export function typingQuery(router: Router, level = router.param('level')): Query {
  const gap = gapInAddress(router);
  if (gap) return gapQuery(gap);
  return { level, practice: router.param('practice'), assignment: router.param('assignment') };
}

/** An assignment's own page, which is also the link that its teacher hands out. */
export const workPath = (assignmentId: string): string => `/work/${encodeURIComponent(assignmentId)}`;

export const workInPath = (path: string): string | null => /^\/work\/([^/]+)/i.exec(path)?.[1] ?? null;

/** A live game, for its host and its players alike. */
export const roomPath = ({ id, game }: { id: string; game: RoomGame }): string =>
  `/${game.toLowerCase()}/${encodeURIComponent(id)}`;

export const roomInPath = (path: string): string | null =>
  /^\/(?:raid|race)\/([^/]+)/i.exec(path)?.[1] ?? null;

export const joinPath = (code: string): string => `/join/${code}`;

/** The game or the door that an account form was opened from, and leads back to. */
export function wayBackIn(router: Router): string | null {
  const address = router.param('then');
  return address && /^\/(raid|race|join)\//.test(address) ? address : null;
}

/** The screens on which a pupil waits for work to be set, to open or to let them in. */
export const isWaitingRoom = (path: string): boolean => path === '/' || workInPath(path) !== null;
