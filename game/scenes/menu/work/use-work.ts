import { useEffect, useState } from 'preact/hooks';
import { type Client, reasonOf } from '../../../net/client.ts';
import {
  MyResultDocument,
  type MyResultQuery,
  MyTaskDocument,
  type TaskFragment,
} from '../../../net/generated/operations.ts';
import { useShell } from '../../../shell/shell.ts';

export type OwnResult = MyResultQuery['myResult'];

/** A result outlasts its task, which goes when the pupil leaves the class or its year is over. */
export interface Work {
  task: TaskFragment | null;
  result: OwnResult | null;
  /** Why there is no task, or no result where one was due. */
  error?: unknown;
}

async function readWork(client: Client, assignmentId: string): Promise<Work> {
  const [task, result] = await Promise.allSettled([
    client.send(MyTaskDocument, { assignmentId }),
    client.send(MyResultDocument, { assignmentId }),
  ]);
  const hasFailed = result.status === 'rejected' && reasonOf(result.reason) !== 'NOT_FOUND';
  return {
    task: task.status === 'fulfilled' ? task.value.myTask : null,
    result:
      result.status === 'fulfilled' && result.value.myResult.result.mark !== null
        ? result.value.myResult
        : null,
    error: hasFailed ? result.reason : task.status === 'rejected' ? task.reason : undefined,
  };
}

/** Null while it loads. It is read again whenever the Menu's task changes, as when it opens or the pupil is let in. */
export function useWork(assignmentId: string): Work | null {
  const { client, lessons } = useShell();
  const [work, setWork] = useState<Work | null>(null);
  useEffect(() => {
    let isWanted = true;
    void readWork(client, assignmentId).then((read) => isWanted && setWork(read));
    return () => void (isWanted = false);
  }, [JSON.stringify(lessons.task(assignmentId))]);
  return work;
}
