import { signal } from '@preact/signals';
import { isSameLetter, lettersOf } from '../../../../../rules/typing/letters.ts';
import { type Keystroke, type Mark, markKeystrokes } from '../../../../../rules/typing/run.ts';
import type { Typist } from '../../../../ui/typing/phrase.tsx';
import type { Stopwatch } from '../stopwatch.ts';

/** What a pupil hands in. The server holds none of it before then. */
export interface Typed {
  heat: number;
  /** When a latecomer was first shown the phrase. */
  fromMs: number;
  keystrokes: Keystroke[];
}

interface Referee {
  takesKeys(): boolean;
  onKey(mark: Mark): void;
}

/** One pupil's go at one phrase. */
export class Run implements Typist {
  readonly letters: string[];
  readonly marks = signal<readonly Mark[]>([]);

  constructor(
    readonly phrase: Typist['phrase'],
    readonly typed: Typed,
    private readonly stopwatch: Stopwatch,
    private readonly referee: Referee,
  ) {
    this.letters = lettersOf(phrase.text);
    this.marks.value = markKeystrokes(this.letters, typed.keystrokes);
    for (const { atMs } of typed.keystrokes) stopwatch.stamp(atMs);
  }

  get isWhole(): boolean {
    return this.marks.value.length === this.letters.length;
  }

  /** The pupil's own time so far. */
  get elapsedMs(): number {
    return this.stopwatch.nowMs - this.typed.fromMs;
  }

  type(character: string): void {
    const { keystrokes, fromMs } = this.typed;
    const letter = this.letters[keystrokes.length];
    if (letter === undefined || !this.referee.takesKeys()) return;
    const atMs = Math.max(fromMs, this.stopwatch.stamp());
    const mark = { letter, isRight: isSameLetter(letter, character), atMs };
    keystrokes.push({ character, atMs });
    this.marks.value = [...this.marks.peek(), mark];
    this.referee.onKey(mark);
  }
}
