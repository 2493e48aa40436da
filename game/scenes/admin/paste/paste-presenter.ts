import { batch, effect, type Signal, signal } from '@preact/signals';
import { MAX_SUBJECT_NAME_LENGTH } from '../../../../rules/content/limits.ts';
import { languageOf } from '../../../../rules/locale.ts';
import type { Shell } from '../../../shell/shell.ts';
import { memorise, recall } from '../../../storage.ts';
import { PASTE_TEXT } from '../../../text/admin/paste.ts';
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

/** A text that takes longer than this to read is read when typing pauses, so that no key waits for it. */
const QUICK_MS = 12;
const PAUSE_MS = 250;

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
  #readingMs = 0;
  #nextRead: ReturnType<typeof setTimeout> | undefined;
  #line: number | null = null;

  constructor(
    private readonly shell: Shell,
    playerId: string,
  ) {
    const name = `unsaved.paste.${playerId}`;
    this.saver = new Saver(shell.client);
    this.reading = signal(readBox('', {}, 'en'));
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
    const when = new Date(this.#startedAt).toLocaleString(language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return (title ?? `${PASTE_TEXT[language].untitled[readAs ?? 'QUESTIONS']}, ${when}`).slice(
      0,
      MAX_SUBJECT_NAME_LENGTH,
    );
  }

  /** The preview shows what is read from `line`. */
  type(text: string, line: number | null = null): void {
    if (!this.text.peek()) this.#startedAt = Date.now();
    batch(() => {
      this.text.value = text;
      this.saver.result.value = null;
    });
    this.#line = line;
    clearTimeout(this.#nextRead);
    this.#nextRead = setTimeout(() => this.read(), this.#readingMs > QUICK_MS ? PAUSE_MS : 0);
  }

  choose(change: Choices): void {
    this.choices.value = { ...this.choices.value, ...change };
    if ('readAs' in change || 'language' in change || 'wordList' in change) this.read();
  }

  read(): void {
    clearTimeout(this.#nextRead);
    const start = performance.now();
    const reading = readBox(
      this.text.peek(),
      this.choices.peek(),
      languageOf(this.shell.preferences.locale.peek()),
    );
    batch(() => {
      this.reading.value = reading;
      this.review.show(reading);
      if (this.#line !== null) this.review.follow(this.#line);
    });
    this.#line = null;
    this.#readingMs = performance.now() - start;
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
