import { batch, signal } from '@preact/signals';
import {
  ImportFileDocument,
  type ImportFileMutation,
  type ImportInput,
  ImportProgressDocument,
  type ImportProgressQuery,
  PreviewImportDocument,
  type PreviewImportQuery,
} from '../../../net/generated/admin.ts';
import { randomId } from '../../../net/client.ts';
import type { Shell } from '../../../shell/shell.ts';
import { base64Of } from '../kit/files.ts';
import { MAX_FILE_BYTES } from '../../../../rules/content/limits.ts';

export type Preview = PreviewImportQuery['previewImport'];
export type Result = ImportFileMutation['importFile'];
export type Progress = ImportProgressQuery['importProgress'];
type Choices = Omit<ImportInput, 'fileName' | 'base64' | 'locale'>;

const POLL_MS = 300;

/** Refused here, to save sending it. */
export const TOO_LARGE = new Error('The file is too large.');

/** One file on its way from the teacher's computer to the bank. */
export class ImportPresenter {
  readonly file = signal<File | null>(null);
  readonly choices = signal<Choices>({});
  readonly preview = signal<Preview | null>(null);
  readonly result = signal<Result | null>(null);
  readonly error = signal<unknown>(null);
  readonly activity = signal<'READING' | 'IMPORTING' | null>(null);
  /** Null until the server has the file. */
  readonly progress = signal<Progress>(null);
  #base64 = Promise.resolve('');
  #latestRead = 0;
  /** Unlike a file that cannot be read, this may be put right by where its entries go. */
  #wasRefusedOnImport = false;

  constructor(private readonly shell: Shell) {}

  /** Null goes back to the start. */
  open(file: File | null): void {
    if (this.activity.peek() === 'IMPORTING') return;
    this.#latestRead++;
    const isTooLarge = file !== null && file.size > MAX_FILE_BYTES;
    batch(() => {
      this.file.value = file;
      this.choices.value = {};
      this.preview.value = this.result.value = this.activity.value = null;
      this.error.value = isTooLarge ? TOO_LARGE : null;
    });
    if (!file || isTooLarge) return;
    this.#base64 = base64Of(file);
    void this.read();
  }

  choose(change: Choices): void {
    this.choices.value = { ...this.choices.value, ...change };
    // Where entries go changes neither what is read nor what is new.
    if (!('subject' in change || 'level' in change || 'inFreePlay' in change)) void this.read();
    else if (this.#wasRefusedOnImport) this.error.value = null;
  }

  async read(): Promise<void> {
    if (!this.file.peek() || this.result.peek() || this.error.peek() === TOO_LARGE) return;
    if (this.activity.peek() === 'IMPORTING') return;
    const read = ++this.#latestRead;
    this.#wasRefusedOnImport = false;
    this.activity.value = 'READING';
    this.error.value = null;
    try {
      const input = { ...(await this.#input()), subject: null };
      const { previewImport } = await this.shell.client.send(PreviewImportDocument, { input });
      if (read === this.#latestRead) this.preview.value = previewImport;
    } catch (error) {
      if (read === this.#latestRead) this.error.value = error;
    }
    if (read === this.#latestRead) this.activity.value = null;
  }

  async confirm(): Promise<void> {
    if (this.activity.peek()) return;
    this.activity.value = 'IMPORTING';
    this.error.value = this.progress.value = null;
    const ticket = randomId();
    void this.#follow(ticket);
    try {
      const input = await this.#input();
      this.result.value = (await this.shell.client.send(ImportFileDocument, { input, ticket })).importFile;
    } catch (error) {
      this.error.value = error;
      this.#wasRefusedOnImport = true;
    }
    this.activity.value = null;
  }

  async #follow(ticket: string): Promise<void> {
    for (;;) {
      await new Promise((wake) => setTimeout(wake, POLL_MS));
      if (this.activity.peek() !== 'IMPORTING') return;
      const reply = await this.shell.client.send(ImportProgressDocument, { ticket }).catch(() => null);
      if (reply?.importProgress) this.progress.value = reply.importProgress;
    }
  }

  async #input(): Promise<ImportInput> {
    const fileName = this.file.peek()?.name ?? '';
    const locale = this.shell.preferences.locale.peek();
    return { ...this.choices.peek(), fileName, locale, base64: await this.#base64 };
  }
}
