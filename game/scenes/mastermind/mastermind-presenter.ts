import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { type Level, LEVELS } from '../../../rules/level.ts';
import { type Language, languageOf } from '../../../rules/locale.ts';
import type { Color } from '../../../rules/mastermind/code.ts';
import { reasonOf } from '../../net/client.ts';
import {
  type BoardFragment,
  FindMastermindDocument,
  FindScoreStatusDocument,
  GuessMastermindDocument,
  OpenChestDocument,
  type ScoreStatus,
  StartAssignedMastermindDocument,
  StartDailyMastermindDocument,
  StartMastermindDocument,
} from '../../net/generated/operations.ts';
import { arriveAt, gapInAddress } from '../../shell/addresses.ts';
import { skippablePause } from '../../shell/any-input.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Vault } from '../../stage/vault.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { type Draft, EMPTY_DRAFT, guessOf, savedDraft, saveDraft } from './draft.ts';
import { gemOf } from './gems.tsx';
import { changeOf, keysOf, lastRowOf, prospectsOf } from './narration.ts';

/** The last row stays in view while the door answers, and a double click on CHECK lands on nothing. */
const LAST_ROW_MS = 1_300;

export type View = 'loading' | 'colors' | 'board' | 'result' | 'review';

export class MastermindPresenter {
  readonly #phase = signal<Exclude<View, 'review'>>('loading');
  /** The review has an address of its own, for Back and reload. */
  readonly view = computed((): View =>
    this.#phase.value === 'result' && this.shell.router.param('review') ? 'review' : this.#phase.value,
  );
  readonly game = signal<BoardFragment | null>(null);
  readonly scoreStatus = signal<ScoreStatus>('UNRECORDED');
  readonly draft = signal(EMPTY_DRAFT);
  /** The battle that the board is a rune chest of, if any. */
  readonly battleId = computed(
    () => this.game.value?.detour?.battleId ?? gapInAddress(this.shell.router)?.battleId,
  );
  /** The level that the colours are chosen for. */
  readonly level: Level;
  #isBusy = false;
  #isOpen = true;

  constructor(
    private readonly shell: Shell,
    private readonly vault: Vault,
  ) {
    this.level = LEVELS.find((level) => level === shell.router.param('level')) ?? 'EASY';
  }

  /** Opens whatever the address names. */
  async open(): Promise<void> {
    const { client, player, router } = this.shell;
    const id = router.param('id');
    const gap = gapInAddress(router);
    const assignmentId = router.param('assignment');
    if (!player.value) router.replace('/');
    else if (id) await this.#request(() => this.#find(id));
    else if (gap) await this.#request(async () => (await client.send(OpenChestDocument, gap)).openChest);
    else if (assignmentId) await this.startAssigned(assignmentId);
    else if (!router.param('daily')) this.#phase.value = 'colors';
    else if (player.value.isGuest) router.replace('/sign-in');
    else
      await this.#request(
        async () => (await client.send(StartDailyMastermindDocument, {})).startDailyMastermind,
      );
  }

  /** Back can lead from one board to an earlier one. Returns the function that stops following. */
  followAddress(): () => void {
    const { router } = this.shell;
    return effect(() => {
      const id = router.path.value === '/mastermind' && router.param('id');
      const shown = this.game.peek();
      if (id && shown && id !== shown.id) untracked(() => void this.#request(() => this.#find(id)));
    });
  }

  showReview(isShown: boolean): void {
    this.shell.router.go('/mastermind', { id: this.game.value?.id, review: isShown ? '1' : null });
  }

  start(colors: Color[], level: Level): void {
    const { client } = this.shell;
    void this.#request(
      async () => (await client.send(StartMastermindDocument, { colors, level })).startMastermind,
    );
  }

  startAssigned(assignmentId: string): Promise<void> {
    const { client } = this.shell;
    return this.#request(
      async () => (await client.send(StartAssignedMastermindDocument, { assignmentId })).board,
    );
  }

  edit(change: (draft: Draft) => Draft): void {
    const game = this.game.value;
    if (this.#isBusy || game?.outcome !== 'PLAYING') return;
    const before = this.draft.value;
    const after = (this.draft.value = change(before));
    saveDraft(game, after);
    this.shell.announce(changeOf(before, after, this.#language));
    this.shell.sound.play('gem');
  }

  check(): void {
    const game = this.game.value;
    const guess = guessOf(this.draft.value);
    if (!game) return;
    if (!guess) return this.shell.announce(MASTERMIND_TEXT[this.#language].rowNotFull);
    void this.#request(async () => {
      try {
        const turn = { gameId: game.id, row: game.rows.length, guess };
        return (await this.shell.client.send(GuessMastermindDocument, turn)).guessMastermind;
      } catch (error) {
        // Another tab has played on, finished the game, or walked on from the chest.
        const reason = reasonOf(error);
        if (reason === 'STALE_TURN' || reason === 'GAME_OVER' || reason === 'NOT_BETWEEN_FIGHTS')
          return this.#find(game.id);
        throw error;
      }
    });
  }

  close(): void {
    this.#isOpen = false;
  }

  get #language(): Language {
    return languageOf(this.shell.preferences.locale.peek());
  }

  async #find(id: string): Promise<BoardFragment | null> {
    return (await this.shell.client.send(FindMastermindDocument, { id })).mastermind;
  }

  /** One at a time: whatever is pressed before the reply is ignored. */
  async #request(ask: () => Promise<BoardFragment | null>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      const game = await ask();
      if (game?.outcome === 'WON')
        this.scoreStatus.value = (
          await this.shell.client.send(FindScoreStatusDocument, { id: game.id })
        ).scoreStatus;
      if (!this.#isOpen) return;
      if (game) this.#show(game);
      else this.shell.router.replace('/');
    } catch (error) {
      if (this.#isOpen) this.#fail(error);
    } finally {
      this.#isBusy = false;
    }
  }

  #show(game: BoardFragment): void {
    const isNextRow = game.id === this.game.value?.id;
    const isLeftBehind = game.detour?.status === 'LEFT_BEHIND';
    if (game.detour) arriveAt(game.detour);
    batch(() => {
      this.game.value = game;
      this.draft.value = savedDraft(game);
      this.#phase.value = isLeftBehind || (game.secret && !isNextRow) ? 'result' : 'board';
    });
    const { router } = this.shell;
    if (router.param('id') !== game.id) router.replace('/mastermind', { id: game.id });

    if (this.#phase.value === 'board') this.#narrate(game, isNextRow);
    // After a win the name is asked afresh, for whoever is next.
    if (game.outcome === 'WON') this.shell.seat.typeName('');
    if (isNextRow && game.outcome === 'WON') this.shell.lessons.advance(game.assignmentId);
    if (game.secret) {
      void this.vault.reveal(game.secret.map(gemOf), game.outcome === 'WON');
      if (isNextRow) void skippablePause(LAST_ROW_MS).then(() => (this.#phase.value = 'result'));
    } else if (isNextRow) this.vault.tryKey();
    else this.vault.reset();
  }

  #narrate(game: BoardFragment, isNextRow: boolean): void {
    const { announce } = this.shell;
    if (!isNextRow) announce(keysOf(game, this.#language));
    announce(lastRowOf(game, this.#language));
    if (!game.secret) announce(prospectsOf(game, this.#language));
  }

  /** Back can lead to the last player's game on a shared laptop, which is no error to show. */
  #fail(error: unknown): void {
    const reason = reasonOf(error);
    const isNotTheirs = reason === 'NOT_FOUND' || reason === 'SIGN_IN_NEEDED';
    if (!isNotTheirs) this.shell.problem.value = error;
    const id = isNotTheirs ? null : this.battleId.value;
    if (isNotTheirs || this.view.value === 'loading') this.shell.router.replace(id ? '/battle' : '/', { id });
  }
}
