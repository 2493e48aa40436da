import { fsrs, Rating } from 'ts-fsrs';
import type { Memory } from '../../../rules/questions/memory.ts';

const DAY_MS = 86_400_000;

// Above FSRS's usual 0.9, since new and missed questions pull the share right down.
const scheduler = fsrs({ request_retention: 0.93, enable_fuzz: false });

/** A miss is due at once, which means in the next run: no run repeats a question. */
export function nextMemory(memory: Memory | null, wasRight: boolean, now: number): Memory {
  // FSRS counts whole days, and takes 0 for a repeat in the same sitting.
  const days = memory ? Math.max(0, Math.round((now - memory.answeredAt) / DAY_MS)) : 0;
  const grade = wasRight ? Rating.Good : Rating.Again;
  const { stability, difficulty } = scheduler.next_state(memory, days, grade);
  const restMs = wasRight ? scheduler.next_interval(stability, days) * DAY_MS : 0;
  return { stability, difficulty, answeredAt: now, dueAt: now + restMs, wasRight };
}
