import { batch, computed, signal } from '@preact/signals';
import { isSameLetter, lettersOf } from '../../../rules/typing/letters.ts';
import { countRight, type Keystroke, type Mark, tally } from '../../../rules/typing/run.ts';
import { reasonOf } from '../../net/client.ts';
import {
  FindTypingPausedMsDocument,
  FinishTypingDocument,
  type TypingRunFragment,
} from '../../net/generated/operations.ts';
import { gapQuery, typingQuery } from '../../shell/addresses.ts';
import type { Shell, TypingStart } from '../../shell/shell.ts';

/** Any faster, and the figures could not be read. */
const FIGURES_EVERY_MS = 250;
/** The first key alone would give an absurd speed. */
const SHORTEST_SAMPLE_MS = 1_000;

/** What the stage does about the run. */
export interface Spell {
  onLetter(mark: Mark, charge: number): void;
  release(): Promise<void>;
}

export class TypingPresenter {
  readonly run: TypingRunFragment;
  readonly phrase: TypingRunFragment['phrase'];
  readonly letters: string[];
  readonly marks = signal<readonly Mark[]>([]);
  readonly elapsedMs = signal(0);
  /** The letter that the player's best run was on by now. */
  readonly ghostIndex = signal<number | null>(null);
  readonly refusal = signal<unknown>(null);

  readonly figures = computed(() =>
    tally(this.marks.value, Math.max(this.elapsedMs.value, SHORTEST_SAMPLE_MS), this.run.level),
  );
  readonly #zero: number;
  readonly #keystrokes: Keystroke[] = [];
  /** How much longer the class was paused than this tab knows. */
  #unheardMs = 0;
  #isClosed = false;

  constructor(
    private readonly shell: Shell,
    { run, zero }: TypingStart,
    private readonly spell: Spell,
  ) {
    this.run = run;
    this.phrase = run.phrase;
    this.letters = lettersOf(run.phrase.text);
    this.#zero = zero;
  }

  type(character: string): void {
    const letter = this.letters[this.#keystrokes.length];
    if (letter === undefined || this.shell.lessons.isPaused.peek()) return;
    const atMs = this.#now();
    const mark = { letter, isRight: isSameLetter(letter, character), atMs };
    const marks = [...this.marks.peek(), mark];
    // The server takes the pauses out, since only it knows when each began.
    this.#keystrokes.push({ character, atMs: Math.max(0, Math.floor(performance.now() - this.#zero)) });
    this.spell.onLetter(mark, countRight(marks) / this.letters.length);
    batch(() => {
      this.marks.value = marks;
      this.elapsedMs.value = atMs;
    });
    if (this.#isOver) this.#finish().catch((error: unknown) => (this.refusal.value = error));
  }

  /** Called every frame. */
  update(): void {
    if (this.#isOver) return;
    const now = this.#now();
    if (now - this.elapsedMs.peek() >= FIGURES_EVERY_MS) this.elapsedMs.value = now;
    this.ghostIndex.value = this.run.ghostMs?.filter((atMs) => atMs <= now).length ?? null;
  }

  /** A hidden tab hears of no pause, nor of its end, so one that is seen again asks for the time that they took. */
  async catchUp(): Promise<void> {
    const { client, lessons } = this.shell;
    if (lessons.all.peek().length === 0) return;
    // Only the figures on screen depend on it.
    const found = await client.send(FindTypingPausedMsDocument, { runId: this.run.id }).catch(() => null);
    if (!found || this.#isOver) return;
    const heardMs = performance.now() - this.#zero - lessons.playedSince(this.#zero);
    this.#unheardMs = found.typingPausedMs - heardMs;
    this.elapsedMs.value = this.#now();
  }

  tryAgain(): void {
    const { router } = this.shell;
    router.replace('/countdown', typingQuery(router));
  }

  close(): void {
    this.#isClosed = true;
  }

  get #isOver(): boolean {
    return this.#keystrokes.length === this.letters.length;
  }

  #now(): number {
    return Math.max(0, Math.floor(this.shell.lessons.playedSince(this.#zero) - this.#unheardMs));
  }

  async #finish(): Promise<void> {
    const { client, router } = this.shell;
    const runId = this.run.id;
    const sent = client
      .send(FinishTypingDocument, { runId, keystrokes: this.#keystrokes })
      .catch((error: unknown) => {
        // An earlier try was accepted, and its reply was lost; or another tab has walked on from the shrine.
        const reason = reasonOf(error);
        if (reason !== 'GAME_OVER' && reason !== 'NOT_BETWEEN_FIGHTS') throw error;
      });
    await Promise.all([sent, this.spell.release()]);
    if (this.#isClosed) return;
    // A shrine has one address, which shows its ending once it is over.
    if (this.run.detour) router.replace('/countdown', gapQuery(this.run.detour));
    else router.replace('/game-over', { game: 'TYPING', id: runId });
  }
}
