import { signal } from '@preact/signals';
import { reasonOf } from '../../net/client.ts';
import { RecordScoreDocument } from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';
import { type PlayableGame, playableGameOf } from '../../ui/playable-games.ts';
import { type GameResult, RESULT_OF } from './results.ts';

export class GameOverPresenter {
  readonly isRecording = signal(false);
  readonly #play: { game: PlayableGame; id: string } | null;
  #isOpen = true;

  constructor(private readonly shell: Shell) {
    const game = playableGameOf(shell.router.param('game'));
    const id = shell.router.param('id');
    this.#play = game && id ? { game, id } : null;
  }

  /** Null when the player has left, or is sent to the Menu because the address names no finished game of theirs. */
  async load(): Promise<GameResult | null> {
    const { client, router } = this.shell;
    const play = this.#play;
    const result = await (play && RESULT_OF[play.game](client, play.id).catch((error) => this.#fail(error)));
    if (!this.#isOpen) return null;
    if (!result) router.replace('/');
    return result;
  }

  async record(): Promise<void> {
    if (!this.#play || this.isRecording.value) return;
    const { client, router } = this.shell;
    this.isRecording.value = true;
    try {
      const { id, level } = (await client.send(RecordScoreDocument, this.#play)).recordScore;
      if (this.#isOpen) router.replace('/ranking', { game: this.#play.game, level, around: id });
    } catch (error) {
      this.shell.problem.value = error;
    } finally {
      this.isRecording.value = false;
    }
  }

  decline(): void {
    this.shell.router.go('/');
  }

  close(): void {
    this.#isOpen = false;
  }

  /** Back can lead to the last player's result on a shared laptop, which is no error to show. */
  #fail(error: unknown): null {
    const reason = reasonOf(error);
    if (reason !== 'SIGN_IN_NEEDED' && reason !== 'NOT_FOUND') this.shell.problem.value = error;
    return null;
  }
}
