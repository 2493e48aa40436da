// A turn publishes nothing, since a notification would slow every commit. An open live view looks for answers itself.
import type { LiveLesson, QueryLiveLessonArgs } from '../../generated/schema.ts';
import { isOutage } from '../../platform/database/outage.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { type Context, signedIn } from '../../platform/graphql/context.ts';
import { latest, type Sink } from '../../platform/push/latest.ts';
import { classTopic } from '../../platform/push/topics.ts';
import { ownClass } from '../classes/index.ts';
import { readLiveLesson } from '../lessons/index.ts';

const LOOK_MS = 1_000;
/** While a class is answering, its progress is worked out no more often than this. */
const AFTER_CHANGE_MS = 2_000;

const finished = (table: string, game: string): string => `(
  SELECT count(*) FROM class_members JOIN ${table} USING (player_id)
  WHERE class_id = $1 AND assignment_id = $2 AND finished_at IS NOT NULL AND $3 = '${game}')`;

const STAMP = `
SELECT concat_ws(' ',
  (SELECT count(*) FROM answers WHERE assignment_id = $2),
  ${finished('typing_runs', 'TYPING')}, ${finished('mastermind_games', 'MASTERMIND')},
  (SELECT max(sequence) FROM mark_changes WHERE assignment_id = $2),
  (SELECT (sum(xmin::text::bigint), count(*) FILTER (WHERE opens_at > $4), count(*) FILTER (WHERE due_at < $4))
   FROM assignments WHERE class_id = $1),
  (SELECT md5(string_agg(concat(id, name, avatar), '' ORDER BY id))
   FROM class_members JOIN players ON id = player_id WHERE class_id = $1)
) AS stamp`;

export async function watchLiveLesson(
  context: Context,
  args: QueryLiveLessonArgs,
): Promise<AsyncIterable<LiveLesson>> {
  const { bus, clock, entropy } = context;
  const [teacher, { db }] = [signedIn(context), bus];
  const { id: classId } = await ownClass(db.manager, teacher, args.classId);
  let shown: LiveLesson['assignment'] = null;
  let known: string | undefined;

  /** Gives how long until the next. */
  async function look(sink: Sink): Promise<number> {
    try {
      const values = [classId, shown?.id ?? null, shown?.game ?? '', new Date(clock.now()).toISOString()];
      const [row] = await runPrepared<{ stamp: string }>(db.manager, STAMP, values);
      if (row?.stamp === known) return LOOK_MS;
      known = row?.stamp;
      sink.wake();
    } catch (error) {
      if (!isOutage(error)) sink.fail(error as Error);
    }
    return AFTER_CHANGE_MS;
  }

  return latest(
    (sink) => {
      let timer: NodeJS.Timeout | null;
      const lookIn = (ms: number): void => {
        timer = setTimeout(() => void look(sink).then((next) => timer && lookIn(next)), ms).unref();
      };
      lookIn(LOOK_MS);
      const stopListening = bus.listen(classTopic(classId), () => sink.wake());
      return () => {
        stopListening();
        clearTimeout(timer ?? undefined);
        timer = null;
      };
    },
    async () => {
      const live = await readLiveLesson({ db, clock, entropy }, teacher, args);
      shown = live.assignment;
      return live;
    },
  );
}
