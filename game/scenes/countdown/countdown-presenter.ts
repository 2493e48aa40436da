import { signal } from '@preact/signals';
import { type Level, LEVELS } from '../../../rules/level.ts';
import { reasonOf } from '../../net/client.ts';
import {
  ChantAtShrineDocument,
  type DetourFragment,
  FindGapDocument,
  StartAssignedTypingDocument,
  StartKeyPracticeDocument,
  StartTypingDocument,
  type TypingRunFragment,
} from '../../net/generated/operations.ts';
import { arriveAt, type GapAddress, gapInAddress, typingQuery } from '../../shell/addresses.ts';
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
  /** The shrine that the address names, under way or over. */
  readonly shrine = signal<DetourFragment | null>(null);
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

  /** Null when the shrine is over, and only its ending is left to show. */
  async #chant(gap: GapAddress): Promise<TypingRunFragment | null> {
    const { client, preferences, typingField } = this.shell;
    const variables = { ...gap, locale: preferences.locale.peek() };
    arriveAt(gap);
    try {
      const { chantAtShrine: run } = await client.send(ChantAtShrineDocument, variables);
      this.shrine.value = run.detour;
      return run;
    } catch (error) {
      if (reasonOf(error) !== 'GAME_OVER' && reasonOf(error) !== 'NOT_BETWEEN_FIGHTS') throw error;
      const { detour } = (await client.send(FindGapDocument, variables)).gap;
      if (detour?.kind !== 'SHRINE' || this.#isClosed) throw error;
      typingField.close();
      this.shrine.value = detour;
      return null;
    }
  }

  async #startRun(level: Level): Promise<TypingRunFragment> {
    const { client, router, preferences } = this.shell;
    const assignmentId = router.param('assignment');
    if (assignmentId) return (await client.send(StartAssignedTypingDocument, { assignmentId })).run;
    const wanted = { level, locale: preferences.locale.peek() };
    return router.param('practice')
      ? (await client.send(StartKeyPracticeDocument, wanted)).startKeyPractice
      : (await client.send(StartTypingDocument, wanted)).startTyping;
  }

  async #count(): Promise<void> {
    const { router, preferences, typingStart } = this.shell;
    const gap = gapInAddress(router);
    const level = LEVELS.find((known) => known === router.param('level')) ?? preferences.levels.TYPING.peek();
    const run = await (gap ? this.#chant(gap) : this.#startRun(level));
    if (!run || this.#isClosed) return;
    const zero = performance.now() + run.startsInMs;
    if (run.phrase.imageUrl) this.#picture.src = run.phrase.imageUrl;

    const begin = (): void => {
      typingStart.value = { run, zero };
      router.replace('/typing', typingQuery(router, level));
    };
    this.#timers = [
      ...BEATS.map(([beat, at]) => window.setTimeout(() => (this.beat.value = beat), at * run.startsInMs)),
      window.setTimeout(begin, run.startsInMs),
    ];
  }
}
