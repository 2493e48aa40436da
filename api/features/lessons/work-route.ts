import { type Route, sendJson } from '../../platform/http/reply.ts';
import type { Services } from '../../platform/services.ts';

export const WORK_PATH = '/class-work';

const FRESH_MS = 2_000;

// A row's `xmin` changes with every update. Opening and falling due change no row, so they are counted.
const STAMPS = `
SELECT id, left(md5(concat_ws(' ', work.stamp, pupils.stamp)), 8) AS stamp FROM classes, LATERAL (
  SELECT concat_ws(' ', count(*), sum(xmin::text::bigint), count(*) FILTER (WHERE opens_at > $1),
    count(*) FILTER (WHERE due_at < $1)) AS stamp
  FROM assignments WHERE class_id = classes.id
) work, LATERAL (
  SELECT count(*) FILTER (WHERE is_admitted) AS stamp FROM class_members WHERE class_id = classes.id
) pupils
WHERE archived_at IS NULL`;

/**
 * `GET /class-work?class=ID&class=ID` gives a text that changes when those classes' work does, or a pupil is let in.
 * Everyone who waits on the Menu asks, so it skips GraphQL and the login, and they all share one query.
 */
export function workRoute({ db, clock }: Services): Route {
  let latest: { readAt: number; rows: Promise<{ id: string; stamp: string }[]> } | undefined;
  return async (request, response) => {
    const readAt = clock.steady();
    if (!latest || readAt - latest.readAt >= FRESH_MS)
      latest = { readAt, rows: db.query(STAMPS, [new Date(clock.now())]) };
    const classIds = new URLSearchParams(request.url?.split('?')[1]).getAll('class');
    const stamps = (await latest.rows).filter(({ id }) => classIds.includes(id)).map(({ stamp }) => stamp);
    sendJson(response, 200, stamps.sort().join(''));
  };
}
