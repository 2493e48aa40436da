import { effect, signal, untracked } from '@preact/signals';
import { type Level, LEVELS } from '../../../rules/level.ts';
import { reasonOf } from '../../net/client.ts';
import {
  ClassRankingDocument,
  type Game,
  type Period,
  RankingDocument,
  type RankingPageFragment,
} from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';
import { GAMES, gameOf } from '../../ui/games.ts';

export const PERIODS = ['TODAY', 'THIS_WEEK', 'ALL_TIME'] as const satisfies readonly Period[];

const PAGE_SIZE = 10;

interface RankingView {
  game: Game;
  /** Set on the boards of Battle's endless climb. */
  kind: 'ENDLESS' | null;
  /** Set on a class's boards. */
  classId: string | null;
  level: Level;
  period: Period;
  after: string | null;
  /** The score just recorded. */
  around: string | null;
}

/** The address holds what is shown; every control only changes the address. */
export class RankingPresenter {
  /** The last page stays until the next one arrives, so that the scroll does not flash. */
  readonly page = signal<RankingPageFragment | null>(null);
  readonly isLoading = signal(true);
  readonly error = signal<unknown>(null);

  constructor(private readonly shell: Shell) {}

  /** The player's classes that show their ranking. */
  get classes(): { classId: string; className: string }[] {
    return this.shell.lessons.all.value.filter(({ showsRanking }) => showsRanking);
  }

  get view(): RankingView {
    const { router, preferences } = this.shell;
    const game = gameOf(router.param('game')) ?? GAMES[0];
    const asked = router.param('classId');
    const fallback = this.shell.policy.value.rankingsPublic ? null : (this.classes[0]?.classId ?? null);
    return {
      game,
      kind: game === 'BATTLE' && router.param('kind') === 'ENDLESS' ? 'ENDLESS' : null,
      classId: this.classes.find(({ classId }) => classId === asked)?.classId ?? fallback,
      level: LEVELS.find((level) => level === router.param('level')) ?? preferences.levels[game].value,
      period: PERIODS.find((period) => period === router.param('period')) ?? 'ALL_TIME',
      after: router.param('after'),
      around: router.param('around'),
    };
  }

  /** The battle just recorded, if it has misses to review. */
  get missedIn(): string | null {
    return this.shell.router.param('missedIn');
  }

  /** Returns the function that stops following. */
  followAddress(): () => void {
    return effect(() => {
      if (this.shell.router.path.value !== '/ranking') return;
      const { view } = this;
      const request = new AbortController();
      untracked(() => void this.#load(view, request.signal));
      return () => request.abort();
    });
  }

  showGame(game: Game, kind: RankingView['kind']): void {
    if (game !== this.view.game || kind !== this.view.kind)
      this.#go({ game, kind, after: null, around: null });
  }

  /** `around` stays: the server lists that score only on its own board. */
  filter(change: { level: Level } | { period: Period } | { classId: string | null }): void {
    this.#go({ ...change, after: null });
  }

  turnTo(cursor: string | null | undefined): void {
    if (cursor && !this.isLoading.value) this.#go({ after: cursor });
  }

  #go(change: Partial<RankingView>): void {
    this.shell.router.go('/ranking', { ...this.view, ...change, missedIn: this.missedIn });
  }

  async #load(view: RankingView, outdated: AbortSignal): Promise<void> {
    const { client, router } = this.shell;
    this.isLoading.value = true;
    try {
      const { kind, classId, ...filters } = view;
      const board = { ...filters, endless: kind !== null, first: PAGE_SIZE };
      const { ranking } = await (classId
        ? client.send(ClassRankingDocument, { ...board, classId })
        : client.send(RankingDocument, board));
      if (!outdated.aborted) this.#settle(ranking, null);
    } catch (error) {
      // The teacher may have just hidden this board. The view then changes, which loads another.
      if (view.classId && reasonOf(error) === 'NOT_FOUND') await this.shell.lessons.refresh();
      if (outdated.aborted) return;
      // An old or mistyped link still opens its board.
      if (reasonOf(error) && (view.after || view.around))
        router.replace('/ranking', { ...view, after: null, around: null, missedIn: this.missedIn });
      else this.#settle(null, error);
    }
  }

  #settle(page: RankingPageFragment | null, error: unknown): void {
    this.page.value = page;
    this.error.value = error;
    this.isLoading.value = false;
  }
}
