import { computed, effect, signal, untracked } from '@preact/signals';
import type { Mark } from '../../../../../rules/typing/run.ts';
import { reasonOf } from '../../../../net/client.ts';
import { FinishHeatDocument } from '../../../../net/generated/live.ts';
import { memorise, recall } from '../../../../storage.ts';
import { Prompter } from '../../../../ui/typing/prompter.ts';
import type { RoomContext } from '../../room-context.ts';
import type { HeatClock } from '../heat-clock.ts';
import { raceOf } from '../race-of.ts';
import { Run, type Typed } from './run.ts';

const STORED_AS = 'race.run';
/** After the server has said that time was not up. */
const ASK_AGAIN_MS = 1_000;

/** Takes a pupil's keys in each heat, and gets them to the server through a lost connection and a reload. */
export class Runner {
  /** The open heat's. */
  readonly run = signal<Run | null>(null);
  /** The heats whose keys are on their way, or have been refused for good. */
  readonly #handed = signal<readonly number[]>([]);
  readonly isDone = computed(() => {
    const heat = this.run.value?.typed.heat;
    return heat !== undefined && this.#isHandedIn(heat);
  });
  readonly isTyping = computed(
    () => this.clock.hasStarted.value && !this.context.session.room.value.isPaused && !this.isDone.value,
  );
  /** Tabs are handed on, and rooms follow one another. */
  readonly #seat: string;
  #prompter: Prompter | null = null;

  constructor(
    private readonly context: RoomContext,
    private readonly clock: HeatClock,
  ) {
    const { session, shell, onShutdown } = context;
    const { id, me } = session.room.peek();
    this.#seat = `${id} ${me?.number}`;
    const kept = recall(STORED_AS) as { seat: string; typed: Typed } | null;
    let last = kept?.seat === this.#seat ? kept.typed : null;

    onShutdown(
      clock.heat.subscribe((heat) => {
        if (last && last.heat !== heat?.number) void this.#handIn(last);
        const { phrase } = raceOf(session.room.peek());
        if (!heat || !phrase) return void (this.run.value = last = null);
        const fromMs = Math.max(0, Math.floor(heat.stopwatch.nowMs));
        if (last?.heat !== heat.number) last = { heat: heat.number, fromMs, keystrokes: [] };
        this.#keep(last);
        this.run.value = new Run(phrase, last, heat.stopwatch, {
          takesKeys: () => this.isTyping.peek(),
          onKey: (mark) => this.#follow(mark),
        });
      }),
    );
    // Cut off, nobody knows that time is up: the server's clock may have stopped.
    const isTimeUp = computed(() => session.remainingMs.value === 0 && !shell.client.reconnecting.value);
    onShutdown(
      effect(() => {
        const run = this.run.value;
        const isOver = run && (run.isWhole || isTimeUp.value) && !this.isDone.value;
        if (isOver) untracked(() => void this.#handIn(run.typed));
      }),
    );
    onShutdown(
      effect(() => {
        const run = this.run.value;
        return run && this.isTyping.value ? untracked(() => this.#listen(run)) : undefined;
      }),
    );
  }

  #listen(run: Run): () => void {
    const { shell } = this.context;
    const prompter = (this.#prompter = new Prompter(shell, run.letters, run.phrase.language));
    prompter.resume(run.marks.peek().length);
    const stop = shell.typingField.listen((letter) => run.type(letter));
    return () => {
      stop();
      prompter.close();
    };
  }

  #follow(mark: Mark): void {
    const run = this.run.peek();
    if (!run) return;
    this.#keep(run.typed);
    this.#prompter?.follow(mark, run.marks.peek().length);
    this.context.shell.sound.play(mark.isRight ? 'letter' : 'typo');
  }

  #keep(typed: Typed): void {
    memorise(STORED_AS, { seat: this.#seat, typed });
  }

  #isHandedIn(heat: number): boolean {
    const { myRuns } = raceOf(this.context.session.room.value);
    return this.#handed.value.includes(heat) || myRuns.some((run) => run.heat === heat);
  }

  async #handIn(typed: Typed): Promise<void> {
    const { session, shell } = this.context;
    const { heat } = typed;
    if (this.#isHandedIn(heat)) return;
    this.#handed.value = [...this.#handed.peek(), heat];
    try {
      await session.send(FinishHeatDocument, { roomId: session.room.peek().id, ...typed });
    } catch (error) {
      if (reasonOf(error) !== 'KEYSTROKES_INCOMPLETE') return void (shell.problem.value = error);
      await new Promise((wake) => setTimeout(wake, ASK_AGAIN_MS));
      this.#handed.value = this.#handed.peek().filter((number) => number !== heat);
      if (this.run.peek()?.typed !== typed) await this.#handIn(typed);
    }
  }
}
