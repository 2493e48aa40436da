import { batch, effect, type Signal, signal } from '@preact/signals';
import { MAX_SUBJECT_NAME_LENGTH } from '../../../../rules/content/limits.ts';
import { languageOf } from '../../../../rules/locale.ts';
import type { Shell } from '../../../shell/shell.ts';
import { memorise, recall } from '../../../storage.ts';
import { PASTE_TEXT } from '../../../text/admin/paste.ts';
import { notationOf, regionalTag } from '../../../text/notation.ts';
import { base64Of } from '../kit/files.ts';
import type { Correction } from '../review/corrections.ts';
import { NOTHING_READ, Review } from '../review/review.ts';
import { type Choices, type Intake, type Result, Saver } from '../review/saver.ts';
import { type BoxReading, fileOf, readBox } from './reading.ts';

/** All that has been typed and chosen. */
interface Draft {
  text: string;
  choices: Choices;
  corrections: Correction[];
  /** Names a text that has no title, alike however often it is sent. */
  startedAt: number;
}

const blankDraft = (): Draft => ({ text: '', choices: {}, corrections: [], startedAt: Date.now() });

/** The box, on its way to the bank. Nothing leaves the browser until it is saved. */
export class PastePresenter implements Intake {
  readonly review = new Review();
  readonly saver: Saver;
  readonly text = signal('');
  readonly choices = signal<Choices>({});
  readonly reading: Signal<BoxReading>;
  #startedAt = 0;
  #lastSaved = blankDraft();
  readonly #worker = new Worker(new URL('./reading-worker.ts', import.meta.url), { type: 'module' });
  /** OVERTAKEN while it reads a text that is older than the one on show. */
  #workerIs: 'IDLE' | 'READING' | 'OVERTAKEN' | 'BROKEN' = 'IDLE';
  /** Whether there is typing that has not been sent to be read. */
  #isAsked = false;

  constructor(
    private readonly shell: Shell,
    playerId: string,
  ) {
    const name = `unsaved.paste.${playerId}`;
    this.saver = new Saver(shell.client);
    this.reading = signal(readBox('', {}, 'en'));
    this.#worker.onmessage = ({ data }: MessageEvent<BoxReading>) => {
      if (this.#workerIs === 'READING') this.#show(data);
      this.#workerIs = 'IDLE';
      if (this.#isAsked) this.#readAside();
    };
    // As when its script cannot be fetched. The page can do the same, only less smoothly.
    this.#worker.onerror = () => {
      this.#workerIs = 'BROKEN';
      this.read();
    };
    this.#take((recall(name) as Draft | null) ?? blankDraft());
    effect(() => {
      const draft = this.#draft();
      memorise(name, draft.text ? draft : null);
    });
  }

  /** The subject that it goes to unless another is typed. */
  get title(): string {
    const language = languageOf(this.shell.preferences.locale.value);
    const { title, readAs } = this.reading.value;
    const when = notationOf(regionalTag(language, navigator.languages)).date(this.#startedAt, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return (title ?? `${PASTE_TEXT[language].untitled[readAs ?? 'QUESTIONS']}, ${when}`).slice(
      0,
      MAX_SUBJECT_NAME_LENGTH,
    );
  }

  type(text: string): void {
    const isFirst = this.text.peek() === '';
    if (isFirst) this.#startedAt = Date.now();
    batch(() => {
      this.text.value = text;
      this.saver.result.value = null;
    });
    if (isFirst) this.read();
    else this.#readAside();
  }

  choose(change: Choices): void {
    this.choices.value = { ...this.choices.value, ...change };
    if ('readAs' in change || 'language' in change || 'wordList' in change) this.read();
  }

  /** At once, for whatever cannot wait for the worker. */
  read(): void {
    this.#isAsked = false;
    if (this.#workerIs === 'READING') this.#workerIs = 'OVERTAKEN';
    this.#show(readBox(...this.#toRead()));
  }

  settle(): Promise<boolean> {
    this.read();
    return Promise.resolve(this.review.kept.peek().length + this.reading.peek().phrases.length > 0);
  }

  async save(): Promise<Result> {
    const draft = this.#draft();
    const { level, inFreePlay } = draft.choices;
    const subject = draft.choices.subject?.trim() || this.title;
    const file = fileOf(this.reading.peek(), this.review.kept.peek());
    const result = await this.saver.save(async () => ({
      ...{ subject, level, inFreePlay, fileName: subject },
      locale: this.shell.preferences.locale.peek(),
      base64: await base64Of(file),
    }));
    this.#lastSaved = draft;
    this.#take(blankDraft());
    return result;
  }

  restore(): void {
    this.#take(this.#lastSaved);
  }

  /** One text at a time, so that the worker skips those that are typed past. */
  #readAside(): void {
    if (this.#workerIs === 'BROKEN') return this.read();
    this.#isAsked = this.#workerIs !== 'IDLE';
    if (this.#isAsked) return;
    this.#workerIs = 'READING';
    this.#worker.postMessage(this.#toRead());
  }

  #toRead(): Parameters<typeof readBox> {
    return [this.text.peek(), this.choices.peek(), languageOf(this.shell.preferences.locale.peek())];
  }

  #show(reading: BoxReading): void {
    batch(() => {
      this.reading.value = reading;
      this.review.show(reading);
    });
  }

  #draft(): Draft {
    const [text, choices, corrections] = [this.text.value, this.choices.value, this.review.corrections.value];
    return { text, choices, corrections, startedAt: this.#startedAt };
  }

  #take({ text, choices, corrections, startedAt }: Draft): void {
    this.#startedAt = startedAt;
    batch(() => {
      this.text.value = text;
      this.choices.value = choices;
      this.review.show(NOTHING_READ, corrections);
      this.read();
    });
  }
}
