import { signal } from '@preact/signals';
import { LEVELS } from '../../../rules/level.ts';
import { StartTypingDocument } from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';

export type Beat = 3 | 2 | 1 | 'GO';

/** How far into the countdown each one shows. The last is about a reaction time long, as keys wait for its end. */
const BEATS: [Beat, number][] = [
  [3, 0],
  [2, 0.29],
  [1, 0.58],
  ['GO', 0.87],
];

export class CountdownPresenter {
  readonly beat = signal<Beat | null>(null);
  readonly refusal = signal<unknown>(null);
  readonly #picture = new Image();
  #timers: number[] = [];
  #isClosed = false;

  constructor(private readonly shell: Shell) {}

  start(): void {
    if (this.#isClosed) return;
    this.refusal.value = null;
    this.#count().catch((error: unknown) => (this.refusal.value = error));
  }

  close(): void {
    this.#isClosed = true;
    this.#timers.forEach((timer) => clearTimeout(timer));
  }

  async #count(): Promise<void> {
    const { client, router, preferences, typingStart } = this.shell;
    const level = LEVELS.find((known) => known === router.param('level')) ?? preferences.levels.TYPING.peek();
    const locale = preferences.locale.peek();
    const { startTyping: run } = await client.send(StartTypingDocument, { level, locale });
    if (this.#isClosed) return;
    const zero = performance.now() + run.startsInMs;
    if (run.phrase.imageUrl) this.#picture.src = run.phrase.imageUrl;

    const begin = (): void => {
      typingStart.value = { run, zero };
      router.replace('/typing', { level });
    };
    this.#timers = [
      ...BEATS.map(([beat, at]) => window.setTimeout(() => (this.beat.value = beat), at * run.startsInMs)),
      window.setTimeout(begin, run.startsInMs),
    ];
  }
}
