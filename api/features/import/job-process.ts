// The program that run-job.ts starts: it does one job, and replies.
import { type JobOrder, type JobReply, JOBS } from './jobs.ts';
import { UnreadableFile } from './reading.ts';

async function replyTo({ job, args }: JobOrder): Promise<JobReply> {
  try {
    return { result: await (JOBS[job] as (...args: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    return { error: error as Error, isUnreadable: error instanceof UnreadableFile };
  }
}

process.once('message', (order: JobOrder) => void replyTo(order).then((reply) => process.send?.(reply)));
