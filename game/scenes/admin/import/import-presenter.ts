import { batch, effect, signal } from '@preact/signals';
import { MAX_FILE_BYTES } from '../../../../rules/content/limits.ts';
import { type ImportInput, PreviewImportDocument } from '../../../net/generated/admin.ts';
import type { Shell } from '../../../shell/shell.ts';
import { memorise, recall } from '../../../storage.ts';
import { base64Of } from '../kit/files.ts';
import type { Correction } from '../review/corrections.ts';
import { NOTHING_READ, Review } from '../review/review.ts';
import { type Choices, type Intake, type Result, Saver } from '../review/saver.ts';
import { correctionsFor, type Preview, readingOf } from './reading.ts';

/** Refused here, to save sending it. */
export const TOO_LARGE = new Error('The file is too large.');

const TYPING_PAUSE_MS = 500;
/** A tab stores about 5 MB. A larger file has to be chosen again after a reload, and then finds its corrections. */
const MOST_KEPT_BYTES = 1024 ** 2;

interface Chosen {
  name: string;
  size: number;
  base64: Promise<string>;
}

/** What has been done to a file and not saved. */
interface Unsaved {
  name: string;
  size: number;
  choices: Choices;
  corrections: Correction[];
}

/** One file on its way from the teacher's computer to the bank. */
export class ImportPresenter implements Intake {
  readonly review = new Review();
  readonly saver: Saver;
  readonly file = signal<Chosen | null>(null);
  readonly choices = signal<Choices>({});
  readonly preview = signal<Preview | null>(null);
  readonly error = signal<unknown>(null);
  readonly isReading = signal(false);
  /** Says whether the preview is of the latest choices. */
  #reading = Promise.resolve(false);
  #latestRead = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #lastSaved: (Unsaved & Chosen) | null = null;
  readonly #names: { work: string; file: string };

  constructor(
    private readonly shell: Shell,
    playerId: string,
  ) {
    this.saver = new Saver(shell.client);
    this.#names = { work: `unsaved.import.${playerId}`, file: `unsaved.import-file.${playerId}` };
    const [unsaved, base64] = [this.#recalled(), recall(this.#names.file)];
    if (unsaved && typeof base64 === 'string')
      this.#take({ ...unsaved, base64: Promise.resolve(base64) }, unsaved);
    effect(() => {
      const work = this.#unsaved();
      const isWork = work && (work.corrections.length > 0 || Object.keys(work.choices).length > 0);
      if (work) memorise(this.#names.work, isWork ? work : null);
    });
  }

  open(file: File): void {
    if (this.saver.isSaving.peek()) return;
    const { name, size } = file;
    const unsaved = this.#recalled();
    this.close();
    this.saver.result.value = null;
    if (size > MAX_FILE_BYTES) this.error.value = TOO_LARGE;
    else
      this.#take(
        { name, size, base64: base64Of(file) },
        unsaved?.name === name && unsaved.size === size ? unsaved : null,
      );
  }

  close(): void {
    this.#latestRead++;
    clearTimeout(this.#pause);
    batch(() => {
      this.file.value = this.preview.value = this.error.value = null;
      this.isReading.value = false;
      this.review.show(NOTHING_READ, []);
    });
    for (const name of Object.values(this.#names)) memorise(name, null);
  }

  choose(change: Choices): void {
    this.choices.value = { ...this.choices.value, ...change };
    // Another subject has other repeats.
    if ('subject' in change) {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.read(), TYPING_PAUSE_MS);
    } else if (!('level' in change || 'inFreePlay' in change)) this.read();
  }

  read(): void {
    this.#reading = this.#read();
  }

  async settle(): Promise<boolean> {
    clearTimeout(this.#pause);
    const reading = this.#reading;
    const isRead = await reading;
    return reading === this.#reading ? isRead && this.preview.peek() !== null : this.settle();
  }

  async save(): Promise<Result> {
    const [file, preview, work] = [this.file.peek(), this.preview.peek(), this.#unsaved()];
    if (!file || !preview || !work) throw new Error('No file has been read.');
    const corrections = correctionsFor(preview, this.review.questions.peek());
    const result = await this.saver.save(async () => ({ ...(await this.#input(file)), corrections }));
    this.#lastSaved = { ...work, ...file };
    this.close();
    return result;
  }

  restore(): void {
    if (this.#lastSaved) this.#take(this.#lastSaved, this.#lastSaved);
  }

  #take(file: Chosen, unsaved: Unsaved | null): void {
    batch(() => {
      this.file.value = file;
      this.choices.value = unsaved?.choices ?? {};
      this.review.show(NOTHING_READ, unsaved?.corrections ?? []);
    });
    const keep = (base64: string): boolean => this.file.peek() === file && memorise(this.#names.file, base64);
    // Reading it for the preview reports the same failure.
    if (file.size <= MOST_KEPT_BYTES) file.base64.then(keep, () => undefined);
    this.read();
  }

  async #read(): Promise<boolean> {
    const file = this.file.peek();
    if (!file || this.saver.isSaving.peek()) return file !== null;
    const read = ++this.#latestRead;
    this.isReading.value = true;
    this.error.value = null;
    try {
      const input = await this.#input(file);
      const { previewImport } = await this.shell.client.send(PreviewImportDocument, { input });
      if (read !== this.#latestRead) return false;
      batch(() => {
        this.preview.value = previewImport;
        this.review.show(readingOf(previewImport));
      });
      return true;
    } catch (error) {
      if (read === this.#latestRead) this.error.value = error;
      return false;
    } finally {
      if (read === this.#latestRead) this.isReading.value = false;
    }
  }

  #unsaved(): Unsaved | null {
    const file = this.file.value;
    return (
      file && {
        name: file.name,
        size: file.size,
        choices: this.choices.value,
        corrections: this.review.corrections.value,
      }
    );
  }

  #recalled(): Unsaved | null {
    return recall(this.#names.work) as Unsaved | null;
  }

  async #input({ name, base64 }: Chosen): Promise<ImportInput> {
    const locale = this.shell.preferences.locale.peek();
    return { ...this.choices.peek(), fileName: name, locale, base64: await base64 };
  }
}
