import { useEffect, useState } from 'preact/hooks';
import {
  LiveLessonDocument,
  type LiveLessonFragment,
  WatchLiveLessonDocument,
} from '../../../net/generated/admin.ts';
import { useShell } from '../../../shell/shell.ts';

const POLL_MS = 3_000;
const TICK_MS = 500;

/** Follows a class's lesson. The server says nothing while a pause runs down, so that is counted here. */
export function useLiveLesson(classId: string, assignmentId: string | null): LiveLessonFragment | null {
  const { client, problem } = useShell();
  const [heard, setHeard] = useState<{ live: LiveLessonFragment; at: number } | null>(null);
  const [, redraw] = useState(0);
  useEffect(
    () =>
      client.watch({
        subscription: WatchLiveLessonDocument,
        query: LiveLessonDocument,
        variables: { classId, assignmentId },
        pollMs: POLL_MS,
        onData: ({ liveLesson }) => setHeard({ live: liveLesson, at: performance.now() }),
        onError: (error) => (problem.value = error),
      }),
    [classId, assignmentId],
  );
  const pauseLeftMs = heard ? Math.max(0, heard.live.pauseLeftMs - (performance.now() - heard.at)) : 0;
  useEffect(() => {
    if (pauseLeftMs === 0) return;
    const timer = setInterval(() => redraw(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [pauseLeftMs === 0]);
  return heard && { ...heard.live, pauseLeftMs };
}
