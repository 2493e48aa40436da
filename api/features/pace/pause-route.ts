import { MoreThan } from 'typeorm';
import { ClassPauseRow } from '../../entities/class.ts';
import { type Route, sendJson } from '../../platform/http/reply.ts';
import type { Services } from '../../platform/services.ts';

export const PAUSE_PATH = '/class-pause';

const FRESH_MS = 500;

/**
 * `GET /class-pause?class=ID&class=ID` gives the milliseconds until none of those classes is paused. It is for a
 * program with no login and no stream, and all who ask at about the same time share one query.
 */
export function pauseRoute({ db, clock }: Services): Route {
  let latest: { readAt: number; pauses: Promise<ClassPauseRow[]> } | undefined;
  return async (request, response) => {
    const readAt = clock.steady();
    if (!latest || readAt - latest.readAt >= FRESH_MS)
      latest = { readAt, pauses: db.manager.findBy(ClassPauseRow, { endsAt: MoreThan(new Date(readAt)) }) };
    const classIds = new URLSearchParams(request.url?.split('?')[1]).getAll('class');
    const pauses = (await latest.pauses).filter(({ classId }) => classIds.includes(classId));
    sendJson(response, 200, Math.max(0, ...pauses.map(({ endsAt }) => endsAt.getTime() - clock.steady())));
  };
}
