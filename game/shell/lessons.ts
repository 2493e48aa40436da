import { computed, signal } from '@preact/signals';
import { type ClassPause, unpausedMs } from '../../rules/lessons/pauses.ts';
import type { Client } from '../net/client.ts';
import {
  MyLessonsDocument,
  type MyLessonsQuery,
  type NewsFragment,
  type TaskFragment,
} from '../net/generated/operations.ts';

export type Invitation = NewsFragment['invitations'][number];

/** The player's classes: the work that they have set, the rooms that they have open, and whether a teacher has paused them. */
export class Lessons {
  readonly all = signal<MyLessonsQuery['myLessons']>([]);
  readonly tasks = computed(() => this.all.value.flatMap(({ tasks }) => tasks));
  readonly invitations = signal<Invitation[]>([]);
  readonly hasBanner = computed(() => this.tasks.value.length + this.invitations.value.length > 0);
  /** The practice whose goal has just been met, until that has been told. */
  readonly justMet = signal<TaskFragment | null>(null);
  /** When the pause ends, by `performance.now()`. Null while there is none. */
  readonly pausedUntil = signal<number | null>(null);
  readonly isPaused = computed(() => this.pausedUntil.value !== null);
  /** The times for which this tab has been covered. */
  readonly #pauses: ClassPause[] = [];
  #pauseTimer: ReturnType<typeof setTimeout> | undefined;
  #version = 0;

  constructor(private readonly client: Client) {}

  task(id: string | null | undefined): TaskFragment | undefined {
    return this.tasks.value.find((task) => task.id === id);
  }

  /** Every screen can do without it, so a failure leaves things as they were. */
  async refresh(): Promise<void> {
    const version = ++this.#version;
    const found = await this.client.send(MyLessonsDocument, {}).catch(() => null);
    if (!found || version !== this.#version) return;
    const open = this.tasks.peek().filter(({ mode, done, goal }) => mode === 'COUNT' && done < goal);
    this.all.value = found.myLessons;
    const met = open.map(({ id }) => this.task(id)).find((task) => task && task.done >= task.goal);
    if (met) this.justMet.value = met;
  }

  /** Counts a right answer of practice without asking the server, unless it is the one that meets the goal. */
  advance(id: string | null): void {
    const task = this.task(id);
    if (task?.mode !== 'COUNT' || task.done >= task.goal) return;
    if (task.done + 1 === task.goal) return void this.refresh();
    this.all.value = this.all.value.map((lesson) => ({
      ...lesson,
      tasks: lesson.tasks.map((each) => (each === task ? { ...task, done: task.done + 1 } : each)),
    }));
  }

  forget(): void {
    this.#version++;
    this.all.value = [];
    this.justMet.value = null;
    this.forgetNews();
  }

  forgetNews(): void {
    this.invitations.value = [];
    this.pauseFor(0);
  }

  /** Takes the server's word for what is left of the pause. */
  pauseFor(ms: number): void {
    const now = performance.now();
    const current = this.isPaused.peek() ? this.#pauses.at(-1) : undefined;
    if (current) current.until = now + ms;
    else if (ms > 0) this.#pauses.push({ from: now, until: now + ms });
    clearTimeout(this.#pauseTimer);
    if (ms > 0) this.#pauseTimer = setTimeout(() => this.pauseFor(0), ms);
    this.pausedUntil.value = ms > 0 ? now + ms : null;
  }

  /** The time since an instant of `performance.now()`, leaving out the pauses. */
  playedSince(instant: number): number {
    return unpausedMs(this.#pauses, instant, performance.now());
  }
}
