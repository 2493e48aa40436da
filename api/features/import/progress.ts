import type { ImportProgress, ImportStage } from '../../generated/schema.ts';

export type Report = (stage: ImportStage, done: number, total: number) => void;

/** How far this process's imports have got. The database cannot say: it shows nothing until one commits. */
export class ProgressBoard {
  readonly #running = new Map<string, ImportProgress>();

  read(ticket: string): ImportProgress | null {
    return this.#running.get(ticket) ?? null;
  }

  async follow<Result>(
    ticket: string | null | undefined,
    work: (report?: Report) => Promise<Result>,
  ): Promise<Result> {
    if (!ticket) return work();
    try {
      return await work((stage, done, total) => this.#running.set(ticket, { stage, done, total }));
    } finally {
      this.#running.delete(ticket);
    }
  }
}
