import { signal } from '@preact/signals';
import { type Client, randomId } from '../../../net/client.ts';
import {
  ImportFileDocument,
  type ImportFileMutation,
  type ImportInput,
  ImportProgressDocument,
  type ImportProgressQuery,
  UndoImportDocument,
} from '../../../net/generated/admin.ts';
import type { Review } from './review.ts';

export type Result = ImportFileMutation['importFile'] & { fileName: string };
export type Progress = ImportProgressQuery['importProgress'];
export type Choices = Omit<ImportInput, 'fileName' | 'base64' | 'locale' | 'corrections'>;

/** What the Paste and Import pages have in common: questions on their way to the bank. */
export interface Intake {
  readonly review: Review;
  readonly saver: Saver;
  /** Brings the review up to date, and says whether it is. */
  settle(): Promise<boolean>;
  save(): Promise<Result>;
  /** Brings back what was saved, once it has been undone. */
  restore(): void;
}

const POLL_MS = 300;

/** Saves one import at a time, and keeps what came of the last. */
export class Saver {
  readonly result = signal<Result | null>(null);
  readonly isSaving = signal(false);
  /** Null until the server has the file. */
  readonly progress = signal<Progress>(null);
  #underWay: Promise<Result> | null = null;

  constructor(private readonly client: Client) {
    const earlier = client.succeeded.peek();
    client.succeeded.subscribe((success) => {
      if (success !== earlier && success?.operation === UndoImportDocument) this.result.value = null;
    });
  }

  /** Asked again before it is over, it gives the same result. */
  save(inputOf: () => Promise<ImportInput>): Promise<Result> {
    return (this.#underWay ??= this.#send(inputOf).finally(() => {
      this.#underWay = null;
      this.isSaving.value = false;
    }));
  }

  async #send(inputOf: () => Promise<ImportInput>): Promise<Result> {
    this.isSaving.value = true;
    this.progress.value = null;
    const [input, ticket] = [await inputOf(), randomId()];
    void this.#follow(ticket);
    const { importFile } = await this.client.send(ImportFileDocument, { input, ticket });
    return (this.result.value = { ...importFile, fileName: input.fileName });
  }

  async #follow(ticket: string): Promise<void> {
    for (;;) {
      await new Promise((wake) => setTimeout(wake, POLL_MS));
      if (!this.isSaving.peek()) return;
      const reply = await this.client.send(ImportProgressDocument, { ticket }).catch(() => null);
      if (reply?.importProgress) this.progress.value = reply.importProgress;
    }
  }
}
